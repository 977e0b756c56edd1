// A class can take over what follows the last release, in its own -release or by asking the runtime.
#include "mortal.h"

#include <objc/objc-internal.h>

@interface Deferred : Mortal
@end

@implementation Deferred
- (void)_objc_initiateDealloc {
    note("%s may go", self.name);
}
@end

@interface Early : Deferred
@end

@implementation Early
@end

@interface Late : Deferred
@end

@implementation Late
@end

static void finish(id object, const char *events) {
    CHECK(_objc_rootIsDeallocating(object));
    [object dealloc];
    CHECK_EVENTS(events);
}

static void release_was_zero(void) {
    id object = [Mortal newNamed:"object"];
    for (int count = 0; count < 400; count++) [object retain];
    for (int count = 0; count < 400; count++) CHECK(!_objc_rootReleaseWasZero(object));
    CHECK(_objc_rootReleaseWasZero(object));
    CHECK(!_objc_rootReleaseWasZero(object));
    CHECK_EVENTS("");
    finish(object, "object died");
}

static void custom_initiation(void) {
    [[Early newNamed:"before"] release];
    CHECK_EVENTS("before died");

    _class_setCustomDeallocInitiation([Deferred class]);
    Class made = objc_allocateClassPair([Deferred class], "Made", 0);
    objc_registerClassPair(made);
    Class classes[] = {[Deferred class], [Early class], [Late class], made};
    for (int index = 0; index < 4; index++) {
        id weak, object = [classes[index] newNamed:"object"];
        objc_initWeak(&weak, object);
        [object release];
        CHECK_EQUAL(objc_loadWeakRetained(&weak), nil);
        finish(object, "object may go, object died");

        object = [classes[index] newNamed:"unwatched"];
        [object release];
        finish(object, "unwatched may go, unwatched died");
    }

    [[Mortal newNamed:"superclass"] release];
    CHECK_EVENTS("superclass died");
}

static void clear_deallocating_only_zeroes(void) {
    id weak, object = [Mortal newNamed:"object"], sticker = [Mortal newNamed:"sticker"];
    objc_setAssociatedObject(object, @selector(key), sticker, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [sticker release];
    objc_initWeak(&weak, object);
    CHECK(_objc_rootReleaseWasZero(object));
    CHECK_EQUAL(weak, object);
    objc_clear_deallocating(object);
    CHECK_EQUAL(weak, nil);
    CHECK_EVENTS("");
    finish(object, "object died, sticker died");
}

int main(void) {
    release_was_zero();
    custom_initiation();
    clear_deallocating_only_zeroes();
}
