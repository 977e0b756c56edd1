// A class can forbid associations, and an object that counts its own references is told of its first.
#include "child.h"
#include "events.h"

#include <stdint.h>
#include <stdlib.h>

@interface Listener : NSObject
@end

@implementation Listener
- (void)_noteAssociatedObjects {
    note("told");
}
@end

@interface SelfCounting : Listener
@end

@implementation SelfCounting
- (id)retain {
    return [super retain];
}
@end

@interface Sealed : NSObject
@end

@implementation Sealed
@end

@interface SealedHeir : Sealed
@end

@implementation SealedHeir
@end

// What clang emits for a class. Until the class is first used, the fifth word points at its flags.
extern uint32_t *sealed_class[5] __attribute__((visibility("hidden")));
__asm__(".set sealed_class, \"OBJC_CLASS_$_Sealed\"");

static void associate_twice(id owner, const char *events) {
    objc_setAssociatedObject(owner, (void *)1, (id)8, OBJC_ASSOCIATION_ASSIGN);
    objc_setAssociatedObject(owner, (void *)2, (id)8, OBJC_ASSOCIATION_ASSIGN);
    CHECK_EVENTS(events);
    [owner release];
}

static id with_raw_isa(Class cls) {
    Class *raw = calloc(2, sizeof(Class));
    *raw = cls;
    return (id)raw;
}

static void check_forbidden(const char *name) {
    CHECK(dies_saying("does not allow associated objects", ^{
        objc_setAssociatedObject([objc_getClass(name) new], @selector(key), (id)8, OBJC_ASSOCIATION_ASSIGN);
    }));
    CHECK(strstr(child_output, name));
}

int main(void) {
    // No attribute sets the flag, so the test plays the compiler's part.
    *sealed_class[4] |= 1 << 10;
    check_forbidden("Sealed");
    check_forbidden("SealedHeir");

    associate_twice(with_raw_isa([SelfCounting class]), "told");
    associate_twice([SelfCounting new], "");
    associate_twice(with_raw_isa([Listener class]), "");
}
