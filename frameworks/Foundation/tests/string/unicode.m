// Encodings, case, order and numbers beyond ASCII. The user of these tests is Turkish.
// modes: -O0
// env: LC_ALL=tr_TR.UTF-8
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

#define DECODED(literal, number)                                                                             \
    [[NSString alloc] initWithBytes:(literal) length:sizeof(literal) - 1 encoding:(number)]

static const NSStringEncoding legacy_encodings[] = {
    NSASCIIStringEncoding,         NSJapaneseEUCStringEncoding,   NSISOLatin1StringEncoding,
    NSShiftJISStringEncoding,      NSISOLatin2StringEncoding,     NSWindowsCP1250StringEncoding,
    NSWindowsCP1251StringEncoding, NSWindowsCP1252StringEncoding, NSWindowsCP1253StringEncoding,
    NSWindowsCP1254StringEncoding, NSMacOSRomanStringEncoding,    NSISO2022JPStringEncoding};
enum { LEGACY_COUNT = sizeof legacy_encodings / sizeof *legacy_encodings };

static NSString *hex_of(NSString *string, NSStringEncoding encoding, BOOL is_lossy) {
    return [string dataUsingEncoding:encoding allowLossyConversion:is_lossy].debugDescription;
}

static NSString *repeated(NSString *text, NSUInteger count) {
    return [@"" stringByPaddingToLength:count * text.length withString:text startingAtIndex:0];
}

static NSLocale *locale_of(NSString *identifier) { return [NSLocale localeWithLocaleIdentifier:identifier]; }

static NSRange find(NSString *text, NSString *sought, NSStringCompareOptions options, NSString *locale) {
    return [text rangeOfString:sought options:options range:NSMakeRange(0, text.length)
                        locale:locale_of(locale)];
}

static NSComparisonResult collate(NSString *first, NSString *second, NSStringCompareOptions options) {
    return [first compare:second options:options range:NSMakeRange(0, first.length) locale:locale_of(@"en")];
}

static NSString *random_text(size_t limit) {
    static NSString *const parts[] = {
        @"a", @"A", @"e",  @"\u00e9", @"\u0301", @"\u0323", @"ß", @"s",          @"\uFE0F",    @"Ａ",
        @"ｶ", @"ﾞ", @"ガ", @"가",     @"\u11a8", @"😀",      @"😁", @"\U0001d165", @"\U0001d16d"};
    NSMutableString *text = [NSMutableString string];
    for (size_t count = random_below(limit); count > 0; count--) [text appendString:RANDOM_ITEM(parts)];
    return text;
}

@interface Encodings : XCTestCase
@end

@implementation Encodings

- (void)testInvisibleCharactersAreNotDropped {
    for (size_t i = 0; i < LEGACY_COUNT; i++)
        for (NSString *text in @[ @"a\u200Db", @"a\uFEFFb", @"a\u2060b", @"a\U000E0041b", @"a\u115Fb" ]) {
            NSStringEncoding encoding = legacy_encodings[i];
            XCTAssertFalse([text canBeConvertedToEncoding:encoding], @"%@ in %lu", text, encoding);
            XCTAssert([text cStringUsingEncoding:encoding] == NULL);
            ASSERT_TEXT(hex_of(text, encoding, YES), "<613f62>");
        }
}

// Whatever a lossless conversion writes reads back as the same text.
- (void)testLosslessConversionsComeBack {
    static const NSRange blocks[] = {{0, 0x250},  {0x2000, 0x140}, {0x3000, 0x40},
                                     {0xe000, 2}, {0xfe00, 0x20},  {0xff00, 0xa0}};
    for (size_t i = 0; i < LEGACY_COUNT; i++)
        for (size_t j = 0; j < sizeof blocks / sizeof *blocks; j++)
            for (NSUInteger unit = blocks[j].location; unit < NSMaxRange(blocks[j]); unit++)
                @autoreleasepool {
                    NSStringEncoding encoding = legacy_encodings[i];
                    NSString *text = [NSString stringWithFormat:@"%C", (unichar)unit];
                    NSData *data = [text dataUsingEncoding:encoding];
                    if (data)
                        XCTAssertEqualObjects([[NSString alloc] initWithData:data encoding:encoding], text,
                                              @"U+%lx in %lu", unit, encoding);
                    if (unit < 0x80 && encoding != NSISO2022JPStringEncoding)
                        XCTAssertEqualObjects(data, [NSData dataWithBytes:&(char){(char)unit} length:1]);
                }
}

