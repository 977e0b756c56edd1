// Equality, order and hash go by exact value, whatever the types.
// flags: -framework Foundation
#include "../support/checks.h"

// The model is the value in 128-bit fixed point, with eight bits of fraction.
static NSNumber *random_number(int64_t near, __int128 *model) {
    int64_t integer = (int64_t)((uint64_t)near + random_below(3) - 1);
    double fraction = (double)random_below(2) / 4;
    switch (random_below(5)) {
    case 0: *model = (__int128)integer * 256; return @(integer);
    case 1: *model = (__int128)(uint64_t)integer * 256; return @((uint64_t)integer);
    case 2: *model = (__int128)(short)integer * 256; return @((short)integer);
    case 3: *model = (__int128)((float)integer * 256); return @((float)integer);
    default: *model = (__int128)(((double)integer + fraction) * 256); return @((double)integer + fraction);
    }
}

int main(void) {
    @autoreleasepool {
        int equal_pairs = 0;
        for (int i = 0; i < 20000; i++) {
            int64_t near = random_integer();
            __int128 a, b;
            NSNumber *first = random_number(near, &a), *second = random_number(near, &b);
            CHECK_EQUAL([first compare:second], (a > b) - (a < b));
            CHECK_EQUAL([first isEqual:second], a == b);
            if (a == b) CHECK_EQUAL(first.hash, second.hash);
            equal_pairs += a == b;
        }
        CHECK(equal_pairs > 1000);

        NSNumber *pairs[][2] = {{@YES, @1.0},
                                {@NO, @(-0.0)},
                                {@(NAN), @(-(double)NAN)},
                                {@(1UL << 63), @0x1p63},
                                {@(LONG_MIN), @(-0x1p63)},
                                {@0.5F, @0.5}};
        for (int i = 0; i < 6; i++)
            CHECK([pairs[i][0] isEqualToNumber:pairs[i][1]] && pairs[i][0].hash == pairs[i][1].hash);
        CHECK_EQUAL([@(NAN) compare:@(-INFINITY)], NSOrderedAscending);
        CHECK_EQUAL([@(ULONG_MAX) compare:@0x1p64], NSOrderedAscending);
        CHECK(![@1 isEqual:@"1"] && ![@1 isEqual:nil] && ![@0.1F isEqual:@0.1]);
        CHECK_RAISES(NSInvalidArgumentException, "-[__NSCFNumber compare:]: nil argument",
                     [@1 compare:unchecked(nil)]);
    }
}
