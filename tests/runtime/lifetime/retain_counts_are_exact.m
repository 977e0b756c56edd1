// Retain counts are exact at any size, with a packed isa and with a raw one.
#include "mortal.h"

#include <objc/objc-internal.h>
#include <stdlib.h>

static void count_up_and_down(id object, unsigned long peak) {
    for (unsigned long count = 1; count < peak; count++) {
        CHECK_EQUAL([object retainCount], count);
        CHECK_EQUAL(objc_retain(object), object);
    }
    for (unsigned long count = peak; count > 1; count--) {
        CHECK_EQUAL([object retainCount], count);
        CHECK(!objc_isUniquelyReferenced(object));
        objc_release(object);
    }
    CHECK(objc_isUniquelyReferenced(object));
}

// A seeded walk that keeps crossing the points where the count spills and comes back.
static void wander(id object) {
    unsigned seed = 1;
    unsigned long count = 1;
    for (int leg = 0; leg < 200; leg++) {
        unsigned long target = 1 + (unsigned long)rand_r(&seed) % 700;
        for (; count < target; count++) [object retain];
        for (; count > target; count--) [object release];
        CHECK_EQUAL([object retainCount], count);
    }
    for (; count > 1; count--) [object release];
}

static void exercise(Mortal *object) {
    object.name = "object";
    count_up_and_down(object, 70000);
    wander(object);
    CHECK_EVENTS("");
    [object release];
    CHECK_EVENTS("object died");
}

int main(void) {
    exercise([Mortal new]);

    // -dealloc frees the program's own block. A second object, probably at the same address, starts afresh.
    for (int round = 0; round < 2; round++) {
        Class *raw = calloc(1, class_getInstanceSize([Mortal class]));
        *raw = [Mortal class];
        exercise((Mortal *)raw);
    }
}
