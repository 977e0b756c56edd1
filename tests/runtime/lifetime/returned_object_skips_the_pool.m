// An object returned from ARC code to ARC code never enters the pool, so it dies as soon as it is dropped.
// flags: -fobjc-arc
// skip: asan tsan (instrumented callers do not claim straight after the call)
#include "mortal.h"

void *root_autorelease(void *object) __asm__("_objc_rootAutorelease");

@interface Mortal (Factory)
+ (id)named:(const char *)name;
+ (id)relayNamed:(const char *)name;
@end

@implementation Mortal (Factory)
+ (id)named:(const char *)name {
    return [self newNamed:name];
}

+ (id)relayNamed:(const char *)name {
    id made = [self named:name];
    [made hash];
    return made;
}
@end

@interface Counted : Mortal
@end

@implementation Counted
@end

static void *noting_autorelease(void *self, SEL _cmd) {
    note("autorelease");
    return root_autorelease(self);
}

static id kept;

__attribute__((noinline)) static void check_hand_off(Class cls) {
    kept = [cls named:"kept"];
    CHECK_EVENTS("");
    kept = nil;
    CHECK_EVENTS("kept died");

    kept = [cls relayNamed:"relayed"];
    kept = nil;
    CHECK_EVENTS("relayed died");

    [cls named:"ignored"];
    CHECK_EVENTS("ignored died");
}

int main(void) {
    class_addMethod([Counted class], sel_registerName("autorelease"), (IMP)noting_autorelease, "@@:");
    @autoreleasepool {
        check_hand_off([Mortal class]);
        check_hand_off([Counted class]);
    }
    CHECK_EVENTS("");
}
