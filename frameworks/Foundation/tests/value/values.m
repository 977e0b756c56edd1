// Values copy any type, whose size agrees with the compiler's; ranges agree with sets of indexes.
// flags: -fno-objc-arc
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

struct sample {
    long words[4];
};

struct padded {
    char first;
    double second;
    short third;
};
union either {
    char bytes[9];
    int word;
};
struct nested {
    char tag;
    struct padded items[3];
    union either choice;
    struct nested *next;
    long double last;
};
struct flags {
    unsigned low : 3;
};
struct callbacks {
    void (*function)(void);
    void (^block)(void);
    id object;
    SEL selector;
    Class cls;
    char end;
};

#define ASSERT_LAYOUT(type) check_layout(@encode(type), sizeof(type), _Alignof(type))

static void check_layout(const char *encoding, size_t expected_size, size_t expected_alignment) {
    NSUInteger size, alignment;
    ASSERT_STRING(NSGetSizeAndAlignment(encoding, &size, &alignment), "");
    XCTAssertEqual(size, expected_size, @"%s", encoding);
    XCTAssertEqual(alignment, expected_alignment, @"%s", encoding);
}

static void check_refused(const char *encoding) {
    ASSERT_RAISES(NSInvalidArgumentException, "unsupported type encoding",
                  NSGetSizeAndAlignment(encoding, NULL, NULL));
}

static const char *pointers(int depth) {
    NSString *spaces = [NSString stringWithFormat:@"%*si", depth, ""];
    return [spaces stringByReplacingOccurrencesOfString:@" " withString:@"^"].UTF8String;
}

@interface ValueTests : XCTestCase
@end

@implementation ValueTests

- (void)testHoldsAnyType {
    struct sample in = {{1, 2, 3, 4}}, out;
    char *type = strdup(@encode(struct sample));
    NSValue *value = [NSValue valueWithBytes:&in objCType:type];
    free(type);
    ASSERT_CLASS(value, "NSConcreteValue");
    ASSERT_STRING(value.objCType, @encode(struct sample));
    [value getValue:&out size:sizeof out];
    XCTAssert(memcmp(&in, &out, sizeof in) == 0);
    ASSERT_TEXT(value.description,
                "{length = 32, bytes = 0x01000000 00000000 02000000 00000000 ... 04000000 00000000 }");
    ASSERT_RAISES(NSInvalidArgumentException, "expected to be 32 bytes", (void)value.pointerValue);

    NSValue *same = [NSValue value:&in withObjCType:@encode(struct sample)];
    XCTAssert([value isEqual:same] && value.hash == same.hash);
    XCTAssert(![value isEqual:[NSValue valueWithBytes:&in objCType:@encode(long[4])]]);
    in.words[3]++;
    XCTAssert(![value isEqual:[NSValue valueWithBytes:&in objCType:@encode(struct sample)]]);
    NSValue *one = [NSValue valueWithBytes:in.words objCType:@encode(long)];
    XCTAssert([one isEqual:@1L] && one.hash == @(1L).hash && ![one isEqual:@1] && ![one isEqual:@"1"]);
    ASSERT_TEXT(one.description, "{length = 8, bytes = 0x0100000000000000}");

    XCTAssertEqual([NSValue valueWithPointer:&in].pointerValue, &in);
    XCTAssertEqual([NSValue valueWithNonretainedObject:same].nonretainedObjectValue, same);
    XCTAssertEqual(same.retainCount, 1);
    ASSERT_TEXT(@(NSMakeRange(2, 5)).description, "NSRange: {2, 5}");
    XCTAssert(NSEqualRanges([NSValue valueWithRange:NSMakeRange(2, 5)].rangeValue, NSMakeRange(2, 5)));
}

- (void)testRanges {
    for (int i = 0; i < 1000; i++) {
        NSRange first = {random_below(8), random_below(8)}, second = {random_below(8), random_below(8)};
        NSRange both = NSIntersectionRange(first, second), either = NSUnionRange(first, second);
        for (NSUInteger index = 0; index < 16; index++) {
            bool in_first = index >= first.location && index < NSMaxRange(first);
            XCTAssertEqual(NSLocationInRange(index, first), in_first);
            XCTAssertEqual(NSLocationInRange(index, both), in_first && NSLocationInRange(index, second));
            if (in_first || NSLocationInRange(index, second)) XCTAssert(NSLocationInRange(index, either));
        }
        XCTAssert(NSEqualRanges(NSRangeFromString(NSStringFromRange(first)), first));
    }
    ASSERT_TEXT(NSStringFromRange(NSUnionRange(NSMakeRange(7, 1), NSMakeRange(2, 2))), "{2, 6}");
    ASSERT_TEXT(NSStringFromRange(NSRangeFromString(@"from 3")), "{3, 0}");
}

- (void)testTypeSizesMatchClang {
    ASSERT_LAYOUT(bool);
    ASSERT_LAYOUT(long);
    ASSERT_LAYOUT(const char *);
    ASSERT_LAYOUT(__int128);
    ASSERT_LAYOUT(_Complex float);
    ASSERT_LAYOUT(_Atomic(short));
    ASSERT_LAYOUT(short[3][5]);
    ASSERT_LAYOUT(struct padded);
    ASSERT_LAYOUT(union either);
    ASSERT_LAYOUT(struct nested);
    ASSERT_LAYOUT(struct callbacks);
    ASSERT_LAYOUT(struct flags *);
    check_layout("{pair=\"name\"@\"NSString\"\"age\"c}", 16, 8);
    check_layout("@?<v@?@\"NSError\">", 8, 8);
    check_layout("{function<void (int)>=(u<void (int)>=q)}", 8, 8);
    check_layout("{Letter<'<'>=c{Letter<'>'>=i}}", 8, 4);
    ASSERT_STRING(NSGetSizeAndAlignment("i16@0:8", NULL, NULL), "16@0:8");

    const char *bad[] = {@encode(struct flags),
                         "",
                         "x",
                         "^",
                         "{open=i",
                         "{open",
                         "[3",
                         "[i]",
                         "@\"open",
                         "[99999999999999999999q]",
                         "[4294967296[4294967296c]]",
                         NULL};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) check_refused(bad[i]);
    check_layout(pointers(512), 8, 8);
    check_refused(pointers(513));
    check_refused(pointers(200000));
}

- (void)testZones {
    NSZone *zone = [self zone];
    XCTAssertEqual(zone, NSDefaultMallocZone());
    char *memory = NSZoneCalloc(zone, 4, 2);
    memory[0] = 'x';
    memory = NSZoneRealloc(NULL, memory, 5000);
    ASSERT_STRING(memory, "x");
    NSZoneFree(NSZoneFromPointer(memory), memory);
    XCTAssertEqual(NSPageSize(), 1UL << NSLogPageSize());
    XCTAssertEqual(NSRoundUpToMultipleOfPageSize(NSPageSize() + 1), 2 * NSPageSize());
    XCTAssertEqual(NSRoundDownToMultipleOfPageSize(NSPageSize() + 1), NSPageSize());
}

@end
