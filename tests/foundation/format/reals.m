// %f and %g, which mostly go around printf, give its digits: at ties, at powers of ten and at every
// magnitude.
// modes: -O2
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

static void compare_at_every_precision(double value) {
    char expected[256];
    for (int digits = 0; digits <= 21; digits++) {
        snprintf(expected, sizeof expected, "%.*f %.*g %+09.*f", digits, value, digits, value, digits, value);
        ASSERT_TEXT(
            ([NSString stringWithFormat:@"%.*f %.*g %+09.*f", digits, value, digits, value, digits, value]),
            expected);
    }
}

static void compare_with_neighbours(double value) {
    @autoreleasepool {
        compare_at_every_precision(value);
        compare_at_every_precision(nextafter(value, INFINITY));
        compare_at_every_precision(-nextafter(value, 0));
    }
}

@interface RealFormatTests : XCTestCase
@end

@implementation RealFormatTests

- (void)testPowersAndWhatRoundsUpToThem {
    compare_with_neighbours(0);
    for (int exponent = -80; exponent <= 66; exponent++) compare_with_neighbours(ldexp(1, exponent));
    for (int exponent = -21; exponent <= 21; exponent++)
        for (int nines = 1; nines <= 17; nines += 4)
            compare_with_neighbours(pow(10, exponent) * (1 - pow(10, -nines) / 2));
}

- (void)testTies {
    for (int i = 0; i < 100; i++)
        compare_with_neighbours(ldexp((double)random_below(4096), -(int)random_below(12)));
}

- (void)testEveryMagnitude {
    for (int i = 0; i < 200; i++)
        compare_with_neighbours(ldexp((double)random_bits(), -(int)random_below(140)));
}

@end
