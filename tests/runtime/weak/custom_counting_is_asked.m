// A class that overrides reference counting is asked before each weak store and load.
#include "child.h"
#include "events.h"

#include <objc/objc-internal.h>

static BOOL allows = YES, retains = YES;

@interface Wary : NSObject
@end

@implementation Wary
- (BOOL)allowsWeakReference {
    note("allows?");
    return allows;
}

- (BOOL)retainWeakReference {
    note("retains?");
    return retains && [super retainWeakReference];
}
@end

@interface Informed : Wary
@end

@implementation Informed
- (void)_setWeaklyReferenced {
    note("told");
}
@end

// It has neither question.
__attribute__((objc_root_class))
@interface Mute {
    Class isa;
}
@end

@implementation Mute
@end

// It has only the first.
@interface Halfway : Mute
@end

@implementation Halfway
- (BOOL)allowsWeakReference {
    return YES;
}
@end

static id weak;

static void questions(Class cls, const char *store_events) {
    id object = [cls new];
    CHECK_EQUAL(objc_initWeak(&weak, object), object);
    CHECK_EVENTS(store_events);
    CHECK_EQUAL(objc_storeWeak(&weak, object), object);
    CHECK_EVENTS(store_events);

    CHECK_EQUAL(objc_loadWeakRetained(&weak), object);
    CHECK_EVENTS("retains?");
    CHECK_EQUAL([object retainCount], 2);
    [object release];

    retains = NO;
    CHECK_EQUAL(objc_loadWeakRetained(&weak), nil);
    CHECK_EVENTS("retains?");
    retains = YES;

    [object release];
    CHECK_EQUAL(weak, nil);
    CHECK_EVENTS("");
}

static void refusal(void) {
    id object = [Informed new];
    allows = NO;
    CHECK_EQUAL(objc_storeWeakOrNil(&weak, object), nil);
    CHECK_EVENTS("allows?");
    CHECK(dies_saying(
        formatted("Cannot form weak reference to instance (%p) of class Informed", (void *)object), ^{
            objc_storeWeak(&weak, object);
        }));
    [object release];
}

static void missing_questions(void) {
    id mute = class_createInstance(objc_getClass("Mute"), 0);
    CHECK_EQUAL(objc_storeWeak(&weak, mute), nil);
    CHECK_EQUAL(weak, nil);
    object_dispose(mute);

    id halfway = class_createInstance(objc_getClass("Halfway"), 0);
    CHECK_EQUAL(objc_storeWeak(&weak, halfway), halfway);
    CHECK_EQUAL(objc_loadWeakRetained(&weak), nil);
    object_dispose(halfway);
    CHECK_EQUAL(weak, nil);
}

int main(void) {
    questions([Wary class], "allows?");
    questions([Informed class], "allows?, told");
    refusal();
    missing_questions();
}
