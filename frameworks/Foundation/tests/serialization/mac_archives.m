// The fields with which a Mac archives each class. docs/foundation/archives.md says what each rests on.
#include "support/records.h"
#import <XCTest/XCTest.h>

static NSDictionary *range_record(NSUInteger location, NSUInteger length) {
    return record(
        @"NSValue", @{
            @"NS.special" : @4,
            @"NS.rangeval.location" : to(@(location)),
            @"NS.rangeval.length" : to(@(length))
        });
}

static NSDictionary *zone_record(NSString *name) { return record(@"NSTimeZone", @{@"NS.name" : to(name)}); }
static NSDictionary *locale_record(NSString *name) {
    return record(@"NSLocale", @{@"NS.identifier" : to(name)});
}
static NSDictionary *date_record(double time) {
    return record(
        @"NSDate",
        @{@"NS.time" : @(time)});
}

static NSDictionary *url_record(NSString *text) {
    return record(@"NSURL", @{@"NS.base" : to(nil), @"NS.relative" : to(text)});
}

static NSDictionary *decimal_record(int exponent, int length, BOOL is_negative, NSData *mantissa) {
    return record(
        @"NSDecimalNumberPlaceholder", @{
            @"NS.exponent" : @(exponent),
            @"NS.length" : @(length),
            @"NS.negative" : @(is_negative),
            @"NS.compact" : @YES,
            @"NS.mantissa.bo" : @1,
            @"NS.mantissa" : mantissa
        });
}

static NSDictionary *changed(NSDictionary *fields, NSString *key, id value) {
    NSMutableDictionary *copy = [fields mutableCopy];
    copy[key] = value;
    return copy;
}

@interface Values : XCTestCase
@end

@implementation Values

- (void)testGeometry {
    ASSERT_FIELDS([NSValue valueWithRange:NSMakeRange(NSNotFound, 7)], range_record(NSNotFound, 7));
    ASSERT_FIELDS([NSValue valueWithPoint:NSMakePoint(1.5, -2)],
                  record(@"NSValue", @{@"NS.special" : @1, @"NS.pointval" : to(@"{1.5, -2}")}));
    ASSERT_FIELDS([NSValue valueWithSize:NSMakeSize(3, 4)],
                  record(@"NSValue", @{@"NS.special" : @2, @"NS.sizeval" : to(@"{3, 4}")}));
    ASSERT_FIELDS([NSValue valueWithRect:NSMakeRect(INFINITY, 2, 3, 0.1)],
                  record(@"NSValue",
                         @{@"NS.special" : @3, @"NS.rectval" : to(@"{{inf, 2}, {3, 0.10000000000000001}}")}));
    ASSERT_FIELDS([NSValue valueWithEdgeInsets:NSEdgeInsetsMake(5, 6, 7, 8)], record(@"NSValue", @{
                      @"NS.special" : @12,
                      @"NS.edgeval.top" : @5.0,
                      @"NS.edgeval.left" : @6.0,
                      @"NS.edgeval.bottom" : @7.0,
                      @"NS.edgeval.right" : @8.0
                  }));
    CGAffineTransform transform = CGAffineTransformMake(1, 2, 3, 4, 5, 6);
    NSValue *boxed = [NSValue value:&transform withObjCType:@encode(CGAffineTransform)];
    XCTAssertEqualObjects(tree_of(boxed)[@"NS.atval.ty"], @6);
    XCTAssertEqualObjects(secure_copy(boxed), boxed);
    ASSERT_REFUSED("a struct of the kind 13", record(@"NSValue", @{@"NS.special" : @13}));
    ASSERT_REFUSED("missing or invalid",
                   record(@"NSValue", @{@"NS.special" : @3, @"NS.rectval" : to(@"{1, 2}")}));
    ASSERT_REFUSED("missing or invalid", record(@"NSValue", @{@"NS.special" : @12, @"NS.edgeval.top" : @1}));
    ASSERT_REFUSED("missing or invalid", changed(range_record(1, 2), @"NS.rangeval.length", nil));
}

- (void)testNumbersAndArraysInAValue {
    ASSERT_FIELDS([NSValue value:&(double){0.5} withObjCType:"d"],
                  record(@"NSValue", @{@"$0" : to(@"d"), @"$1" : @0.5}));
    short pair[] = {7, -8};
    NSDictionary *array =
        record(@"_NSKeyedCoderOldStyleArray",
               @{@"NS.count" : @2, @"NS.size" : @2, @"NS.type" : @((int)'s'), @"$0" : @7, @"$1" : @-8});
    NSDictionary *value = record(@"NSValue", @{@"$0" : to(@"[2s]"), @"$1" : to(array)});
    ASSERT_FIELDS([NSValue value:pair withObjCType:"[2s]"], value);
    ASSERT_REFUSED("not of the type [3s]", changed(value, @"$0", to(@"[3s]")));
    ASSERT_REFUSED("not of the type [2f]", changed(value, @"$0", to(@"[2f]")));
    ASSERT_REFUSED("beyond the limit", changed(value, @"$0", to(@"[999999999s]")));
    ASSERT_REFUSED("missing or invalid", changed(value, @"$0", to(@"^v")));
    ASSERT_REFUSED("not of the type *", changed(value, @"$0", @1));
}

