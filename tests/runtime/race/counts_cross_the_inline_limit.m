// Counts stay exact while threads push them back and forth across the limit of the isa word, and whichever
// thread releases last sees what all the others wrote.
#include "support/census.h"

@interface Ballot : Counted {
  @public
    int votes[RACE_THREADS];
}
@end

@implementation Ballot
- (void)dealloc {
    for (int thread = 0; thread < RACE_THREADS; thread++) CHECK_EQUAL(votes[thread], 1);
    [super dealloc];
}
@end

static void swing(id object, int thread) {
    int height = random_below(16, thread) == 0 ? 300 : 3;
    for (int count = 0; count < height; count++) objc_retain(object);
    for (int count = 0; count < height; count++) objc_release(object);
}

static void check_exact(id object, NSUInteger base) {
    for (NSUInteger count = 1; count < base; count++) objc_retain(object);
    race_in_phases(0.1, ^(int thread) {
        swing(object, thread);
    });
    CHECK_EQUAL([object retainCount], base);
    for (NSUInteger count = 0; count < base; count++) objc_release(object);
    CHECK_EQUAL(population, 0);
}

int main(void) {
    check_exact([Counted new], 1);
    check_exact([Counted new], 253);
    check_exact(new_with_raw_isa([Counted class]), 1);

    repeat_for(0.2, ^(int round) {
        // __block keeps the block from retaining it.
        __block Ballot *ballot = round % 4 ? [Ballot new] : new_with_raw_isa([Ballot class]);
        int share = round % 2 ? 1 : 200;
        for (int count = 1; count < share * RACE_THREADS; count++) objc_retain(ballot);
        in_parallel(^(int thread) {
            ballot->votes[thread]++;
            for (int count = 0; count < share; count++) objc_release(ballot);
        });
        CHECK_EQUAL(population, 0);
    });
}
