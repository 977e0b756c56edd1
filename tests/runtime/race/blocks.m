// Threads share heap blocks and their __block variables, load them weakly as they die, and make block IMPs.
#include "support/census.h"

typedef void (^action)(void);

static id weak;

static void step(action make_copies, int thread) {
    make_copies();

    Counted *captive = [Counted new];
    action block = Block_copy(^{
        [captive checkAlive];
    });
    [captive release];
    action other = objc_loadWeakRetained(&weak);
    objc_storeWeak(&weak, block);
    if (other) other();
    [other release];

    IMP imp = imp_implementationWithBlock(^(id self) {
        block();
        return thread;
    });
    Block_release(block);
    CHECK_EQUAL(((int (*)(id, SEL))imp)(nil, NULL), thread);
    CHECK(imp_removeBlock(imp));
}

int main(void) {
    __block int variable = 7;
    action make_copies = Block_copy(^{
        action copy = Block_copy(^{
            CHECK_EQUAL(variable, 7);
        });
        copy();
        Block_release(copy);
    });
    race_in_phases(0.5, ^(int thread) {
        step(Block_copy(make_copies), thread);
        Block_release(make_copies);
    });
    Block_release(make_copies);
    CHECK_EQUAL(population, 0);
}