- (void)testDecimalNumbers {
    NSDictionary *fields = decimal_record(-2, 2, YES, BYTES("\x41\xe2\1\0\0\0\0\0\0\0\0\0\0\0\0\0"));
    NSDecimalNumber *number = [NSDecimalNumber decimalNumberWithString:@"-1234.57"];
    ASSERT_FIELDS(number, fields);
    // A Mac leaves any bytes after the digits, and an old one has its high bytes first.
    XCTAssertEqualObjects(
        from_tree(NSNumber.class, changed(fields, @"NS.mantissa", BYTES("\x41\xe2\1\0leftover...."))),
        number);
    NSDictionary *swapped =
        changed(changed(fields, @"NS.mantissa.bo", @2), @"NS.mantissa", BYTES("\xe2\x41\0\1"));
    XCTAssertEqualObjects(from_tree(NSDecimalNumber.class, swapped), number);
    for (NSDecimalNumber *edge in
         @[ NSDecimalNumber.notANumber, NSDecimalNumber.zero, NSDecimalNumber.minimumDecimalNumber ])
        XCTAssertEqualObjects([secure_copy(edge) description], edge.description);
    ASSERT_REFUSED("missing or invalid", changed(fields, @"NS.length", @9));
    ASSERT_REFUSED("missing or invalid", changed(fields, @"NS.exponent", @128));
}

- (void)testDecimalNumberHandlers {
    NSDictionary *fields = record(@"NSDecimalNumberHandler", @{
        @"NS.roundingmode" : @3,
        @"NS.raise.overflow" : @YES,
        @"NS.raise.underflow" : @YES,
        @"NS.raise.dividebyzero" : @YES
    });
    NSDecimalNumberHandler *handler = from_tree(NSDecimalNumberHandler.class, fields);
    XCTAssertEqual(handler.roundingMode, NSRoundBankers);
    XCTAssertEqual(handler.scale, NSDecimalNoScale);
    ASSERT_RAISES(NSDecimalNumberDivideByZeroException, "zero",
                  [NSDecimalNumber.one decimalNumberByDividingBy:NSDecimalNumber.zero withBehavior:handler]);
    XCTAssertEqualObjects(tree_of(handler), fields);
    fields = record(@"NSDecimalNumberHandler",
                    @{@"NS.roundingmode" : @1, @"NS.scale" : @0, @"NS.raise.exactness" : @YES});
    XCTAssertEqualObjects(tree_of(from_tree(NSDecimalNumberHandler.class, fields)), fields);
    ASSERT_REFUSED("missing or invalid", changed(fields, @"NS.roundingmode", @4));
}

- (void)testSimpleValues {
    ASSERT_FIELDS([@"text" mutableCopy], record(@"NSMutableString", @{@"NS.string" : @"text"}));
    ASSERT_FIELDS([BYTES("ab") mutableCopy], data_record(BYTES("ab")));
    ASSERT_FIELDS([NSDate dateWithTimeIntervalSinceReferenceDate:2.5], date_record(2.5));
    ASSERT_FIELDS([NSNull null], record(@"NSNull", @{}));
    ASSERT_FIELDS([[NSUUID alloc] initWithUUIDBytes:(const uint8_t *)"0123456789abcdef"],
                  record(@"NSUUID", @{@"NS.uuidbytes" : BYTES("0123456789abcdef")}));
    ASSERT_FIELDS([NSURL URLWithString:@"file:///a"], url_record(@"file:///a"));
    ASSERT_FIELDS([NSURLQueryItem queryItemWithName:@"a" value:nil],
                  record(@"NSURLQueryItem", @{@"NS.name" : to(@"a"), @"NS.value" : to(nil)}));
    ASSERT_FIELDS([NSError errorWithDomain:@"D" code:-3 userInfo:nil],
                  record(@"NSError", @{@"NSDomain" : to(@"D"), @"NSCode" : @-3}));
}