- (void)testControlsBesideJapanese {
    ASSERT_TEXT(hex_of(@"\x7f\x1c日\x1a", NSShiftJISStringEncoding, NO), "<7f1c93fa 1a>");
    ASSERT_TEXT(DECODED("\x7f\x1c\x93\xfa\x1a", NSShiftJISStringEncoding), "\x7f\x1c日\x1a");
    XCTAssertNil(DECODED("\x93\x7f", NSShiftJISStringEncoding));
}

// The result is the encoding's number, a tilde if bytes were replaced, and the text.
static NSString *guess(NSString *text, NSStringEncoding encoding, NSDictionary *options) {
    NSString *converted;
    BOOL wasLossy;
    encoding = [NSString stringEncodingForData:[text dataUsingEncoding:encoding] encodingOptions:options
                               convertedString:&converted
                           usedLossyConversion:&wasLossy];
    return [NSString stringWithFormat:@"%lu%s %@", encoding, wasLossy ? "~" : "", converted];
}

- (void)testGuessingAnEncoding {
    ASSERT_TEXT(guess(@"", NSUTF8StringEncoding, nil), "1 ");
    ASSERT_TEXT(guess(@"né", NSUTF8StringEncoding, nil), "4 né");
    ASSERT_TEXT(guess(@"né", NSUTF16StringEncoding, nil), "10 né");
    NSString *japanese = @"これは日本語の文章です。文字コードを調べてください。";
    for (NSNumber *encoding in
         @[ @(NSShiftJISStringEncoding), @(NSJapaneseEUCStringEncoding), @(NSISO2022JPStringEncoding) ])
        XCTAssertEqualObjects(guess(japanese, encoding.unsignedIntegerValue,
                                    @{NSStringEncodingDetectionLikelyLanguageKey : @"ja"}),
                              ([NSString stringWithFormat:@"%@ %@", encoding, japanese]));
    ASSERT_TEXT(guess(@"the café is closed for the rest of the day", NSISOLatin1StringEncoding,
                      @{NSStringEncodingDetectionFromWindowsKey : @YES}),
                "12 the café is closed for the rest of the day");
    ASSERT_TEXT(
        guess(@"a", NSUTF8StringEncoding, @{NSStringEncodingDetectionDisallowedEncodingsKey : @[ @1 ]}),
        "4 a");

    NSMutableDictionary *options = [NSMutableDictionary dictionary];
    options[NSStringEncodingDetectionSuggestedEncodingsKey] =
        @[ @(NSUTF8StringEncoding), @(NSMacOSRomanStringEncoding) ];
    ASSERT_TEXT(guess(@"né", NSMacOSRomanStringEncoding, options), "30 né");
    options[NSStringEncodingDetectionSuggestedEncodingsKey] = @[ @(NSUTF8StringEncoding) ];
    options[NSStringEncodingDetectionUseOnlySuggestedEncodingsKey] = @YES;
    options[NSStringEncodingDetectionLossySubstitutionKey] = @"??";
    ASSERT_TEXT(guess(@"été là é", NSISOLatin1StringEncoding, options), "4~ ??t?? l?? ??");
    options[NSStringEncodingDetectionAllowLossyKey] = @NO;
    ASSERT_TEXT(guess(@"été", NSISOLatin1StringEncoding, options), "0 (null)");
}

