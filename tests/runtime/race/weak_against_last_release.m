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

// A move that finds the variable empty must not wipe out a store that comes just after.
static void moves_lose_no_store(id value) {
    static id mailbox;
    __block long sent = 0, received = 0;
    void (^receive)(void) = ^{
        id letter;
        objc_moveWeak(&letter, &mailbox);
        received += letter != nil;
        objc_destroyWeak(&letter);
    };
    repeat_for(0.15, ^(int round) {
        in_parallel(^(int thread) {
            for (int count = 0; count < 50000 && thread < 2; count++) {
                if (thread == 0)
                    receive();
                else if (!__atomic_load_n((void **)&mailbox, __ATOMIC_RELAXED))
                    sent += objc_storeWeak(&mailbox, value) != nil;
            }
        });
        receive();
        CHECK_EQUAL(received, sent);
    });
}

int main(void) {
    moves_lose_no_store([NSObject class]);
    moves_lose_no_store((id)_objc_makeTaggedPointer(5, 42));

    race_in_phases(0.6, ^(int thread) {
        step(thread);
    });
    CHECK_EQUAL(population, 0);
    for (int index = 0; index < VARIABLES; index++) CHECK_EQUAL(variables[index], nil);
}
