// Every way to ask for a method finds the nearest one, and they agree on a missing one.
#include "support/model.h"

@interface Parent : NSObject
@end
@implementation Parent
- (long)kept {
    return 1;
}
- (long)overridden {
    return 1;
}
+ (long)shared {
    return 3;
}
@end

@interface Child : Parent
@end
@implementation Child
- (long)overridden {
    return 2;
}
@end

static void check_finds(id receiver, SEL selector, long result) {
    Class cls = object_getClass(receiver);
    Method method = class_getInstanceMethod(cls, selector);
    IMP imp = method_getImplementation(method);
    CHECK_EQUAL(((long (*)(id, SEL))imp)(receiver, selector), result);
    CHECK_EQUAL(method_getName(method), selector);
    CHECK_STRING(method_getTypeEncoding(method), "q16@0:8");
    CHECK_EQUAL(method_getDescription(method)->name, selector);
    CHECK_STRING(method_getDescription(method)->types, "q16@0:8");
    CHECK(class_respondsToSelector(cls, selector) && class_respondsToMethod(cls, selector));
    CHECK_EQUAL(class_getMethodImplementation(cls, selector), imp);
    CHECK_EQUAL(class_lookupMethod(cls, selector), imp);
    CHECK_EQUAL(object_getMethodImplementation(receiver, selector), imp);
#ifdef __x86_64__
    CHECK_EQUAL(class_getMethodImplementation_stret(cls, selector), imp);
    CHECK_EQUAL(object_getMethodImplementation_stret(receiver, selector), imp);
#endif
}

static void check_misses(id receiver, SEL selector) {
    Class cls = object_getClass(receiver);
    CHECK(!class_getInstanceMethod(cls, selector));
    CHECK(!class_respondsToSelector(cls, selector) && !class_respondsToMethod(cls, selector));
    CHECK_EQUAL(class_getMethodImplementation(cls, selector), _objc_msgForward);
    CHECK_EQUAL(class_lookupMethod(cls, selector), _objc_msgForward);
    CHECK_EQUAL(object_getMethodImplementation(receiver, selector), _objc_msgForward);
#ifdef __x86_64__
    CHECK_EQUAL(class_getMethodImplementation_stret(cls, selector), _objc_msgForward_stret);
    CHECK_EQUAL(object_getMethodImplementation_stret(receiver, selector), _objc_msgForward_stret);
#endif
}

int main(void) {
    Child *child = [Child new];
    Class cls = [Child class];
    for (int round = 0; round < 2; round++) {  // The second finds the cache filled.
        check_finds(child, @selector(kept), 1);
        check_finds(child, @selector(overridden), 2);
        check_finds(cls, @selector(shared), 3);
        check_misses(child, @selector(shared));
        check_misses(cls, @selector(kept));
    }
    CHECK_EQUAL(class_getInstanceMethod(cls, @selector(kept)),
                class_getInstanceMethod([Parent class], @selector(kept)));

    Method shared = class_getInstanceMethod(metaclass_of(cls), @selector(shared));
    CHECK_EQUAL(class_getClassMethod(cls, @selector(shared)), shared);
    CHECK_EQUAL(class_getClassMethod(metaclass_of(cls), @selector(shared)), shared);
    CHECK_EQUAL(class_getClassMethod(cls, @selector(kept)), NULL);
    [child release];
}