- (void)testWesternEncodings {
    XCTAssertNil(DECODED("a\x81", NSWindowsCP1252StringEncoding));
    ASSERT_TEXT(DECODED("\xef\xbb\xbf", NSASCIIStringEncoding), "ï»¿");
    ASSERT_TEXT(hex_of(@"e\u0301", NSISOLatin1StringEncoding, NO), "<e9>");
    XCTAssertNil(hex_of(@"s\u030c", NSISOLatin1StringEncoding, NO));
    ASSERT_TEXT(hex_of(@"s\u030c", NSWindowsCP1252StringEncoding, NO), "<9a>");
    ASSERT_TEXT(hex_of(@"e\u0301\u00e9", NSASCIIStringEncoding, YES), "<6565>");
    UInt8 bytes[2];
    XCTAssertEqual(CFStringGetBytes(CFSTR("a你"), CFRangeMake(0, 2), kCFStringEncodingASCII, 0xff, false,
                                    bytes, 2, NULL),
                   2);
    XCTAssertEqual(bytes[1], 0xff);
}

- (void)testUTF16HoldsEveryString {
    NSString *half = [@"😀" substringToIndex:1];
    ASSERT_TEXT(hex_of(half, NSUTF16StringEncoding, NO), "<fffe3dd8>");
    XCTAssertEqualObjects(DECODED("\xd8\x3d", NSUTF16StringEncoding), half);
    XCTAssertEqualObjects(DECODED("\xff\xfe", NSUTF16LittleEndianStringEncoding), @"\uFEFF");
    XCTAssertNil(hex_of(half, NSUTF32StringEncoding, NO));
    ASSERT_TEXT(DECODED("\xff\xfe\0\0z\0\0\0\n", NSUTF32StringEncoding), "z");
}

- (void)testNonLossyASCII {
    ASSERT_STRING([@"\x02\x7f\t\r\n~" cStringUsingEncoding:NSNonLossyASCIIStringEncoding],
                  "\\002\\177\t\r\n~");
    ASSERT_TEXT(DECODED("\\U4F601\\1011", NSNonLossyASCIIStringEncoding), "你1A1");
    for (NSString *bad in @[ @"\\n", @"\\x41", @"\\\"", @"\\", @"\\12", @"\\u{41}", @"é" ])
        XCTAssertNil([NSString stringWithCString:bad.UTF8String encoding:NSNonLossyASCIIStringEncoding],
                     @"%@", bad);
}

- (void)testPropertiesOfEncodings {
    XCTAssertEqual(@"a".smallestEncoding, NSASCIIStringEncoding);
    XCTAssertEqual(@"é".smallestEncoding, NSMacOSRomanStringEncoding);
    XCTAssertEqual(@"你".smallestEncoding, NSUnicodeStringEncoding);
    ASSERT_TEXT([NSString localizedNameOfStringEncoding:NSString.defaultCStringEncoding], "Unicode (UTF-8)");
    NSStringEncoding encodings[] = {NSUTF8StringEncoding,      NSUTF32StringEncoding,
                                    NSShiftJISStringEncoding,  NSJapaneseEUCStringEncoding,
                                    NSISO2022JPStringEncoding, NSNonLossyASCIIStringEncoding};
    for (size_t i = 0; i < sizeof encodings / sizeof *encodings; i++)
        XCTAssertGreaterThanOrEqual([@"日" maximumLengthOfBytesUsingEncoding:encodings[i]],
                                    [@"日" lengthOfBytesUsingEncoding:encodings[i]]);
}

@end

@interface CaseAndOrder : XCTestCase
@end

@implementation CaseAndOrder

- (void)testCapitalsUseTheFullMappings {
    ASSERT_TEXT(@"ﬂAT ßO ǆAK ŉ".capitalizedString, "Flat Sso ǅak ʼN");
    ASSERT_TEXT(@"ΣΟΦΟΣ ΟΣΟ Σ".capitalizedString, "Σοφος Οσο Σ");
    ASSERT_TEXT(@"'tIS 2nd aİ 𐐨𐐀".capitalizedString, "'Tis 2Nd Ai\u0307 𐐀𐐨");
    ASSERT_TEXT([@"ijssel" capitalizedStringWithLocale:locale_of(@"nl")], "IJssel");
    for (int i = 0; i < 300; i++) {
        char ascii[12] = "";
        for (size_t j = 0; j < sizeof ascii - 1; j++) ascii[j] = "aZ '.1_^"[random_below(8)];
        XCTAssertEqualObjects(@(ascii).capitalizedString,
                              [@(ascii) capitalizedStringWithLocale:locale_of(@"en")]);
    }
}

