// Disposal frees the name and the associations, before or after registering, and refuses what it did not
// make.
#include "support/model.h"

static int deaths;

@interface Mortal : NSObject
@end
@implementation Mortal
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

static void attach_mortal(id owner) {
    Mortal *mortal = [Mortal new];
    objc_setAssociatedObject(owner, &deaths, mortal, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [mortal release];
}

static void live_and_die(IMP imp, long result, bool registered) {
    Class cls = objc_allocateClassPair([NSObject class], "Phoenix", 0);
    CHECK(class_addIvar(cls, "age", 4, 2, "i"));
    CHECK(class_addMethod(cls, @selector(value), imp, "q@:"));
    CHECK(class_addMethod(metaclass_of(cls), @selector(value), imp, "q@:"));
    CHECK(class_addProperty(cls, "age", (objc_property_attribute_t[]){{"T", "i"}}, 1));
    CHECK(class_addProtocol(cls, @protocol(NSObject)));
    class_setIvarLayout(cls, (const uint8_t *)"\x01");
    if (registered) objc_registerClassPair(cls);
    id object = [cls new];
    CHECK_EQUAL(SEND(long, object, "value"), result);
    CHECK_EQUAL(SEND(long, cls, "value"), result);
    [object release];

    deaths = 0;
    attach_mortal(cls);
    attach_mortal(metaclass_of(cls));
    objc_disposeClassPair(cls);
    CHECK_EQUAL(deaths, 2);
    CHECK_EQUAL(objc_getClass("Phoenix"), Nil);
}

int main(void) {
    for (int round = 0; round < 20; round++) {
        live_and_die((IMP)return_1, 1, true);
        live_and_die((IMP)return_2, 2, false);
    }
    // This visits every subclass of the root, so it would trip over one that was freed but not forgotten.
    class_addMethod([NSObject class], @selector(value), (IMP)return_3, "q@:");

    Class parent = make_class([NSObject class], "Parent");
    CHECK_WARNS("Mortal", objc_disposeClassPair([Mortal class]));
    CHECK_WARNS("Parent", objc_disposeClassPair(metaclass_of(parent)));
    CHECK_EQUAL(SEND(long, objc_getClass("Mortal"), "value"), 3);
    CHECK_EQUAL(SEND(long, objc_getClass("Parent"), "value"), 3);

    make_class(parent, "Orphan");
    CHECK_WARNS("still has subclasses", objc_disposeClassPair(parent));
    CHECK_EQUAL(objc_getClass("Parent"), Nil);
}
