// A new pair takes messages at once, has a name once registered, and gets no +load.
#include "support/model.h"

static void load(id self, SEL _cmd) { puts("+load was called"); }

int main(void) {
    Class root = [NSObject class];
    CHECK_EQUAL(objc_allocateClassPair(root, "NSObject", 0), Nil);

    char name[] = "Sketch";
    Class sketch = objc_allocateClassPair(root, name, 0);
    name[0] = 'X';
    CHECK_STRING(class_getName(sketch), "Sketch");
    CHECK_EQUAL(objc_getClass("Sketch"), Nil);
    CHECK_EQUAL(objc_allocateClassPair(sketch, "TooEarly", 0), Nil);

    class_addMethod(metaclass_of(sketch), @selector(load), (IMP)load, "v@:");
    class_addMethod(sketch, @selector(one), (IMP)return_1, "q@:");
    id early = [sketch new];
    CHECK_EQUAL(SEND(long, early, "one"), 1);

    objc_registerClassPair(sketch);
    CHECK_EQUAL(objc_getClass("Sketch"), sketch);
    CHECK_EQUAL(objc_allocateClassPair(root, "Sketch", 0), Nil);
    CHECK_EQUAL([make_class(sketch, "TooEarly") superclass], sketch);
    CHECK_EQUAL(SEND(long, early, "one"), 1);
    [early release];

    CHECK_WARNS("already registered", objc_registerClassPair(sketch));
    CHECK_EQUAL(times_listed(objc_copyClassList(NULL), sketch), 1);

    // A new root's instance methods answer for the class too.
    Class bare = make_class(Nil, "Bare");
    class_addMethod(bare, @selector(two), (IMP)return_2, "q@:");
    id object = class_createInstance(bare, 0);
    CHECK_EQUAL(SEND(long, object, "two"), 2);
    CHECK_EQUAL(SEND(long, bare, "two"), 2);
    CHECK(!class_respondsToSelector(bare, @selector(hash)));
    object_dispose(object);
}
