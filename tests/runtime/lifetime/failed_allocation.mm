// A failed +alloc is fatal unless a handler is set. class_createInstance merely returns nil.
#include "child.h"

#include <cstdint>
#include <objc/objc-internal.h>

struct Part {
    int value = 1;
};

@interface Doomed : NSObject {
    Part part;
}
@end

@implementation Doomed
@end

static id spare;

static id refuse(id self, SEL _cmd) { return nil; }

static id offer_spare(Class cls) {
    CHECK_EQUAL(cls, [Doomed class]);
    return spare;
}

int main() {
    // The size must not wrap round to a small one.
    CHECK_EQUAL(class_createInstance([NSObject class], SIZE_MAX - 4), nil);

    class_replaceMethod([Doomed class], sel_registerName(".cxx_construct"), (IMP)refuse, "@@:");
    const char *phrase = "attempt to allocate object of class 'Doomed' failed";
    CHECK(dies_saying(phrase, ^{
        [Doomed alloc];
    }));
    CHECK(dies_saying(phrase, ^{
        [Doomed new];
    }));
    CHECK(dies_saying(phrase, ^{
        objc_alloc_init([Doomed class]);
    }));
    CHECK(dies_saying(phrase, ^{
        objc_allocWithZone([Doomed class]);
    }));

    spare = [NSObject new];
    _objc_setBadAllocHandler(offer_spare);
    CHECK_EQUAL([Doomed alloc], spare);
    CHECK_EQUAL(class_createInstance([Doomed class], 0), nil);
    [spare release];
}
