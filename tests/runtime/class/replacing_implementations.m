// Replacing, setting and exchanging implementations reach every class that had cached the old one.
#include "support/model.h"

@interface Parent : NSObject
@end
@implementation Parent
- (long)left {
    return 10;
}
- (long)right {
    return 20;
}
+ (long)shared {
    return 30;
}
@end

@interface Child : Parent
@end
@implementation Child
@end

static void check_set(id child, Method left) {
    IMP original = method_getImplementation(left);
    CHECK_EQUAL([child left], 10);
    CHECK_EQUAL(method_setImplementation(left, (IMP)return_1), original);
    CHECK_EQUAL([child left], 1);
    CHECK_EQUAL(method_setImplementation(left, NULL), NULL);
    CHECK_EQUAL([child left], 1);
    CHECK_EQUAL(method_setImplementation(left, original), return_1);
}

static void check_exchange(id child, Method left, Method right) {
    Method shared = class_getClassMethod([Parent class], @selector(shared));
    for (int round = 0; round < 5; round++) {
        CHECK_EQUAL([child left], round % 2 ? 20 : 10);
        CHECK_EQUAL([child right], round % 2 ? 10 : 20);
        method_exchangeImplementations(left, right);
    }
    method_exchangeImplementations(left, left);
    CHECK_EQUAL([child left], 20);
    CHECK_EQUAL(method_getName(left), @selector(left));

    CHECK_EQUAL([Child shared], 30);
    method_exchangeImplementations(left, shared);
    CHECK_EQUAL([Child shared], 20);
    CHECK_EQUAL([child left], 30);
}

static void check_replace(id child, Method left) {
    IMP old = method_getImplementation(left);
    CHECK_EQUAL(class_replaceMethod([Parent class], @selector(left), (IMP)return_2, "new"), old);
    CHECK_EQUAL([child left], 2);
    CHECK_EQUAL(method_getImplementation(left), return_2);
    CHECK_STRING(method_getTypeEncoding(left), "q16@0:8");

    // An inherited method is overridden, not replaced.
    CHECK_EQUAL(class_replaceMethod([Child class], @selector(left), (IMP)return_3, "q@:"), NULL);
    CHECK_EQUAL([child left], 3);
    CHECK_EQUAL(method_getImplementation(left), return_2);
    CHECK_STRING(method_getTypeEncoding(class_getInstanceMethod([Child class], @selector(left))), "q@:");
}

int main(void) {
    Child *child = [Child new];
    Method left = class_getInstanceMethod([Parent class], @selector(left));
    check_set(child, left);
    check_exchange(child, left, class_getInstanceMethod([Parent class], @selector(right)));
    check_replace(child, left);
    [child release];
}
