// The _objc_root functions give any class NSObject's behaviour, and never send the message they implement.
#include "events.h"

#include <objc/objc-internal.h>

__attribute__((objc_root_class))
@interface Root {
    Class isa;
}
@end

@implementation Root
+ (id)alloc {
    note("alloc");
    return _objc_rootAlloc(self);
}

+ (id)allocWithZone:(void *)zone {
    note("allocWithZone:");
    return _objc_rootAllocWithZone(self, zone);
}

- (id)init {
    note("init");
    return _objc_rootInit(self);
}

- (id)retain {
    note("retain");
    return _objc_rootRetain(self);
}

- (oneway void)release {
    note("release");
    _objc_rootRelease(self);
}

- (id)autorelease {
    note("autorelease");
    return _objc_rootAutorelease(self);
}

- (void)dealloc {
    note("dealloc");
    CHECK(_objc_rootIsDeallocating(self));
    CHECK(!_objc_rootTryRetain(self));
    _objc_rootDealloc(self);
}
@end

int main(void) {
    id object = objc_alloc_init(objc_getClass("Root"));
    CHECK_EVENTS("alloc, allocWithZone:, init");
    CHECK_EQUAL(_objc_rootRetainCount(object), 1);
    CHECK_EQUAL(_objc_rootHash(object), (uintptr_t)object);

    id plain = [NSObject new];
    CHECK_EQUAL((void *)_objc_rootZone(object), (void *)[plain zone]);
    [plain release];

    CHECK_EQUAL(objc_retain(object), object);
    CHECK(_objc_rootTryRetain(object));
    CHECK_EQUAL(_objc_rootRetainCount(object), 3);
    objc_release(object);
    CHECK_EVENTS("retain, release");

    @autoreleasepool {
        CHECK_EQUAL(objc_autorelease(object), object);
        CHECK_EVENTS("autorelease");
    }
    CHECK_EVENTS("release");
    objc_release(object);
    CHECK_EVENTS("release, dealloc");
}
