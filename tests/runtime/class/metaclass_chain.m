// The isa and superclass arrows of the well-known diagram, for compiled classes and made ones.
#include "support/model.h"

@interface Animal : NSObject
@end
@implementation Animal
@end

OBJC_ROOT_CLASS
@interface Stone {
    Class isa;
}
@end
@implementation Stone
@end

static void check_class(Class cls, const char *name, Class superclass, Class root) {
    Class meta = metaclass_of(cls);
    CHECK_EQUAL(class_getSuperclass(cls), superclass);
    CHECK_EQUAL(class_getSuperclass(meta), superclass ? metaclass_of(superclass) : cls);
    CHECK_EQUAL(metaclass_of(meta), metaclass_of(root));
    CHECK(!class_isMetaClass(cls) && class_isMetaClass(meta));
    CHECK(object_isClass(cls) && object_isClass(meta));
    CHECK_STRING(class_getName(cls), name);
    CHECK_STRING(class_getName(meta), name);
    CHECK_STRING(object_getClassName(cls), name);
    CHECK_EQUAL(class_getInstanceSize(meta), 40);

    CHECK_EQUAL(class_getVersion(cls), 0);
    CHECK_EQUAL(class_getVersion(meta), 7);
    class_setVersion(cls, -5);
    CHECK_EQUAL(class_getVersion(cls), -5);
    CHECK_EQUAL(class_getVersion(meta), 7);

    id object = class_createInstance(cls, 0);
    CHECK_EQUAL(object_getClass(object), cls);
    CHECK_STRING(object_getClassName(object), name);
    CHECK(!object_isClass(object));
    object_dispose(object);
}

int main(void) {
    Class root = objc_getClass("NSObject"), animal = objc_getClass("Animal"), stone = objc_getClass("Stone");
    Class made_root = make_class(Nil, "MadeRoot");
    check_class(root, "NSObject", Nil, root);
    check_class(animal, "Animal", root, root);
    check_class(make_class(animal, "Cat"), "Cat", animal, root);
    check_class(stone, "Stone", Nil, stone);
    check_class(make_class(stone, "Pebble"), "Pebble", stone, stone);
    check_class(made_root, "MadeRoot", Nil, made_root);
    check_class(make_class(made_root, "MadeLeaf"), "MadeLeaf", made_root, made_root);
    CHECK_EQUAL(class_getInstanceSize(made_root), 8);
}
