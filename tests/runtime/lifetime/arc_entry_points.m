// The functions that ARC code calls move ownership as clang's ARC document says, and all accept nil.
// flags: -Wno-deprecated-declarations
#include "mortal.h"

#include <objc/objc-internal.h>

// `now` is the change in the count on return, and `later` the change once the pool has been popped.
static void check_effect(id (*function)(id), long now, long later) {
    CHECK_EQUAL(function(nil), nil);
    id object = [[NSObject new] retain];
    @autoreleasepool {
        CHECK_EQUAL(function(object), object);
        CHECK_EQUAL((long)[object retainCount], 2 + now);
    }
    CHECK_EQUAL((long)[object retainCount], 2 + later);
    for (long count = 2 + later; count > 0; count--) objc_release(object);
}

static void store_strong(void) {
    id first = [Mortal newNamed:"first"], second = [Mortal newNamed:"second"], variable = nil;
    objc_storeStrong(&variable, first);
    objc_release(first);
    objc_storeStrong(&variable, variable);
    CHECK_EQUAL([variable retainCount], 1);
    CHECK_EVENTS("");

    // The variable already holds the new value when the old one dies.
    id *location = &variable;
    [first setLastWords:^(id dying) {
        note("%s is stored", [*location name]);
    }];
    objc_storeStrong(&variable, second);
    CHECK_EVENTS("first died, second is stored");
    objc_release(second);
    objc_storeStrong(&variable, nil);
    CHECK_EVENTS("second died");
    CHECK_EQUAL(variable, nil);
}

static void casts_change_nothing(void) {
    id object = [NSObject new];
    CHECK_EQUAL(objc_retainedObject(object), object);
    CHECK_EQUAL(objc_unretainedObject(object), object);
    CHECK_EQUAL(objc_unretainedPointer(object), (const void *)object);
    CHECK_EQUAL([object retainCount], 1);
    [object release];
}

int main(void) {
    check_effect(objc_retain, 1, 1);
    check_effect(objc_autorelease, 0, -1);
    check_effect(objc_retainAutorelease, 1, 0);
    check_effect(objc_retain_autorelease, 1, 0);
    check_effect(objc_autoreleaseReturnValue, 0, -1);
    check_effect(objc_retainAutoreleaseReturnValue, 1, 0);
    check_effect(objc_retainAutoreleasedReturnValue, 1, 1);
    check_effect(objc_claimAutoreleasedReturnValue, 1, 1);
    check_effect(objc_unsafeClaimAutoreleasedReturnValue, 0, 0);
    objc_release(nil);
    store_strong();
    casts_change_nothing();
}
