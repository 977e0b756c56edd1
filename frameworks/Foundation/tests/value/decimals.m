// Decimal numbers read, print, compare and calculate exactly, and round only as they are told.
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

static NSDecimalNumber *decimal(NSString *text) { return [NSDecimalNumber decimalNumberWithString:text]; }

static NSDecimalNumber *scaled(int64_t whole, int exponent) {
    return decimal([NSString stringWithFormat:@"%" PRId64 "e%d", whole, exponent]);
}

static NSDecimalNumberHandler *quiet(NSRoundingMode mode, short scale) {
    return [NSDecimalNumberHandler decimalNumberHandlerWithRoundingMode:mode scale:scale raiseOnExactness:NO
                                                        raiseOnOverflow:NO
                                                       raiseOnUnderflow:NO
                                                    raiseOnDivideByZero:NO];
}

@interface DecimalTests : XCTestCase
@end

@implementation DecimalTests

- (void)testText {
    NSDictionary *cases = @{
        @" +001.2500 kg" : @"1.25",
        @"-.5e3" : @"-500",
        @"5.E-3" : @"0.005",
        @"-0.0" : @"0",
        @"0e999999999999" : @"0",
        @"1e" : @"1",
        @"1.2.3" : @"1.2",
        @"" : @"NaN",
        @"-." : @"NaN",
        @"abc" : @"NaN",
        @"1e166" : @"NaN",
        @"1e-200" : @"NaN",
        @"340282366920938463463374607431768211455" : @"340282366920938463463374607431768211455",
        @"340282366920938463463374607431768211456" : @"340282366920938463463374607431768211460",
        @"0.99999999999999999999999999999999999999999999999" : @"1",
    };
    for (NSString *text in cases) XCTAssertEqualObjects(decimal(text).description, cases[text], @"%@", text);
    XCTAssertEqual(decimal(nil), NSDecimalNumber.notANumber);
    XCTAssertEqual(NSDecimalNumber.minimumDecimalNumber.stringValue.length, 167U);
    XCTAssertEqual(decimal(@"-1e-128").stringValue.length, 131U);

    NSDictionary *dutch = @{@"NSDecimalSeparator" : @","};
    NSDecimalNumber *price = [NSDecimalNumber decimalNumberWithString:@"2,75" locale:dutch];
    XCTAssertEqualObjects(price, [NSDecimalNumber decimalNumberWithMantissa:275 exponent:-2 isNegative:NO]);
    ASSERT_TEXT([price descriptionWithLocale:dutch], "2,75");
}

- (void)testBesideOtherNumbers {
    NSArray *pairs = @[
        @[ decimal(@"0.1"), @0.1 ], @[ NSDecimalNumber.one, @YES ], @[ NSDecimalNumber.zero, @0 ],
        @[ decimal(@"18446744073709551615"), @(ULLONG_MAX) ],
        @[ decimal(@"-9223372036854775808"), @(LLONG_MIN) ], @[ decimal(@"1e30"), @1e30 ],
        @[ NSDecimalNumber.notANumber, @(NAN) ]
    ];
    for (NSArray<NSNumber *> *pair in pairs) {
        XCTAssertEqualObjects(pair[0], pair[1]);
        XCTAssertEqualObjects(pair[1], pair[0]);
        XCTAssertEqual(pair[0].hash, pair[1].hash);
        XCTAssertEqualObjects([NSDecimalNumber decimalNumberWithDecimal:pair[1].decimalValue], pair[0]);
    }
    ASSERT_TEXT([NSDecimalNumber numberWithFloat:0.1F].stringValue, "0.1");
    ASSERT_STRING(NSDecimalNumber.one.objCType, "d");
    XCTAssertEqual(decimal(@"-2.9").intValue, -2);
    XCTAssertNotEqualObjects(decimal(@"1.00000000000000000000001"), decimal(@"1.00000000000000000000002"));
    XCTAssertEqual([NSDecimalNumber.notANumber compare:NSDecimalNumber.minimumDecimalNumber],
                   NSOrderedAscending);
    XCTAssertEqual([NSDecimalNumber.maximumDecimalNumber compare:decimal(@"1e-128")], NSOrderedDescending);
}

- (void)testOrderAmongOtherNumbersIsExact {
    NSArray<NSNumber *> *order = @[
        @(-INFINITY),
        @-1e300,
        NSDecimalNumber.minimumDecimalNumber,
        decimal(@"-9223372036854775809"),
        @(LLONG_MIN),
        @-1e-300,
        NSDecimalNumber.zero,
        @5e-324,
        decimal(@"0.09999999999999999999"),
        @0.1,
        decimal(@"0.10000000000000000001"),
        @0.1F,
        @0x1p62,
        @((1L << 62) + 50),
        decimal(@"4611686018427388004.5"),
        @(ULLONG_MAX),
        decimal(@"18446744073709551615.5"),
        @1e30,
        decimal(@"1000000000000000000000000000001"),
        @(INFINITY)
    ];
    for (NSUInteger i = 0; i < order.count; i++)
        for (NSUInteger j = 0; j < order.count; j++) {
            XCTAssertEqual([order[i] compare:order[j]], (i > j) - (i < j), @"%@ and %@", order[i], order[j]);
            XCTAssertEqual([order[i] isEqualToNumber:order[j]], i == j);
            XCTAssertEqual([order[i] isEqualToValue:order[j]], i == j);
        }
    XCTAssertEqual([@-1 compare:NSDecimalNumber.notANumber], NSOrderedDescending);
}

