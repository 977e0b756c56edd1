// CoreFoundation's objects are Foundation's.
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

#define CF(object) ((__bridge CFTypeRef)(object))

@interface CFBaseTests : XCTestCase
@end

@implementation CFBaseTests

- (void)testBridgingMovesOneReference {
    __weak id watched;
    @autoreleasepool {
        id object = [NSObject new];
        watched = object;
        CFTypeRef reference = CFBridgingRetain(object);
        object = nil;
        XCTAssertEqual(CFGetRetainCount(CFRetain(reference)), 2);
        CFRelease(CFRetain(CFAutorelease(reference)));
        XCTAssertNotNil(CFBridgingRelease(reference));
    }
    XCTAssertNil(watched);
    XCTAssertNil(CFBridgingRelease(CFBridgingRetain(nil)));
}

- (void)testEqualityAndTypes {
    XCTAssert(CFEqual(CF(@1), CF(@1.0)) && !CFEqual(CF(@1), CF(@"1")));
    XCTAssertEqual(CFHash(CF(@"text")), @"text".hash);
    XCTAssertEqual(CF(@YES), kCFBooleanTrue);
    XCTAssertEqual(CF(NSNull.null), kCFNull);
    XCTAssertFalse(CFBooleanGetValue(kCFBooleanFalse));
    XCTAssertEqual(CFGetTypeID(CF(@NO)), CFBooleanGetTypeID());
    XCTAssertEqual(CFGetTypeID(CF(@((char)0))), CFNumberGetTypeID());
    XCTAssertEqual(CFGetTypeID(kCFNull), CFNullGetTypeID());
    XCTAssertEqual(CFGetTypeID(kCFAllocatorNull), CFAllocatorGetTypeID());
    XCTAssertEqual(CFGetTypeID(CF(@"a")), CFGetTypeID(CF([NSMutableString string])));
    XCTAssertEqual(CFGetTypeID(CF([NSString class])), CFGetTypeID(CF(self)));
    XCTAssertEqualObjects(CFBridgingRelease(CFCopyDescription(CF(@2.5))), @"2.5");
    XCTAssertEqualWithAccuracy(CFAbsoluteTimeGetCurrent(), NSDate.timeIntervalSinceReferenceDate, 600);
}

- (void)testNumbersSayWhenAValueChanges {
    SInt8 small;
    float single;
    SInt64 whole;
    XCTAssert(CFNumberGetValue(CF(@-128.0), kCFNumberSInt8Type, &small) && small == -128);
    XCTAssert(!CFNumberGetValue(CF(@300), kCFNumberCharType, &small) && small == 44);
    XCTAssert(!CFNumberGetValue(CF(@2.5), kCFNumberLongType, &whole) && whole == 2);
    XCTAssert(!CFNumberGetValue(CF(@(ULLONG_MAX)), kCFNumberSInt64Type, &whole) && whole == -1);
    XCTAssert(!CFNumberGetValue(CF(@0.1), kCFNumberFloatType, &single) && single == 0.1F);
    XCTAssert(CFNumberGetValue(kCFNumberNaN, kCFNumberFloat32Type, &single) && isnan(single));

    NSNumber *made = CFBridgingRelease(CFNumberCreate(NULL, kCFNumberShortType, &(short){-7}));
    XCTAssertEqualObjects(made, @-7);
    XCTAssertEqual(CFNumberGetType(CF(made)), kCFNumberSInt16Type);
    XCTAssertEqual(CFNumberGetType(CF(@0.5)), kCFNumberFloat64Type);
    XCTAssertEqual(CFNumberGetType(CF(@YES)), kCFNumberCharType);
    XCTAssert(CFNumberGetByteSize(CF(made)) == 2 && !CFNumberIsFloatType(CF(made)));
    XCTAssert(!CFNumberCreate(NULL, kCFNumberMaxType + 1, &whole));
    NSArray *limits = @[ (__bridge id)kCFNumberNegativeInfinity, (__bridge id)kCFNumberPositiveInfinity ];
    XCTAssertEqual(CFNumberCompare(CF(limits[0]), CF(limits[1]), NULL), kCFCompareLessThan);
}

- (void)testNegativeZeroComparesBelowZero {
    NSArray *order = @[ @-1, @-0.5, @-0.0, @(NAN), @0.0F, @1 ];
    for (NSUInteger i = 0; i < order.count; i++)
        for (NSUInteger j = 0; j < order.count; j++)
            XCTAssertEqual(CFNumberCompare(CF(order[i]), CF(order[j]), NULL), (i > j) - (i < j));
    XCTAssertEqual(CFNumberCompare(CF(@-0.0), CF(@0), NULL), kCFCompareEqualTo);
}

- (void)testAllocators {
    char *memory = CFAllocatorAllocate(kCFAllocatorDefault, 2, 0);
    strlcpy(memory, "x", 2);
    CFAllocatorDeallocate(kCFAllocatorNull, memory);
    memory = CFAllocatorReallocate(kCFAllocatorMalloc, memory, 4000, 0);
    ASSERT_STRING(memory, "x");
    CFAllocatorDeallocate(CFAllocatorGetDefault(), memory);
    XCTAssert(!CFAllocatorAllocate(kCFAllocatorNull, 1, 0));
}

@end
