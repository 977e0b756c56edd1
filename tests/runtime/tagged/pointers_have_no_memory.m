// A tagged pointer takes every kind of send, but has no count, no ivars and nothing to copy.
#include "../class/support/model.h"

struct large {
    id words[5];
};

@interface Base : NSObject {
    id ivar;
}
@end
@implementation Base
- (id)me {
    return self;
}
@end

@interface Small : Base
@end
@implementation Small
- (id)me {
    return [super me];
}
- (struct large)large {
    return (struct large){{self, nil, nil, nil, self}};
}
- (long double)real {
    return 1.5L;
}
- (id)forwardingTargetForSelector:(SEL)selector {
    return [NSObject class];
}
- (id)retain {
    abort();
}
- (oneway void)release {
    abort();
}
- (id)autorelease {
    abort();
}
@end

static void check_sends(Small *small) {
    for (int round = 0; round < 2; round++) {
        CHECK_EQUAL([small me], small);
        CHECK_EQUAL([small large].words[4], small);
        CHECK([small real] == 1.5L);
        CHECK(SEND_WITH(BOOL, small, "isSubclassOfClass:", [NSObject class]));
    }
    CHECK_STRING(object_getClassName(small), "Small");
    CHECK(!object_isClass(small));
    CHECK_EQUAL(objc_opt_class(small), [Small class]);
    CHECK(objc_opt_isKindOfClass(small, [Base class]) && objc_opt_respondsToSelector(small, @selector(me)));
}

static void check_has_no_memory(id small) {
    @autoreleasepool {
        CHECK_EQUAL(objc_retain(small), small);
        CHECK_EQUAL(objc_autorelease(small), small);
        objc_release(small);
        objc_release(small);
    }
    CHECK_EQUAL(object_copy(small, 0), small);

    Ivar ivar = class_getInstanceVariable([Base class], "ivar");
    void *value = &value;
    object_setIvar(small, ivar, [Base class]);
    object_setIvarWithStrongDefault(small, ivar, [Base class]);
    CHECK_EQUAL(object_getIvar(small, ivar), nil);
    CHECK_EQUAL(object_setInstanceVariable(small, "ivar", NULL), NULL);
    CHECK_EQUAL(object_getInstanceVariable(small, "ivar", &value), NULL);
    CHECK_EQUAL(value, NULL);
    CHECK_EQUAL(object_getIndexedIvars(small), NULL);
}

int main(void) {
    objc_tag_index_t tags[] = {OBJC_TAG_NSNumber, 100};
    for (int i = 0; i < 2; i++) {
        _objc_registerTaggedPointerClass(tags[i], objc_getClass("Small"));
        check_sends(_objc_makeTaggedPointer(tags[i], 42));
        check_has_no_memory(_objc_makeTaggedPointer(tags[i], 42));
    }

    // NSObject's own methods leave one alone too.
    _objc_registerTaggedPointerClass(OBJC_TAG_1, [Base class]);
    id plain = _objc_makeTaggedPointer(OBJC_TAG_1, 0);
    CHECK_EQUAL(SEND(id, plain, "retain"), plain);
    CHECK_EQUAL(SEND(id, plain, "autorelease"), plain);
    SEND(void, plain, "release");
    CHECK([plain retainWeakReference] && [plain allowsWeakReference] && [plain retainCount] > 0);
}
