// A weak load that races the last release gets nil or a live object, as stores, copies and moves race both.
#include "support/census.h"

// It takes the path that asks the object before each store and load.
@interface SelfCounting : Counted
@end

@implementation SelfCounting
- (id)retain {
    return [super retain];
}
@end

enum { VARIABLES = 3 };

static id variables[VARIABLES];

static id new_object(int kind) {
    if (kind == 0) return new_with_raw_isa([Counted class]);
    return kind == 1 ? [SelfCounting new] : [Counted new];
}

static void look_through(id *variable, id *also_store_in) {
    id object = objc_loadWeakRetained(variable);
    [object checkAlive];
    if (also_store_in) objc_storeWeak(also_store_in, object);
    objc_release(object);
}

static void step(int thread) {
    id *variable = &variables[random_below(VARIABLES, thread)];
    id object = new_object(random_below(4, thread)), copy, moved;
    objc_storeWeak(variable, object);
    look_through(&variables[random_below(VARIABLES, thread)], NULL);
    objc_copyWeak(&copy, &variables[random_below(VARIABLES, thread)]);
    objc_release(object);

    objc_moveWeak(&moved, &copy);
    look_through(&moved, variable);
    objc_destroyWeak(&moved);
    objc_destroyWeak(&copy);
}

int main(void) {
    race_in_phases(0.6, ^(int thread) {
        step(thread);
    });
    CHECK_EQUAL(population, 0);
    for (int index = 0; index < VARIABLES; index++) CHECK_EQUAL(variables[index], nil);
}