- (void)testResponses {
    NSString *item = @"__nsurlrequest_proto_prop_obj_";
    NSArray *items = @[ url_record(@"file:///a.txt"), @7e8, @0, @"text/plain", @"utf-8", @12, @DBL_MAX ];
    NSMutableDictionary *fields =
        [record(@"NSURLResponse", @{@"$0" : @8, @"$1" : @0, @"$2" : @7}) mutableCopy];
    for (int i = 0; i < 7; i++) fields[[item stringByAppendingFormat:@"%d", i]] = to(items[i]);
    NSURLResponse *response = from_tree(NSURLResponse.class, fields);
    XCTAssertEqualObjects(
        (@[
            response.URL.path, response.MIMEType, response.textEncodingName, @(response.expectedContentLength)
        ]),
        (@[ @"/a.txt", @"text/plain", @"utf-8", @12 ]));
    XCTAssertEqualObjects(tree_of(response), changed(fields, [item stringByAppendingString:@"1"], to(@0)));
    ASSERT_REFUSED("missing or invalid", changed(fields, @"$0", @9));
    ASSERT_REFUSED("missing or invalid", changed(fields, @"$1", @1));

    NSDictionary *older = record(@"NSHTTPURLResponse", @{
        @"$0" : @8,
        @"$1" : @1,
        @"$2" : @7,
        @"$3" : to(url_record(@"scheme://host/")),
        @"$4" : to(@4e8),
        @"$5" : to(@1),
        @"$6" : to(@404),
        @"$8" : to(@-1),
        @"$9" : to(nil),
        @"$7" : to(dictionary_record(@"NSMutableDictionary", @[ @"Content-Type" ], @[ @"text/html" ]))
    });
    NSHTTPURLResponse *http = secure_copy(from_tree(NSHTTPURLResponse.class, older));
    XCTAssertEqualObjects((@[ http.URL.host, @(http.statusCode), http.MIMEType, http.allHeaderFields ]),
                          (@[ @"host", @404, @"text/html", @{@"Content-Type" : @"text/html"} ]));
    ASSERT_REFUSED("missing or invalid",
                   changed(older, @"$7", to(dictionary_record(@"NSDictionary", @[ @1 ], @[ @2 ]))));
}

@end

@interface Collections : XCTestCase
@end

@implementation Collections

- (void)testArraysDictionariesAndSets {
    ASSERT_FIELDS((@[ @1, @"a" ]), array_record(@"NSArray", @[ @1, @"a" ]));
    ASSERT_FIELDS([NSMutableSet setWithObject:@1], array_record(@"NSMutableSet", @[ @1 ]));
    ASSERT_FIELDS(@{@"a" : @1}, dictionary_record(@"NSDictionary", @[ @"a" ], @[ @1 ]));
    ASSERT_FIELDS([NSSortDescriptor sortDescriptorWithKey:@"name" ascending:YES],
                  record(@"NSSortDescriptor",
                         @{@"NSKey" : to(@"name"), @"NSAscending" : @YES, @"NSSelector" : to(@"compare:")}));
    ASSERT_REFUSED("reversed order for nil", record(@"NSSortDescriptor", @{@"NSReverseNullOrder" : @YES}));
    ASSERT_REFUSED("only an NSMapTable that Isa archived", record(@"NSMapTable", @{@"$0" : @0}));
}

- (void)testOrderedSets {
    ASSERT_FIELDS([NSMutableOrderedSet orderedSet], record(@"NSMutableOrderedSet", @{}));
    ASSERT_FIELDS(([NSOrderedSet orderedSetWithArray:@[ @"z", @"a" ]]),
                  record(@"NSOrderedSet", @{@"NS.object.0" : to(@"z"), @"NS.object.1" : to(@"a")}));
    ASSERT_REFUSED("is nil", record(@"NSOrderedSet", @{@"NS.object.0" : to(nil)}));
}

- (void)testCountedSets {
    ASSERT_FIELDS([NSCountedSet set], record(@"NSCountedSet", @{@"NS.count" : @0}));
    NSDictionary *fields =
        record(@"NSCountedSet", @{@"NS.count" : @1, @"NS.object0" : to(@"a"), @"NS.count0" : @2});
    ASSERT_FIELDS(([[NSCountedSet alloc] initWithArray:@[ @"a", @"a" ]]), fields);
    XCTAssertEqual(
        [from_tree(NSCountedSet.class, changed(fields, @"NS.count0", @(1L << 60))) countForObject:@"a"],
        1UL << 60);
    ASSERT_REFUSED("missing or invalid", changed(fields, @"NS.count", @2));
    ASSERT_REFUSED("missing or invalid", changed(fields, @"NS.count", nil));
    ASSERT_REFUSED("missing or invalid", changed(fields, @"NS.count0", @0));
}

