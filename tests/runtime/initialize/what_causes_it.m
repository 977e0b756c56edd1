// Sends, and the entry points that stand for them, cause +initialize. Merely looking at a class does not.
#include "events.h"

#include <objc/objc-internal.h>

@interface Base : NSObject
@end

@implementation Base
+ (void)initialize {
    note("initialize");
}
@end

// Never used until the end, so that lookups meet a class as the compiler left it.
@interface Untouched : Base
@property int number;
@end

@implementation Untouched
@end

static void check_causes(const char *name, void (^use)(Class cls, id instance)) {
    Class cls = objc_allocateClassPair([Base class], name, 0);
    objc_registerClassPair(cls);
    id instance = class_createInstance(cls, 0);
    CHECK_EVENTS("");
    @autoreleasepool {
        use(cls, instance);
        if (strcmp(take_events(), "initialize") != 0) CHECK_STRING(name, "a cause of one +initialize");
        _objc_rootRetain(instance);
    }
    object_dispose(instance);
    objc_disposeClassPair(cls);
}

#define CHECK_CAUSES(...)                                                                                    \
    check_causes(#__VA_ARGS__, ^(Class cls, id instance) {                                                   \
        __VA_ARGS__;                                                                                         \
    })

static void causes(void) {
    static id weak;
    CHECK_CAUSES([cls self]);
    CHECK_CAUSES([instance hash]);
    CHECK_CAUSES(object_dispose(objc_alloc(cls)));
    CHECK_CAUSES(object_dispose(objc_allocWithZone(cls)));
    CHECK_CAUSES(object_dispose(objc_alloc_init(cls)));
    CHECK_CAUSES(object_dispose(objc_opt_new(cls)));
    CHECK_CAUSES(objc_opt_class((id)cls));
    CHECK_CAUSES(objc_opt_self((id)cls));
    CHECK_CAUSES(objc_opt_isKindOfClass(instance, cls));
    CHECK_CAUSES(objc_opt_respondsToSelector(instance, @selector(hash)));
    CHECK_CAUSES(objc_retain(instance));
    CHECK_CAUSES(objc_retain((id)cls));
    CHECK_CAUSES(objc_autorelease(instance));
    CHECK_CAUSES(objc_storeWeak(&weak, instance));
    CHECK_CAUSES(class_getMethodImplementation(cls, @selector(hash)));
    CHECK_CAUSES(id other = [NSObject new]; object_setClass(other, cls); object_dispose(other));
}

static void innocents(void) {
    Class cls = objc_getClass("Untouched");
    CHECK_EQUAL(objc_getMetaClass("Untouched"), object_getClass((id)cls));
    CHECK_STRING(class_getName(class_getSuperclass(cls)), "Base");
    free(objc_copyClassList(NULL));
    free(class_copyMethodList(cls, NULL));
    free(class_copyIvarList(cls, NULL));
    free(class_copyPropertyList(cls, NULL));
    CHECK(class_getInstanceMethod(cls, @selector(number)));
    object_dispose(class_createInstance(cls, 0));
    CHECK_EVENTS("");
    [cls self];
    CHECK_EVENTS("initialize");
}

int main(void) {
    [Base self];
    CHECK_EVENTS("initialize");
    causes();
    innocents();
}
