// Pools of any size and depth keep their order, and popping one takes no more stack than popping a small one.
#include "test.h"

#include <objc/objc-internal.h>
#include <stdlib.h>

// The optimiser of clang 14 takes it that closing a pool leaves a file's own variables alone.
static volatile long alive, heirs_to_come;
static char *highest_frame, *lowest_frame;

@interface Numbered : NSObject
@end

@implementation Numbered {
    long _number;
}

+ (void)addToPool {
    Numbered *object = [[self new] autorelease];
    object->_number = alive++;
}

- (void)dealloc {
    CHECK_EQUAL(_number, --alive);
    char *frame = __builtin_frame_address(0);
    if (!highest_frame || frame > highest_frame) highest_frame = frame;
    if (!lowest_frame || frame < lowest_frame) lowest_frame = frame;
    for (int twin = 0; twin < 2 && heirs_to_come > 0; twin++, heirs_to_come--) [Numbered addToPool];
    [super dealloc];
}
@end

static void drain(long objects, long heirs) {
    @autoreleasepool {
        while (alive < objects) [Numbered addToPool];
        heirs_to_come = heirs;
    }
    CHECK_EQUAL(alive + heirs_to_come, 0);
}

// Seeded pushes, fills and pops put pool boundaries at every kind of place in the runtime's pages.
static void random_nesting(void) {
    enum { DEPTH = 3000 };
    static struct {
        void *token;
        long alive;
    } pools[DEPTH];
    unsigned seed = 7;
    int depth = 0;
    for (int step = 0; step < 20000; step++) {
        if (depth == 0 || (depth < DEPTH && rand_r(&seed) % 16 != 0)) {
            pools[depth].alive = alive;
            pools[depth++].token = objc_autoreleasePoolPush();
            for (int count = rand_r(&seed) % 4; count > 0; count--) [Numbered addToPool];
        } else {
            depth -= 1 + rand_r(&seed) % (depth < 24 ? depth : 24);
            objc_autoreleasePoolPop(pools[depth].token);
            CHECK_EQUAL(alive, pools[depth].alive);
        }
    }
    if (depth > 0) objc_autoreleasePoolPop(pools[0].token);
    CHECK_EQUAL(alive, 0);
}

int main(void) {
    drain(100000, 0);
    drain(1, 50000);
    CHECK(highest_frame - lowest_frame < 4096);
    random_nesting();
}