- (void)testIndexSets {
    ASSERT_FIELDS([NSIndexSet indexSet], record(@"NSIndexSet", @{@"NSRangeCount" : @0}));
    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(3, 300)];
    ASSERT_FIELDS(indexes, record(@"NSMutableIndexSet",
                                  @{@"NSRangeCount" : @1, @"NSLocation" : @3, @"NSLength" : @300}));
    [indexes addIndex:NSNotFound - 1];
    NSDictionary *fields = record(@"NSMutableIndexSet", @{
        @"NSRangeCount" : @2,
        @"NSRangeData" : to(data_record(BYTES("\3\xac\2\xfe\xff\xff\xff\xff\xff\xff\xff\x7f\1")))
    });
    ASSERT_FIELDS(indexes, fields);
    for (NSData *wrong in @[
             BYTES("\1\1\3"), BYTES("\5\1\1\1"), BYTES("\1\1\3\1\5"), BYTES("\1\1\3\x81"),
             BYTES("\1\1\xff\xff\xff\xff\xff\xff\xff\xff\xff\2\1")
         ])
        ASSERT_REFUSED("missing or invalid", changed(fields, @"NSRangeData", to(wrong)));
}

- (void)testIndexPaths {
    ASSERT_FIELDS([NSIndexPath new], record(@"NSIndexPath", @{@"NSIndexPathLength" : @0}));
    ASSERT_FIELDS([NSIndexPath indexPathWithIndex:70],
                  record(@"NSIndexPath", @{@"NSIndexPathLength" : @1, @"NSIndexPathValue" : @70}));
    NSDictionary *fields =
        record(@"NSIndexPath",
               @{@"NSIndexPathLength" : @2, @"NSIndexPathData" : to(data_record(BYTES("\x80\1\0")))});
    ASSERT_FIELDS([[NSIndexPath indexPathWithIndex:128] indexPathByAddingIndex:0], fields);
    ASSERT_REFUSED("missing or invalid", changed(fields, @"NSIndexPathLength", @3));
    ASSERT_REFUSED("missing or invalid", changed(fields, @"NSIndexPathLength", @(1L << 61)));
    ASSERT_REFUSED("missing or invalid", changed(fields, @"NSIndexPathLength", nil));
}

- (void)testRandomIndexesComeBack {
    for (int i = 0; i < 100; i++) {
        NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
        NSIndexPath *path = [NSIndexPath new];
        for (size_t count = random_below(5); count > 0; count--) {
            NSUInteger index = random_bits() >> (2 + random_below(62));
            [indexes addIndexesInRange:NSMakeRange(index, random_below(300))];
            path = [path indexPathByAddingIndex:index << 2];
        }
        XCTAssertEqualObjects(secure_copy(indexes), indexes);
        XCTAssertEqualObjects(secure_copy(path), path);
    }
}

@end

@interface Text : XCTestCase
@end

@implementation Text

- (void)testAttributedStrings {
    NSDictionary *plain = dictionary_record(@"NSDictionary", @[], @[]),
                 *bold = dictionary_record(@"NSDictionary", @[ @"bold" ], @[ @1 ]);
    ASSERT_FIELDS([[NSAttributedString alloc] initWithString:@""],
                  record(@"NSAttributedString", @{@"NSString" : to(@"")}));
    ASSERT_FIELDS([[NSAttributedString alloc] initWithString:@"a" attributes:@{@"bold" : @1}],
                  record(@"NSAttributedString", @{@"NSString" : to(@"a"), @"NSAttributes" : to(bold)}));
    NSMutableAttributedString *string = [[NSMutableAttributedString alloc] initWithString:@"abcd"];
    [string setAttributes:@{@"bold" : @1} range:NSMakeRange(0, 1)];
    NSDictionary *fields = record(@"NSMutableAttributedString", @{
        @"NSString" : to(@"abcd"),
        @"NSAttributes" : to(array_record(@"NSMutableArray", @[ bold, plain ])),
        @"NSAttributeInfo" : to(data_record(BYTES("\1\0\3\1")))
    });
    ASSERT_FIELDS(string, fields);
    [string setAttributes:@{@"bold" : @1} range:NSMakeRange(3, 1)];
    XCTAssertEqualObjects(
        from_tree(NSAttributedString.class, changed(fields, @"NSAttributeInfo", to(BYTES("\1\0\2\1\1\0")))),
        string);
    for (NSData *wrong in @[ BYTES("\1\0"), BYTES("\5\0"), BYTES("\4\2"), BYTES("\4") ])
        ASSERT_REFUSED("missing or invalid", changed(fields, @"NSAttributeInfo", to(wrong)));
    ASSERT_REFUSED("missing or invalid",
                   changed(fields, @"NSAttributes", to(array_record(@"NSArray", @[ @1, @2 ]))));
    ASSERT_REFUSED("class (NSFont)",
                   changed(fields, @"NSAttributes", to(array_record(@"NSArray", @[
                               dictionary_record(@"NSDictionary", @[ @"NSFont" ], @[ record(@"NSFont", @{}) ])
                           ]))));
}

