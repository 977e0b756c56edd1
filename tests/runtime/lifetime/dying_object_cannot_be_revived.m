// From the last release on, the count is 0 and retain, release and autorelease do nothing.
#include "mortal.h"

#include <objc/objc-internal.h>
#include <stdlib.h>

static void try_to_revive(Mortal *object) {
    object.name = "object";
    CHECK(!_objc_rootIsDeallocating(object));
    CHECK_EQUAL(_objc_rootTryRetain(object), true);
    [object release];

    object.lastWords = ^(id dying) {
        CHECK(_objc_rootIsDeallocating(dying));
        CHECK(!_objc_rootTryRetain(dying));
        CHECK_EQUAL([dying retainCount], 0);
        for (int count = 0; count < 300; count++) CHECK_EQUAL(objc_retain(dying), dying);
        CHECK_EQUAL([dying retainCount], 0);
        for (int count = 0; count < 600; count++) objc_release(dying);
        CHECK_EQUAL([dying retainCount], 0);
        CHECK_EQUAL(objc_autorelease(dying), dying);
        CHECK_EQUAL(objc_retainAutorelease(dying), dying);
        CHECK_EQUAL(objc_retainAutoreleaseReturnValue(dying), dying);
        CHECK(_objc_rootIsDeallocating(dying));
    };
    @autoreleasepool {
        [object release];
        CHECK_EVENTS("object died");

        // Were the dead object in the pool, the pop would release this one, which likely has its address.
        object = [Mortal newNamed:"successor"];
    }
    CHECK_EVENTS("");
    [object release];
    CHECK_EVENTS("successor died");
}

int main(void) {
    try_to_revive([Mortal new]);

    Class *raw = calloc(1, class_getInstanceSize([Mortal class]));
    *raw = [Mortal class];
    try_to_revive((Mortal *)raw);
}
