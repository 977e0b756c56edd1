// Threads set, read and remove the associations of shared and private objects, and every value dies once.
#include "support/census.h"

static char keys[4];

static void step(id shared, int thread) {
    @autoreleasepool {
        id value = [[Counted new] autorelease];
        objc_setAssociatedObject(shared, &keys[random_below(4, thread)], value,
                                 thread % 2 ? OBJC_ASSOCIATION_RETAIN : OBJC_ASSOCIATION_COPY);
        id found = objc_getAssociatedObject(shared, &keys[random_below(4, thread)]);
        [found checkAlive];
        if (random_below(20, thread) == 0) objc_removeAssociatedObjects(shared);

        id own = [[Counted new] autorelease];
        objc_setAssociatedObject(own, keys, found, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        CHECK_EQUAL(objc_getAssociatedObject(own, keys), found);
    }
}

int main(void) {
    id shared = [Counted new];
    race_in_phases(0.5, ^(int thread) {
        step(shared, thread);
    });
    [shared release];
    CHECK_EQUAL(population, 0);
}