- (void)testManyRunsOfHeavyAttributesAreRefused {
    NSDictionary *heavy = dictionary_record(@"NSDictionary", @[ @"a" ], @[ repeated(@"a", 40000) ]);
    NSMutableData *runs = [NSMutableData dataWithLength:4000];  // Empty runs of the first dictionary.
    ASSERT_REFUSED("beyond the limit", record(@"NSAttributedString", @{
                       @"NSString" : to(@""),
                       @"NSAttributes" : to(array_record(@"NSArray", @[ heavy ])),
                       @"NSAttributeInfo" : to(runs)
                   }));
}

- (void)testCharacterSets {
    NSCharacterSet *letters = [NSCharacterSet characterSetWithRange:NSMakeRange('a', 3)];
    ASSERT_FIELDS(letters, record(@"NSCharacterSet", @{@"NSBitmap" : letters.bitmapRepresentation}));
    for (NSDictionary *form in @[
             @{@"NSBitmapObject" : to(letters.bitmapRepresentation)}, @{@"NSString" : to(@"abc")},
             @{@"NSRange" : @(97L << 32 | 3)}
         ])
        XCTAssertEqualObjects(from_tree(NSCharacterSet.class, record(@"NSCharacterSet", form)), letters);
    NSArray *names = [@"control whitespace whitespaceAndNewline decimalDigit letter lowercaseLetter "
                      @"uppercaseLetter nonBase "
                       "decomposable alphanumeric punctuation illegal capitalizedLetter symbol newline"
        componentsSeparatedByString:@" "];
    for (NSUInteger i = 0; i < names.count; i++)
        XCTAssertEqualObjects(
            from_tree(NSCharacterSet.class, record(@"NSCharacterSet", @{@"NSBuiltinID" : @(i + 1)})),
            [NSCharacterSet valueForKey:[names[i] stringByAppendingString:@"CharacterSet"]]);
    NSMutableCharacterSet *others =
        from_tree(NSCharacterSet.class,
                  record(@"NSMutableCharacterSet", @{@"NSString" : to(@"abc"), @"NSIsInverted" : @YES}));
    [others invert];
    XCTAssertEqualObjects(others, letters);
    ASSERT_REFUSED("missing or invalid", record(@"NSCharacterSet", @{@"NSBuiltinID" : @16}));
    ASSERT_REFUSED("missing or invalid", record(@"NSCharacterSet", @{@"NSRange" : @0x110001}));
}

- (void)testMatches {
    NSRegularExpression *expression = [NSRegularExpression regularExpressionWithPattern:@"(x)?b+" options:1
                                                                                  error:NULL];
    NSDictionary *fields = record(@"NSSimpleRegularExpressionCheckingResult", @{
        @"NSRegularExpression" :
            to(record(@"NSRegularExpression", @{@"NSPattern" : to(@"(x)?b+"), @"NSOptions" : @1})),
        @"NSRangeArray" :
            to(array_record(@"NSMutableArray", @[ range_record(1, 2), range_record(NSNotFound, 0) ])),
        @"NSRangeLocation" : @1,
        @"NSRangeLength" : @2
    });
    ASSERT_FIELDS([expression firstMatchInString:@"aBb" options:0 range:NSMakeRange(0, 3)], fields);
    NSRange ranges[9] = {{1, 2}};
    NSDictionary *kinds = @{
        @6 : @"NSExtendedRegularExpressionCheckingResult",
        @9 : @"NSComplexRegularExpressionCheckingResult"
    };
    for (NSNumber *count in kinds) {
        id match = [NSTextCheckingResult regularExpressionCheckingResultWithRanges:ranges count:count.intValue
                                                                 regularExpression:expression];
        XCTAssertEqualObjects(tree_of(match)[@"$class"], kinds[count]);
        XCTAssertEqualObjects(secure_copy(match), match);
    }
    ASSERT_REFUSED("missing or invalid", changed(fields, @"NSRangeArray", to(array_record(@"NSArray", @[]))));
    ASSERT_REFUSED("missing or invalid",
                   changed(fields, @"NSRangeArray", to(array_record(@"NSArray", @[ @1 ]))));
    ASSERT_REFUSED("class (NSLinkCheckingResult)", record(@"NSLinkCheckingResult", @{}));
}

@end

// A formatter as a Mac writes it, without the fields that only repeat its attributes.
static NSDictionary *formatter_record(NSString *class_name, NSDictionary *attributes) {
    NSString *format_key = [class_name isEqual:@"NSDateFormatter"] ? @"NS.format" : @"NS.positiveformat";
    NSArray *values = [attributes objectsForKeys:attributes.allKeys notFoundMarker:@""];
    return record(class_name, @{
        @"NS.attributes" : to(dictionary_record(@"NSMutableDictionary", attributes.allKeys, values)),
        format_key : to(@"")
    });
}

