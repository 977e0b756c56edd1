// Numbers hold every C type at its limits, and compare and hash by exact value.
// flags: -fno-objc-arc
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>
#include <objc/objc-internal.h>

// NOLINTBEGIN(bugprone-macro-parentheses)
#define ASSERT_WIDTH(Name, getter, c_value, type, text)                                                      \
    do {                                                                                                     \
        NSNumber *made = [NSNumber numberWith##Name:c_value];                                                \
        NSNumber *initialized = [[[NSNumber alloc] initWith##Name:c_value] autorelease];                     \
        XCTAssert([made getter] == (c_value) && [initialized getter] == (c_value));                          \
        ASSERT_STRING(made.objCType, type);                                                                  \
        ASSERT_TEXT(made.description, text);                                                                 \
        XCTAssert([[[[NSNumber alloc] initWithBytes:bytes_of(made)                                           \
                                           objCType:type] autorelease] isEqual:made]);                       \
    } while (0)
// NOLINTEND(bugprone-macro-parentheses)

static const void *bytes_of(NSNumber *number) {
    static uint64_t bytes;
    [number getValue:&bytes];
    return &bytes;
}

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

@interface Wrapped : NSNumber
@end

@implementation Wrapped {
    NSValue *_value;
}

- (instancetype)initWithBytes:(const void *)bytes objCType:(const char *)type {
    self = [super init];
    _value = [NSValue valueWithBytes:bytes objCType:type];
    return self;
}

- (const char *)objCType {
    return _value.objCType;
}

- (void)getValue:(void *)buffer {
    [_value getValue:buffer];
}

@end

@interface Hollow : NSValue
@end
@implementation Hollow
@end

@interface NumberTests : XCTestCase
@end

@implementation NumberTests

- (void)testLimits {
    ASSERT_WIDTH(Char, charValue, (char)-128, "c", "-128");
    ASSERT_WIDTH(UnsignedChar, unsignedCharValue, UCHAR_MAX, "s", "255");
    ASSERT_WIDTH(Short, shortValue, SHRT_MIN, "s", "-32768");
    ASSERT_WIDTH(UnsignedShort, unsignedShortValue, USHRT_MAX, "i", "65535");
    ASSERT_WIDTH(Int, intValue, INT_MIN, "i", "-2147483648");
    ASSERT_WIDTH(UnsignedInt, unsignedIntValue, UINT_MAX, "q", "4294967295");
    ASSERT_WIDTH(Long, longValue, LONG_MIN, "q", "-9223372036854775808");
    ASSERT_WIDTH(UnsignedLong, unsignedLongValue, (unsigned long)LONG_MAX, "q", "9223372036854775807");
    ASSERT_WIDTH(LongLong, longLongValue, LLONG_MAX, "q", "9223372036854775807");
    ASSERT_WIDTH(UnsignedLongLong, unsignedLongLongValue, ULLONG_MAX, "Q", "18446744073709551615");
    ASSERT_WIDTH(Integer, integerValue, -1, "q", "-1");
    ASSERT_WIDTH(UnsignedInteger, unsignedIntegerValue, 1UL << 63, "Q", "9223372036854775808");
    ASSERT_WIDTH(Float, floatValue, 3.14F, "f", "3.14");
    ASSERT_WIDTH(Double, doubleValue, 1.0 / 3, "d", "0.3333333333333333");
    ASSERT_WIDTH(Double, doubleValue, 2.0, "d", "2");
    ASSERT_WIDTH(Bool, boolValue, YES, "c", "1");
}

- (void)testConversions {
    XCTAssertEqual(@(-2.9).intValue, -2);
    XCTAssertEqual(@(300).unsignedCharValue, 44);
    XCTAssertEqual(@(-1).unsignedIntValue, UINT_MAX);
    XCTAssertEqual(@(1e19).unsignedLongLongValue, 10000000000000000000U);
    XCTAssertEqual(@(1e30).longLongValue, LLONG_MAX);
    XCTAssertEqual(@(NAN).integerValue, 0);
    XCTAssert(@(ULLONG_MAX).doubleValue == 0x1p64 && signbit(@(-0.0).doubleValue));
    XCTAssert(@(256).boolValue && @(0.1).boolValue && !@(0.0).boolValue);
}

- (void)testClasses {
    ASSERT_CLASS(@1, "__NSCFNumber");
    ASSERT_CLASS(@1.5, "__NSCFNumber");
    ASSERT_CLASS(@YES, "__NSCFBoolean");
    ASSERT_CLASS([NSNumber alloc], "NSPlaceholderNumber");
    BOOL truthy = (BOOL)strlen("two");
    XCTAssertEqual([[NSNumber alloc] initWithBool:truthy], @YES);
    XCTAssertEqual(@((bool)false), @NO);
    ASSERT_CLASS(@((char)1), "__NSCFNumber");

    XCTAssertEqual(_objc_getTaggedPointerValue(@1), 0x12);
    XCTAssertEqual(_objc_getTaggedPointerValue(@2.0), 0x25);
    long largest = (1L << 55) - 1;
    XCTAssert(_objc_isTaggedPointer(@(largest)) && !_objc_isTaggedPointer(@(largest + 1)));
    XCTAssertEqual(@(-largest - 1).longValue, -largest - 1);
    XCTAssertEqual(@(-largest - 2).longValue, -largest - 2);
}

- (void)testOrderAndHashGoByValue {
    int equal_pairs = 0;
    for (int i = 0; i < 20000; i++) {
        int64_t near = random_integer();
        __int128 a, b;
        NSNumber *first = random_number(near, &a), *second = random_number(near, &b);
        XCTAssertEqual([first compare:second], (a > b) - (a < b));
        XCTAssertEqual([first isEqual:second], a == b);
        if (a == b) XCTAssertEqual(first.hash, second.hash);
        equal_pairs += a == b;
    }
    XCTAssert(equal_pairs > 1000);

    NSNumber *pairs[][2] = {{@YES, @1.0},
                            {@NO, @(-0.0)},
                            {@(NAN), @(-(double)NAN)},
                            {@(1UL << 63), @0x1p63},
                            {@(LONG_MIN), @(-0x1p63)},
                            {@0.5F, @0.5}};
    for (int i = 0; i < 6; i++)
        XCTAssert([pairs[i][0] isEqualToNumber:pairs[i][1]] && pairs[i][0].hash == pairs[i][1].hash);
    XCTAssertEqual([@(ULONG_MAX) compare:@0x1p64], NSOrderedAscending);
    XCTAssert(![@1 isEqual:@"1"] && ![@1 isEqual:nil] && ![@0.1F isEqual:@0.1]);
    ASSERT_RAISES(NSInvalidArgumentException, "-[__NSCFNumber compare:]: nil argument",
                  [@1 compare:unchecked(nil)]);
}

- (void)testNaNSortsJustBelowZero {
    NSArray<NSNumber *> *order =
        @[ @(-INFINITY), @(LONG_MIN), @-1e-300, @(NAN), @NO, @0.5F, @(ULONG_MAX), @(INFINITY) ];
    for (NSUInteger i = 0; i < order.count; i++)
        for (NSUInteger j = 0; j < order.count; j++)
            XCTAssertEqual([order[i] compare:order[j]], (i > j) - (i < j), @"%@ and %@", order[i], order[j]);
}

- (void)testUnsignedBytesWiden {
    uint64_t ones = UINT64_MAX;
    NSDictionary *values = @{@"C" : @255, @"S" : @65535, @"I" : @(UINT_MAX), @"Q" : @(ULONG_MAX)};
    for (NSString *type in values) {
        NSNumber *number = [[[NSNumber alloc] initWithBytes:&ones objCType:type.UTF8String] autorelease];
        XCTAssert([number isEqualToValue:values[type]], @"%@", type);
    }
    XCTAssertEqual(@(ULONG_MAX).floatValue, 0x1p64F);
}

- (void)testSubclassGetsTheRest {
    NSNumber *number = [Wrapped numberWithFloat:2.5F];
    ASSERT_CLASS(number, "Wrapped");
    XCTAssertEqual(number.intValue, 2);
    ASSERT_TEXT(number.description, "2.5");
    XCTAssert([number isEqual:@2.5] && [@2.5 isEqual:number] && number.hash == @(2.5).hash);
    XCTAssert([[Wrapped numberWithBool:YES] isEqual:@YES]);

    NSNumber *impostor = (NSNumber *)[Wrapped valueWithRange:NSMakeRange(1, 2)];
    ASSERT_RAISES(NSInvalidArgumentException, "Wrapped is not a number", (void)impostor.intValue);
    ASSERT_RAISES(NSInvalidArgumentException, "Define -[Hollow objCType]!",
                  [[[Hollow new] autorelease] hash]);
}

- (void)testLocalizedDescription {
    XCTAssertEqualObjects([@1.5 descriptionWithLocale:@{@"NSDecimalSeparator" : @","}], @"1,5");
    XCTAssertEqualObjects([@1.5 descriptionWithLocale:nil], @"1.5");
}

@end