- (void)testEqualNumbersHashAlike {
    for (int i = 0; i < 500; i++) {
        double real = ldexp((double)random_integer(), (int)random_below(200) - 130);
        if (real == trunc(real) && fabs(real) < 0x1p64) continue;
        NSDecimalNumber *number = [NSDecimalNumber decimalNumberWithDecimal:@(real).decimalValue];
        XCTAssertEqualObjects(@(real), number);
        XCTAssertEqual(@(real).hash, number.hash);
    }
    XCTAssertEqualObjects(decimal(@"-13835058055282163712"), @(-0x3p62));
    XCTAssertEqual(decimal(@"-13835058055282163712").hash, @(-0x3p62).hash);
}

- (void)testLongNeighboursHashApart {
    for (NSString *start in
         @[ @"7000000000000000000000", @"-0.1000000000000000000", @"12345678901234.567" ]) {
        NSMutableSet *hashes = [NSMutableSet set];
        for (int i = 0; i < 200; i++)
            [hashes addObject:@(decimal([start stringByAppendingFormat:@"%03d", i]).hash)];
        XCTAssertEqual(hashes.count, 200, @"%@", start);
    }
}

- (void)testArithmeticMatchesIntegers {
    for (int i = 0; i < 500; i++) {
        int64_t a = random_integer() >> 33, b = random_integer() >> 33;
        int exponent = (int)random_below(80) - 40;
        NSDecimalNumber *first = scaled(a, exponent + 3), *second = scaled(b, exponent);
        XCTAssertEqual([first compare:second], (a * 1000 > b) - (a * 1000 < b));
        XCTAssertEqualObjects([first decimalNumberByAdding:second], scaled(a * 1000 + b, exponent));
        XCTAssertEqualObjects([first decimalNumberBySubtracting:second], scaled(a * 1000 - b, exponent));
        XCTAssertEqualObjects([first decimalNumberByMultiplyingBy:second], scaled(a * b, 2 * exponent + 3));
        if (!b) continue;
        int64_t floor = a * 100000 / b - (a * 100000 % b && (a < 0) != (b < 0));
        XCTAssertEqualObjects([first decimalNumberByDividingBy:second withBehavior:quiet(NSRoundDown, 2)],
                              scaled(floor, -2));
    }
    ASSERT_TEXT([decimal(@"2") decimalNumberByDividingBy:decimal(@"3")].stringValue,
                "0.66666666666666666666666666666666666667");
    ASSERT_TEXT([decimal(@"-1.5") decimalNumberByRaisingToPower:5].stringValue, "-7.59375");
    ASSERT_TEXT([decimal(@"7") decimalNumberByRaisingToPower:0].stringValue, "1");
    ASSERT_TEXT([decimal(@"1.5") decimalNumberByMultiplyingByPowerOf10:-2].stringValue, "0.015");
}

- (void)testRounding {
    // Plain, down, up and bankers'.
    NSDictionary *cases = @{
        @"1.24" : @"1.2 1.2 1.3 1.2",
        @"1.25" : @"1.3 1.2 1.3 1.2",
        @"1.251" : @"1.3 1.2 1.3 1.3",
        @"1.35" : @"1.4 1.3 1.4 1.4",
        @"-1.35" : @"-1.4 -1.4 -1.3 -1.4",
        @"9.99" : @"10 9.9 10 10",
        @"-0.0009" : @"0 -0.1 0 0"
    };
    for (NSString *text in cases) {
        NSMutableArray *results = [NSMutableArray array];
        for (NSRoundingMode mode = NSRoundPlain; mode <= NSRoundBankers; mode++)
            [results addObject:[decimal(text) decimalNumberByRoundingAccordingToBehavior:quiet(mode, 1)]];
        XCTAssertEqualObjects([results componentsJoinedByString:@" "], cases[text]);
    }
}

- (void)testErrorsGoToTheBehavior {
    NSDecimalNumber *most = NSDecimalNumber.maximumDecimalNumber, *zero = NSDecimalNumber.zero;
    ASSERT_RAISES(NSDecimalNumberOverflowException, "overflow", [most decimalNumberByAdding:most]);
    ASSERT_RAISES(NSDecimalNumberOverflowException, "overflow",
                  [decimal(@"2") decimalNumberByRaisingToPower:NSUIntegerMax]);
    ASSERT_RAISES(NSDecimalNumberOverflowException, "overflow",
                  [zero decimalNumberByAdding:NSDecimalNumber.notANumber]);
    ASSERT_RAISES(NSDecimalNumberUnderflowException, "underflow",
                  [NSDecimalNumber.one decimalNumberByDividingBy:most]);
    ASSERT_RAISES(NSDecimalNumberDivideByZeroException, "divide by zero",
                  [most decimalNumberByDividingBy:zero]);

    NSDecimal sum = most.decimalValue, least = decimal(@"1e-128").decimalValue;
    XCTAssertEqual(NSDecimalAdd(&sum, &sum, &least, NSRoundPlain), NSCalculationLossOfPrecision);
    XCTAssertEqualObjects(NSDecimalString(&sum, nil), most.stringValue);
}

@end