@interface Dates : XCTestCase
@end

@implementation Dates

- (void)testZonesAndCalendars {
    NSTimeZone *tokyo = [NSTimeZone timeZoneWithName:@"Asia/Tokyo"];
    ASSERT_FIELDS(tokyo, zone_record(@"Asia/Tokyo"));
    XCTAssertEqualObjects(from_tree(NSTimeZone.class, changed(zone_record(@"Asia/Tokyo"), @"NS.data",
                                                              to(data_record(BYTES("TZif"))))),
                          tokyo);
    XCTAssertEqualObjects(tree_of(NSTimeZone.localTimeZone), zone_record(NSTimeZone.defaultTimeZone.name));
    ASSERT_REFUSED("the name 'Mars/Olympus'", zone_record(@"Mars/Olympus"));

    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
    calendar.locale = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
    calendar.timeZone = tokyo;
    calendar.firstWeekday = 3;
    calendar.minimumDaysInFirstWeek = 2;
    NSDictionary *fields = record(@"NSCalendar", @{
        @"NS.identifier" : to(@"gregorian"),
        @"NS.locale" : to(locale_record(@"de_DE")),
        @"NS.timezone" : to(zone_record(@"Asia/Tokyo")),
        @"NS.firstwkdy" : @3,
        @"NS.mindays" : @2,
        @"NS.gstartdate" : to(date_record(-13197600000))
    });
    ASSERT_FIELDS(calendar, fields);
    XCTAssertEqual([from_tree(NSCalendar.class, changed(fields, @"NS.firstwkdy", nil)) firstWeekday], 2UL);
    ASSERT_REFUSED("Gregorian start date", changed(fields, @"NS.gstartdate", to(date_record(0))));
    ASSERT_REFUSED("the identifier 'martian'", changed(fields, @"NS.identifier", to(@"martian")));
}

- (void)testComponents {
    NSDateComponents *components = [NSDateComponents new];
    components.year = 2020;
    components.nanosecond = 5;
    components.leapMonth = YES;
    NSDictionary *fields =
        record(@"NSDateComponents", @{@"NS.year" : @2020, @"NS.nanosec" : @5, @"NS.isLeapMonth" : @YES});
    ASSERT_FIELDS(components, fields);
    ASSERT_REFUSED("the component NS.week", changed(fields, @"NS.week", @2));
}

- (void)testISO8601Formatters {
    NSDictionary *fields = record(@"NSISO8601DateFormatter", @{
        @"NS.formatOptions" : @(NSISO8601DateFormatWithFullTime),
        @"NS.timeZone" : to(zone_record(@"Asia/Tokyo"))
    });
    NSISO8601DateFormatter *formatter = from_tree(NSISO8601DateFormatter.class, fields);
    ASSERT_TEXT([formatter stringFromDate:[NSDate dateWithTimeIntervalSince1970:0]], "09:00:00+09:00");
    XCTAssertEqualObjects(tree_of(formatter), fields);
    ASSERT_REFUSED("missing or invalid", changed(fields, @"NS.formatOptions", nil));
}

- (void)testDateFormatters {
    // The style would discard the format if it were set after it.
    NSDateFormatter *formatter = from_tree(NSDateFormatter.class, formatter_record(@"NSDateFormatter", @{
                                               @"dateFormat" : @"yyyy h a",
                                               @"dateStyle" : @4,
                                               @"formatterBehavior" : @1040,
                                               @"dateFormat_10_0" : @"%m/%d/%y",
                                               @"lenient" : @YES,
                                               @"AMSymbol" : @"early",
                                               @"timeZone" : zone_record(@"Asia/Tokyo"),
                                               @"locale" : locale_record(@"en_US_POSIX")
                                           }));
    for (NSDateFormatter *each in @[ formatter, secure_copy(formatter) ]) {
        ASSERT_TEXT([each stringFromDate:[NSDate dateWithTimeIntervalSince1970:0]], "1970 9 early");
        XCTAssert(each.lenient && each.dateStyle == NSDateFormatterFullStyle);
    }
    NSDictionary *written = tree_of(formatter), *attributes = written[@"NS.attributes"][@"to"];
    XCTAssertEqualObjects(written[@"NS.format"], to(@"yyyy h a"));
    XCTAssert([attributes[@"NS.keys"] containsObject:to(@"lenient")] &&
              [attributes[@"NS.objects"] containsObject:to(@"early")]);
    ASSERT_REFUSED("Mac OS X 10.0", formatter_record(@"NSDateFormatter", @{@"formatterBehavior" : @1000}));
    ASSERT_REFUSED("Mac OS X 10.0", record(@"NSDateFormatter", @{@"NS.format" : to(@"%y")}));
    ASSERT_REFUSED("the property isa", formatter_record(@"NSDateFormatter", @{@"isa" : @"a"}));
    for (NSDictionary *wrong in
         @[ @{@"locale" : @"en"}, @{@"monthSymbols" : array_record(@"NSArray", @[ @1 ])}, @{@1 : @1} ])
        ASSERT_REFUSED("missing or invalid", formatter_record(@"NSDateFormatter", wrong));
}