- (void)testALocaleDecidesWhichLettersDifferInCase {
    ASSERT_RANGE(find(@"I ı İ i", @"i", NSCaseInsensitiveSearch, @"en"), 0, 1);
    ASSERT_RANGE(find(@"I ı İ i", @"i", NSCaseInsensitiveSearch, @"tr"), 4, 1);
    ASSERT_RANGE(find(@"i I", @"ı", NSCaseInsensitiveSearch, @"az_Latn_AZ"), 2, 1);
    ASSERT_RANGE(find(@"I I\u0307", @"i", NSCaseInsensitiveSearch, @"tr"), 2, 2);
    ASSERT_RANGE(find(@"I", @"ı", 0, @"tr"), NSNotFound, 0);
    ASSERT_TEXT([@"Iİ" stringByFoldingWithOptions:NSCaseInsensitiveSearch locale:locale_of(@"tr")], "ıi");
    ASSERT_TEXT([@"I" stringByFoldingWithOptions:NSCaseInsensitiveSearch locale:locale_of(@"trv")], "i");
}

- (void)testLocalizedMethodsUseTheCurrentLocale {
    XCTAssert([@"ILIK" localizedCaseInsensitiveContainsString:@"ılık"]);
    XCTAssertFalse([@"ILIK" localizedStandardContainsString:@"ilik"]);
    ASSERT_RANGE([@"Iİ" localizedStandardRangeOfString:@"i"], 1, 1);
    ASSERT_TEXT(@"izmir".localizedCapitalizedString, "İzmir");
    ASSERT_TEXT(@"I".localizedLowercaseString, "ı");
    XCTAssertEqual([@"ı" localizedCaseInsensitiveCompare:@"I"], NSOrderedSame);
    XCTAssertEqual(
        CFStringFind(CFSTR("Ii"), CFSTR("i"), kCFCompareCaseInsensitive | kCFCompareLocalized).location, 1);
    XCTAssertEqual(CFStringFind(CFSTR("Ii"), CFSTR("i"), kCFCompareCaseInsensitive).location, 0);
}

// A comparison folds a piece at a time. It must agree with folding both strings whole.
- (void)testOrderIsThatOfTheFoldedStrings {
    for (int i = 0; i < 3000; i++) @autoreleasepool {
            NSStringCompareOptions options = random_below(2) * NSCaseInsensitiveSearch |
                                             random_below(2) * NSDiacriticInsensitiveSearch |
                                             random_below(2) * NSWidthInsensitiveSearch;
            NSString *start = random_text(i % 10 ? 4 : 250);
            NSString *first = [start stringByAppendingString:random_text(3)];
            NSString *second = [i % 2 ? start : start.decomposedStringWithCanonicalMapping
                stringByAppendingString:random_text(3)];
            NSString *one =
                [first stringByFoldingWithOptions:options locale:nil].decomposedStringWithCanonicalMapping;
            NSString *other =
                [second stringByFoldingWithOptions:options locale:nil].decomposedStringWithCanonicalMapping;
            XCTAssertEqual([first compare:second options:options],
                           [one compare:other options:NSLiteralSearch], @"%@ and %@ with %lu", first, second,
                           options);
        }
    XCTAssertEqual([repeated(@"\u1fb7", 200) caseInsensitiveCompare:repeated(@"\u0391\u0345\u0342", 200)],
                   NSOrderedSame);
}

