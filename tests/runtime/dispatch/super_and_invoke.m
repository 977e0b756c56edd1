// Super sends choose where the search starts, method_invoke skips it, and neither checks for nil.
#include "../class/support/model.h"

struct report {
    id receiver;
    SEL selector;
    long level, argument;
};

static struct report last;

@interface Top : NSObject
@end
@implementation Top
- (void)small:(long)argument {
    last = (struct report){self, _cmd, 1, argument};
}
- (struct report)large:(long)argument {
    return (struct report){self, _cmd, 1, argument};
}
+ (long)level {
    return 1;
}
@end

@interface Middle : Top
@end
@implementation Middle
- (void)small:(long)argument {
    last = (struct report){self, _cmd, 2, argument};
}
- (struct report)large:(long)argument {
    return (struct report){self, _cmd, 2, argument};
}
+ (long)level {
    return [super level] + 1;
}
@end

#ifdef __x86_64__
#define BOTH(name) name, name##_stret
#else
#define BOTH(name) name, name
#endif

static void check_report(struct report report, id receiver, SEL selector, long level) {
    CHECK_EQUAL(report.receiver, receiver);
    CHECK_EQUAL(report.selector, selector);
    CHECK_EQUAL(report.level, level);
    CHECK_EQUAL(report.argument, 7);
}

static void check_super(IMP small, IMP large, id receiver, Class cls, long level) {
    struct objc_super super = {receiver, cls};
    ((void (*)(struct objc_super *, SEL, long))small)(&super, @selector(small:), 7);
    check_report(last, receiver, @selector(small:), level);
    check_report(((struct report(*)(struct objc_super *, SEL, long))large)(&super, @selector(large:), 7),
                 receiver, @selector(large:), level);
    CHECK(super.receiver == receiver && super.super_class == cls);
}

static void check_invoke(IMP small, IMP large, id receiver) {
    Method method = class_getInstanceMethod([Top class], @selector(small:));
    ((void (*)(id, Method, long))small)(receiver, method, 7);
    check_report(last, receiver, @selector(small:), 1);
    method = class_getInstanceMethod([Top class], @selector(large:));
    check_report(((struct report(*)(id, Method, long))large)(receiver, method, 7), receiver,
                 @selector(large:), 1);
}

int main(void) {
    Class top = objc_getClass("Top"), middle = objc_getClass("Middle"), bottom = make_class(middle, "Bottom");
    id object = class_createInstance(bottom, 0);
    id receivers[] = {nil, object, nil};
    for (int i = 0; i < 3; i++) {
        check_super(BOTH(objc_msgSendSuper), receivers[i], middle, 2);
        check_super(BOTH(objc_msgSendSuper), receivers[i], top, 1);
        check_super(BOTH(objc_msgSendSuper2), receivers[i], bottom, 2);
        check_super(BOTH(objc_msgSendSuper2), receivers[i], middle, 1);
        check_invoke(BOTH(method_invoke), receivers[i]);
    }
    CHECK_EQUAL([bottom level], 2);

    class_setSuperclass(bottom, top);
    check_super(BOTH(objc_msgSendSuper2), object, bottom, 1);
    [object release];
}