- (void)testNumberFormatters {
    NSDictionary *none = decimal_record(0, 0, YES, [NSMutableData dataWithLength:16]);
    NSDictionary *attributes = @{
        @"minimumFractionDigits" : @1,
        @"positiveFormat" : @"#,##0",
        @"negativeFormat" : @"#,##0",
        @"numberStyle" : @1,
        @"locale" : locale_record(@"de_DE"),
        @"formatterBehavior" : @1040,
        @"negativeInfinitySymbol" : @"-∞",
        @"positiveInfinitySymbol" : @"+∞",
        @"minimum" : none,
        @"maximum" : @100,
        @"attributedStringForZero" : record(@"NSAttributedString", @{@"NSString" : to(@"none")})
    };
    NSNumberFormatter *formatter =
        from_tree(NSNumberFormatter.class, formatter_record(@"NSNumberFormatter", attributes));
    for (NSNumberFormatter *each in @[ formatter, secure_copy(formatter) ]) {
        ASSERT_TEXT([each stringFromNumber:@-1234], "-1.234,0");
        ASSERT_TEXT([each stringFromNumber:@0], "none");
        XCTAssert(!each.minimum && ![each numberFromString:@"101"]);
    }
    NSDictionary *written = tree_of(formatter);
    XCTAssertEqualObjects((@[
                              written[@"NS.decimal"], written[@"NS.thousand"], written[@"NS.hasthousands"],
                              written[@"NS.min"][@"to"][@"NS.length"]
                          ]),
                          (@[ to(@","), to(@"."), @YES, @0 ]));
    ASSERT_REFUSED("the property roundingBehavior",
                   formatter_record(@"NSNumberFormatter", @{@"roundingBehavior" : @"up"}));
}

- (void)testSettingsKeepTheirOrder {
    NSNumberFormatter *formatter = [NSNumberFormatter new];
    formatter.minimumFractionDigits = 3;
    formatter.positiveFormat = @"0";
    ASSERT_TEXT([secure_copy(formatter) stringFromNumber:@1], "1");
}

@end

static NSPredicate *parsed(NSString *format) {
    return [NSPredicate predicateWithFormat:format argumentArray:nil];
}

static NSDictionary *path_record(NSString *selector, NSDictionary *receiver, NSString *path) {
    NSDictionary *argument = record(
        @"NSKeyPathSpecifierExpression",
        @{@"NSExpressionType" : @10,
          @"NSKeyPath" : to(path)});
    return record(
        @"NSKeyPathExpression", @{
            @"NSExpressionType" : @3,
            @"NSSelectorName" : to(selector),
            @"NSOperand" : to(receiver
                                  ?: record(
                                         @"NSSelfExpression",
                                         @{@"NSExpressionType" : @1})),
            @"NSArguments" : to(array_record(@"NSMutableArray", @[ argument ]))
        });
}

static NSDictionary *comparison_record(NSDictionary *left, NSDictionary *relation, NSDictionary *right) {
    return record(@"NSComparisonPredicate", @{
        @"NSLeftExpression" : to(left),
        @"NSPredicateOperator" : to(relation),
        @"NSRightExpression" : to(right)
    });
}

@interface Predicates : XCTestCase
@end

@implementation Predicates