- (void)testNumbersInOrder {
    XCTAssertEqual([@"é12" compare:@"é103" options:NSNumericSearch], NSOrderedAscending);
    XCTAssertEqual([@"é007b" compare:@"É7A" options:NSNumericSearch | NSCaseInsensitiveSearch],
                   NSOrderedDescending);
    XCTAssertEqual([@"１０" compare:@"9" options:NSNumericSearch | NSWidthInsensitiveSearch],
                   NSOrderedDescending);
    XCTAssertEqual([@"v1005" compare:@"v109" options:NSNumericSearch], NSOrderedDescending);
    XCTAssertEqual([@"0" compare:@"00" options:NSNumericSearch], NSOrderedSame);
    XCTAssertEqual(collate(@"Ａ", @"A", NSWidthInsensitiveSearch), NSOrderedSame);
    XCTAssertEqual(collate(@"ａｶﾞ", @"Aガ", NSWidthInsensitiveSearch | NSCaseInsensitiveSearch),
                   NSOrderedSame);
}

- (void)testLongRunsOfMarksAreSortedStably {
    NSString *mixed =
        [NSString stringWithFormat:@"\u00e9%@ｶﾞ", repeated(@"\u0300\U0001d165\u0323\u0301", 300)];
    NSString *sorted = [NSString stringWithFormat:@"e%@%@\u0301%@ｶﾞ", repeated(@"\U0001d165", 300),
                                                  repeated(@"\u0323", 300), repeated(@"\u0300\u0301", 300)];
    XCTAssertEqualObjects(mixed.decomposedStringWithCanonicalMapping, sorted);
    XCTAssert([mixed.precomposedStringWithCompatibilityMapping hasPrefix:@"\u1eb9\U0001d165"]);
    XCTAssert([mixed.precomposedStringWithCompatibilityMapping hasSuffix:@"\u0301ガ"]);
    XCTAssertEqual([mixed compare:sorted], NSOrderedSame);
    XCTAssertEqual(collate(mixed, sorted, 0), NSOrderedSame);
    ASSERT_RANGE([mixed rangeOfString:sorted], 0, mixed.length);
}

@end

@interface Numbers : XCTestCase
@end

@implementation Numbers

- (void)testSpaceMayFollowASign {
    XCTAssertEqual(@" - 12".intValue, -12);
    XCTAssertEqual(@"-\t1.5".doubleValue, -1.5);
    XCTAssertEqual(@"- -1".doubleValue, 0);
    NSScanner *scanner = [NSScanner scannerWithString:@"-\n4 + 5 - .5 - 0x1p1 - x"];
    int integer;
    unsigned long long large;
    double real;
    float small;
    XCTAssertFalse([scanner scanUnsignedLongLong:&large]);
    XCTAssert([scanner scanInt:&integer] && integer == -4);
    XCTAssert([scanner scanUnsignedLongLong:&large] && large == 5);
    XCTAssert([scanner scanDouble:&real] && real == -0.5);
    XCTAssert([scanner scanHexFloat:&small] && small == -2);
    XCTAssertFalse([scanner scanInt:NULL] || [scanner scanDouble:NULL]);
    XCTAssertEqual(scanner.scanLocation, 20);
    scanner = [NSScanner scannerWithString:@"- 4"];
    scanner.charactersToBeSkipped = nil;
    XCTAssertFalse([scanner scanInt:NULL] || [scanner scanDouble:NULL]);
}

- (void)testIntegersInOtherScripts {
    XCTAssertEqual(@"１２個".intValue, 12);
    NSInteger integer;
    XCTAssert([[NSScanner scannerWithString:@"-٤٢"] scanInteger:&integer] && integer == -42);
}

- (void)testALocalizedScanner {
    double real;
    XCTAssert([[NSScanner localizedScannerWithString:@"2,5"] scanDouble:&real] && real == 2.5);
}

- (void)testGuessingTakesUnusedWindowsBytesAsLoss {
    NSDictionary *options = @{
        NSStringEncodingDetectionSuggestedEncodingsKey : @[ @(NSWindowsCP1252StringEncoding) ],
        NSStringEncodingDetectionUseOnlySuggestedEncodingsKey : @YES
    };
    NSString *text;
    BOOL wasLossy;
    [NSString stringEncodingForData:[NSData dataWithBytes:"\x80\x90z" length:3] encodingOptions:options
                    convertedString:&text
                usedLossyConversion:&wasLossy];
    XCTAssertEqualObjects(text, @"€\uFFFDz");
    XCTAssertTrue(wasLossy);
}

@end
