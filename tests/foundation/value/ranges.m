// The range functions agree with sets of indexes.
// flags: -framework Foundation
#include "../support/checks.h"

int main(void) {
    @autoreleasepool {
        for (int i = 0; i < 1000; i++) {
            NSRange first = {random_below(8), random_below(8)}, second = {random_below(8), random_below(8)};
            NSRange both = NSIntersectionRange(first, second), either = NSUnionRange(first, second);
            for (NSUInteger index = 0; index < 16; index++) {
                bool in_first = index >= first.location && index < NSMaxRange(first);
                CHECK_EQUAL(NSLocationInRange(index, first), in_first);
                CHECK_EQUAL(NSLocationInRange(index, both), in_first && NSLocationInRange(index, second));
                if (in_first || NSLocationInRange(index, second)) CHECK(NSLocationInRange(index, either));
            }
            CHECK(NSEqualRanges(NSRangeFromString(NSStringFromRange(first)), first));
        }
        CHECK_TEXT(NSStringFromRange(NSUnionRange(NSMakeRange(7, 1), NSMakeRange(2, 2))), "{2, 6}");
        CHECK_TEXT(NSStringFromRange(NSRangeFromString(@"from 3")), "{3, 0}");
    }
}