- (void)testComparisons {
    NSDictionary *equal =
        record(@"NSEqualityPredicateOperator",
               @{@"NSOperatorType" : @4, @"NSModifier" : @0, @"NSNegate" : @NO, @"NSOptions" : @0});
    NSDictionary *at_least =
        record(@"NSComparisonPredicateOperator",
               @{@"NSOperatorType" : @3, @"NSModifier" : @2, @"NSVariant" : @3, @"NSOptions" : @1});
    NSDictionary *null = record(@"NSConstantValueExpression",
                                @{@"NSExpressionType" : @0, @"NSConstantValueClassName" : to(nil)});
    NSDictionary *text =
        record(@"NSConstantValueExpression", @{@"NSExpressionType" : @0, @"NSConstantValue" : to(@"m")});
    NSDictionary *variable =
        record(@"NSVariableExpression", @{@"NSExpressionType" : @2, @"NSVariable" : to(@"v")});
    NSDictionary *owner = path_record(@"valueForKey:", nil, @"owner");
    ASSERT_FIELDS(parsed(@"owner == nil"), comparison_record(owner, equal, null));
    ASSERT_FIELDS(parsed(@"ANY a.b >=[c] 'm'"),
                  comparison_record(path_record(@"valueForKeyPath:", nil, @"a.b"), at_least, text));
    ASSERT_FIELDS(parsed(@"$v == nil"), comparison_record(variable, equal, null));
    XCTAssertEqualObjects(
        from_tree(NSPredicate.class,
                  comparison_record(path_record(@"valueForKey:", owner, @"name"), equal, text)),
        parsed(@"owner.name == 'm'"));

    XCTAssertEqualObjects(
        from_tree(NSPredicate.class,
                  comparison_record(path_record(@"valueForKey:", variable, @"a"), equal, null)),
        parsed(@"$v.a == nil"));

    ASSERT_REFUSED("missing or invalid",
                   comparison_record(record(@"NSSubqueryExpression", @{}), equal, null));
    ASSERT_REFUSED("missing or invalid", comparison_record(owner, changed(equal, @"NSOptions", @16), null));
    for (NSNumber *type in @[ @-1, @8, @11, @19, @21 ])
        ASSERT_REFUSED("missing or invalid", changed(null, @"NSExpressionType", type));
    ASSERT_REFUSED("missing or invalid",
                   comparison_record(owner, changed(equal, @"NSOperatorType", @11), null));
    ASSERT_REFUSED("missing or invalid",
                   comparison_record(owner, equal, changed(null, @"NSExpressionType", @13)));
    ASSERT_REFUSED("missing or invalid", comparison_record(owner, equal, nil));
    ASSERT_REFUSED(
        "missing or not allowed",
        comparison_record(owner, equal, changed(null, @"NSConstantValueClassName", to(@"Missing"))));
    ASSERT_REFUSED("class (NSEqualityPredicateOperator)", equal);
}

- (void)testCompounds {
    NSDictionary *fields = record(@"NSCompoundPredicate", @{
        @"NSCompoundPredicateType" : @2,
        @"NSSubpredicates" : to(
            array_record(@"NSArray", @[ record(@"NSTruePredicate", @{}), record(@"NSFalsePredicate", @{}) ]))
    });
    ASSERT_FIELDS(parsed(@"TRUEPREDICATE OR FALSEPREDICATE"), fields);
    ASSERT_REFUSED("missing or invalid", changed(fields, @"NSCompoundPredicateType", @3));
    ASSERT_REFUSED("missing or invalid",
                   changed(fields, @"NSSubpredicates", to(array_record(@"NSArray", @[ @1 ]))));
    ASSERT_REFUSED("missing or invalid", record(@"NSBlockPredicate", @{}));
    ASSERT_RAISES(NSInvalidArgumentException, "cannot encode a block",
                  tree_of([NSPredicate predicateWithBlock:^BOOL(id object, id bindings) {
                      return YES;
                  }]));
}

- (void)testEveryOperatorComesBack {
    for (NSString *relation in [@"< <= > >= == != BETWEEN IN CONTAINS BEGINSWITH ENDSWITH LIKE MATCHES"
             componentsSeparatedByString:@" "])
        for (NSString *form in @[ @"SELF %@ {1, a, $b}", @"ALL a %@[cd] 'x' AND NOT ANY b %@[n] 2.5" ]) {
            NSPredicate *predicate = parsed([form stringByReplacingOccurrencesOfString:@"%@"
                                                                            withString:relation]);
            XCTAssertEqualObjects(secure_copy(predicate), predicate);
        }
    NSPredicate *constants = [NSPredicate
        predicateWithFormat:@"a IN %@", [NSSet setWithObjects:NSDate.date, NSUUID.UUID, NSNull.null, nil]];
    XCTAssertEqualObjects(secure_copy(constants), constants);
    NSPredicate *of_class = [NSPredicate predicateWithFormat:@"class == %@", NSScanner.class];
    XCTAssertEqualObjects(from_tree(NSObject.class, tree_of(of_class)), of_class);
    ASSERT_ERROR((NSError *)secure_copy(of_class), 4864, "missing or not allowed");
}

- (void)testASecurePredicateNeedsPermission {
    for (NSString *format in @[ @"length > $n", @"NOT (length <= $n OR length == 0)" ]) {
        NSPredicate *predicate = secure_copy(parsed(format));
        ASSERT_RAISES(NSInternalInconsistencyException, "allowEvaluation",
                      [[predicate predicateWithSubstitutionVariables:@{@"n" : @1}] evaluateWithObject:@"ab"]);
        [predicate allowEvaluation];
        XCTAssert([predicate evaluateWithObject:@"ab" substitutionVariables:@{@"n" : @1}]);
    }
    XCTAssert([[NSKeyedUnarchiver unarchiveObjectWithData:archive_of_tree(tree_of(parsed(@"SELF > 1")))]
        evaluateWithObject:@2]);
}

@end
