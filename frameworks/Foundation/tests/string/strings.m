// NSString and NSMutableString, by example.
// flags: -fno-objc-arc
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>
#include <objc/objc-internal.h>

static NSString *from_bytes(const char *bytes, size_t count, NSStringEncoding encoding) {
    return [[[NSString alloc] initWithBytes:bytes length:count encoding:encoding] autorelease];
}

static void try_random_text(void) {
    static const char *const characters[] = {"a", "\r\n", "é", "你", "😀"};
    static const size_t lengths[] = {1, 2, 1, 1, 2};
    char bytes[1024] = "", *end = bytes;
    size_t length = 0;
    for (size_t count = random_below(200); count > 0; count--) {
        size_t choice = random_below(5);
        end = stpcpy(end, characters[choice]);
        length += lengths[choice];
    }
    NSString *string = @(bytes);
    XCTAssertEqual(string.length, length);
    ASSERT_TEXT(string, bytes);
    XCTAssertEqual([string lengthOfBytesUsingEncoding:NSUTF8StringEncoding], end - bytes);
}

static NSString *made(const char *text) {
    NSString *string = [NSString stringWithUTF8String:text];
    ASSERT_TEXT(string, text);
    return string;
}

enum { COUNT = 3000, BUCKETS = 256 };

static int by_value(const void *first, const void *second) {
    NSUInteger a = *(const NSUInteger *)first, b = *(const NSUInteger *)second;
    return (a > b) - (a < b);
}

static void check_family(NSString * (^member)(int)) {
    NSUInteger hashes[COUNT];
    int loads[BUCKETS] = {0};
    for (int i = 0; i < COUNT; i++) {
        @autoreleasepool {
            hashes[i] = member(i).hash;
        }
        XCTAssert(++loads[hashes[i] % BUCKETS] < 3 * COUNT / BUCKETS);
    }
    qsort(hashes, COUNT, sizeof *hashes, by_value);
    for (int i = 1; i < COUNT; i++) XCTAssert(hashes[i] != hashes[i - 1]);
}

@interface Hollow : NSMutableString
@end
@implementation Hollow
@end

static void misuse_any(NSString *abc) {
    ASSERT_RAISES(NSRangeException, "characterAtIndex:]: Range or index out of bounds",
                  [abc characterAtIndex:3]);
    ASSERT_RAISES(NSRangeException, "Index 4 out of bounds; string length 3", [abc substringFromIndex:4]);
    ASSERT_RAISES(NSRangeException, "substringToIndex:", [abc substringToIndex:4]);
    ASSERT_RAISES(NSRangeException, "Range {2, 2} out of bounds", [abc substringWithRange:NSMakeRange(2, 2)]);
    ASSERT_RAISES(NSRangeException, "out of bounds",
                  [abc getCharacters:(unichar[3]){0} range:NSMakeRange(2, NSUIntegerMax)]);
    ASSERT_RAISES(NSInvalidArgumentException, "nil argument", [abc stringByAppendingString:unchecked(nil)]);
    ASSERT_RAISES(NSInvalidArgumentException, "nil argument", [abc hasPrefix:unchecked(nil)]);
    ASSERT_RAISES(NSInvalidArgumentException, "nil argument", [abc containsString:unchecked(nil)]);
    ASSERT_RAISES(NSInvalidArgumentException, "-[__NSCFNumber length]: unrecognized selector",
                  [abc hasSuffix:unchecked(@1)]);
    ASSERT_TEXT(abc, "abc");
}

static NSRange whole(NSString *string) { return NSMakeRange(0, string.length); }

// Each substring, and its enclosing range in brackets if that is more.
static NSArray *pieces(NSString *string, NSStringEnumerationOptions options) {
    NSMutableArray *found = [NSMutableArray array];
    [string enumerateSubstringsInRange:whole(string) options:options usingBlock:^(
                                                                         NSString *piece, NSRange range,
                                                                         NSRange enclosing, BOOL *stop) {
        XCTAssertEqualObjects(piece, [string substringWithRange:range]);
        [found
            addObject:NSEqualRanges(range, enclosing)
                          ? piece
                          : [piece stringByAppendingFormat:@"[%@]", [string substringWithRange:enclosing]]];
    }];
    return found;
}

static NSString *hex_of(NSString *string, NSStringEncoding encoding) {
    return [string dataUsingEncoding:encoding].debugDescription;
}

@interface StringTests : XCTestCase
@end

@implementation StringTests

// Valid bytes survive a round trip, and invalid ones give nil.
- (void)testBytes {
    for (int i = 0; i < 500; i++) try_random_text();
    XCTAssert([[NSString stringWithUTF8String:"你好😀"] isEqual:@"你好😀"]);
    XCTAssertEqual([@"😀" characterAtIndex:1], 0xde00);
    XCTAssert([from_bytes("a\0b", 3, NSUTF8StringEncoding) isEqual:@"a\0b"]);
    XCTAssert([[NSString stringWithUTF8String:"\xef\xbb\xbfmarked"] isEqual:@"marked"]);

    const char *invalid[] = {"\xff", "cut \xe4\xbd", "\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
    for (int i = 0; i < 5; i++) XCTAssert(![NSString stringWithUTF8String:invalid[i]]);
    XCTAssert(![[NSMutableString alloc] initWithUTF8String:"\xff"]);
    XCTAssert(![@"😀" substringToIndex:1].UTF8String);

    ASSERT_TEXT([NSString stringWithCString:"plain" encoding:NSASCIIStringEncoding], "plain");
    ASSERT_TEXT([[[NSString alloc] initWithCString:"\xe9\x80" encoding:NSASCIIStringEncoding] autorelease],
                "é\xc2\x80");
    ASSERT_STRING([@"plain" cStringUsingEncoding:NSASCIIStringEncoding], "plain");
    XCTAssert(![@"é" cStringUsingEncoding:NSASCIIStringEncoding]);
    XCTAssertEqual([@"é" lengthOfBytesUsingEncoding:NSASCIIStringEncoding], 0);
    XCTAssert(!from_bytes("a", 1, 9999));

    NSMutableString *changing = [NSMutableString stringWithString:@"before"];
    const char *bytes = changing.UTF8String;
    [changing setString:@"after"];
    ASSERT_STRING(bytes, "before");
}

// Case and order follow Unicode.
- (void)testCaseAndOrder {
    ASSERT_TEXT(@"@az[`AZ{".uppercaseString, "@AZ[`AZ{");
    ASSERT_TEXT(@"@az[`AZ{".lowercaseString, "@az[`az{");
    ASSERT_TEXT(@"straße".uppercaseString, "STRASSE");
    ASSERT_TEXT(@"ΟΔΟΣ".lowercaseString, "οδος");
    ASSERT_TEXT(@"it's éCOLE first_name".capitalizedString, "It's École First_Name");

    XCTAssertEqual([@"B" compare:@"a"], NSOrderedAscending);
    XCTAssertEqual([@"B" caseInsensitiveCompare:@"a"], NSOrderedDescending);
    XCTAssertEqual([@"ab" caseInsensitiveCompare:@"ABC"], NSOrderedAscending);
    XCTAssertEqual([@"Straße" caseInsensitiveCompare:@"STRASSE"], NSOrderedSame);
    XCTAssertEqual([@"\u00e9" compare:@"e\u0301"], NSOrderedSame);
    XCTAssert(![@"\u00e9" isEqual:@"e\u0301"]);
    XCTAssert(![@"1" isEqual:@1] && ![@"1" isEqual:nil] && ![@"1" isEqualToString:unchecked(nil)]);
}

// Each way of making a string gives the class that it gives on a Mac.
- (void)testClasses {
    ASSERT_CLASS(@"literal", "__NSCFConstantString");
    ASSERT_CLASS(@"字面", "__NSCFConstantString");
    ASSERT_CLASS(made(""), "__NSCFConstantString");
    ASSERT_STRING(class_getName([@"literal" superclass]), "__NSCFString");
    XCTAssertEqual([@"literal" retainCount], NSUIntegerMax);
    ASSERT_CLASS([NSString alloc], "NSPlaceholderString");
    ASSERT_CLASS([NSMutableString alloc], "NSPlaceholderMutableString");
    ASSERT_CLASS([NSMutableString stringWithString:@"a"], "__NSCFString");
    ASSERT_CLASS(made("é"), "__NSCFString");

    // Longer strings are tagged only if they are made of common characters.
    ASSERT_CLASS(made("q~Z{}|!"), "NSTaggedPointerString");
    ASSERT_CLASS(made("abcdefgq"), "__NSCFString");
    ASSERT_CLASS(made("abcdefghi"), "NSTaggedPointerString");
    ASSERT_CLASS(made("abcdefghij"), "__NSCFString");
    ASSERT_CLASS(made("acdefghijkl"), "NSTaggedPointerString");
    ASSERT_CLASS(made("acdefghijklm"), "__NSCFString");
    XCTAssertEqual(_objc_getTaggedPointerTag(made("abc")), OBJC_TAG_NSString);
    XCTAssertEqual(_objc_getTaggedPointerValue(made("abc")), 0x6362613);
    XCTAssertEqual([[[@"abc" mutableCopy] autorelease] copy], made("abc"));

    NSString *heap = made("long enough for the heap");
    XCTAssertEqual([[heap copy] autorelease], heap);
    XCTAssertEqual([NSString stringWithString:heap], heap);
    NSString *samples[] = {@"literal", made("tag"), heap};
    for (int i = 0; i < 3; i++) ASSERT_TEXT([[samples[i] class] stringWithString:@"alike"], "alike");
}

// Strings that differ in one unit, wherever it is, or only in length, get different and well-spread hashes.
- (void)testHashes {
    static unichar zeros[COUNT];
    check_family(^(int i) {
        return [NSString stringWithFormat:@"%d", i];
    });
    check_family(^(int i) {
        return [NSString stringWithFormat:@"%*sx%*s", i, "", COUNT - i, ""];
    });
    check_family(^(int i) {
        return [NSString
            stringWithFormat:@"%*s%C%*s", i % 30, "", (unichar)((i / 30 + 1) << 8), 30 - i % 30, ""];
    });
    check_family(^(int i) {
        return [NSString stringWithCharacters:zeros length:i];
    });
}

// A string gives the decimal number at its start.
- (void)testLeadingNumbers {
    XCTAssertEqual(@" \t-42 apples".intValue, -42);
    XCTAssertEqual(@"\u3000+7个".integerValue, 7);
    XCTAssertEqual(@"apples".intValue, 0);
    XCTAssertEqual(@"3000000000".intValue, INT_MAX);
    XCTAssertEqual(@"-99999999999999999999999".longLongValue, LLONG_MIN);
    XCTAssert(@" 1.5e2元".doubleValue == 150 && @"-.25.5".floatValue == -0.25F);
    XCTAssert(@"0x10".doubleValue == 0 && @"inf".doubleValue == 0 && @"".doubleValue == 0);
    XCTAssert(@"YES".boolValue && @" true".boolValue && @"-007".boolValue);
    XCTAssert(!@"NO".boolValue && !@"00".boolValue && !@"".boolValue);

    for (int i = 0; i < 2000; i++) {
        long long integer = random_integer();
        double real = (double)integer / 977;
        XCTAssertEqual(format_unchecked(@"%lld", integer).longLongValue, integer);
        XCTAssert(format_unchecked(@"%.17g", real).doubleValue == real);
    }
}

// Misusing a string raises what a Mac raises, and leaves it as it was.
- (void)testMisuse {
    NSMutableString *changing = [NSMutableString stringWithString:@"abc"];
    ASSERT_RAISES(NSRangeException, "out of bounds", [changing insertString:@"x" atIndex:4]);
    ASSERT_RAISES(NSRangeException, "out of bounds", [changing deleteCharactersInRange:NSMakeRange(1, 3)]);
    ASSERT_RAISES(NSInvalidArgumentException, "-[__NSCFString appendString:]: nil argument",
                  [changing appendString:unchecked(nil)]);
    NSString *tagged = [changing copy];
    misuse_any(changing);
    misuse_any(tagged);
    misuse_any(@"abc");

    ASSERT_RAISES(NSInvalidArgumentException, "Attempt to mutate immutable object with appendString:",
                  [unchecked(@"abc") appendString:@"d"]);
    ASSERT_RAISES(NSInvalidArgumentException, "-[NSTaggedPointerString setString:]: unrecognized selector",
                  [unchecked(tagged) setString:@"d"]);
    ASSERT_RAISES(NSInvalidArgumentException, "+[NSString stringWithUTF8String:]: NULL cString",
                  [NSString stringWithUTF8String:(const char *)unchecked(nil)]);
    ASSERT_RAISES(NSInvalidArgumentException, "-[NSPlaceholderString initWithString:]: nil argument",
                  [NSString stringWithString:unchecked(nil)]);
    ASSERT_RAISES(NSMallocException, "above the limit of 536870912",
                  [NSString stringWithCharacters:u"a" length:NSUIntegerMax]);
    ASSERT_RAISES(NSMallocException, "above the limit",
                  [[NSString alloc] initWithBytes:"a" length:NSUIntegerMax encoding:NSUTF8StringEncoding]);
    ASSERT_TEXT([NSMutableString stringWithCapacity:NSUIntegerMax], "");

    Hollow *hollow = [[Hollow new] autorelease];
    ASSERT_RAISES(NSInvalidArgumentException, "only defined for abstract class.  Define -[Hollow length]!",
                  [hollow hash]);
    ASSERT_RAISES(NSInvalidArgumentException,
                  "Define -[Hollow initWithCharactersNoCopy:", (void)[hollow initWithString:@"a"]);
}

- (void)testEncodings {
    ASSERT_TEXT(hex_of(@"é", NSISOLatin1StringEncoding), "<e9>");
    ASSERT_TEXT(hex_of(@"é", NSMacOSRomanStringEncoding), "<8e>");
    ASSERT_TEXT(hex_of(@"€", NSWindowsCP1252StringEncoding), "<80>");
    ASSERT_TEXT(hex_of(@"あ", NSShiftJISStringEncoding), "<82a0>");
    ASSERT_TEXT(hex_of(@"あ", NSISO2022JPStringEncoding), "<1b244224 221b2842>");
    ASSERT_TEXT(hex_of(@"a", NSUTF16StringEncoding), "<fffe6100>");
    ASSERT_TEXT(hex_of(@"😀", NSUTF16BigEndianStringEncoding), "<d83dde00>");
    ASSERT_TEXT(hex_of(@"😀", NSUTF32LittleEndianStringEncoding), "<00f60100>");
    XCTAssertNil([@"é" dataUsingEncoding:NSASCIIStringEncoding]);
    ASSERT_TEXT([@"é你" dataUsingEncoding:NSASCIIStringEncoding allowLossyConversion:YES].debugDescription,
                "<653f>");

    const char *escaped = "a\\\\\\351\\ud83d\\ude00";
    ASSERT_STRING([@"a\\é😀" cStringUsingEncoding:NSNonLossyASCIIStringEncoding], escaped);
    ASSERT_TEXT(from_bytes(escaped, strlen(escaped), NSNonLossyASCIIStringEncoding), "a\\é😀");
    XCTAssertNil(from_bytes("\\u12", 4, NSNonLossyASCIIStringEncoding));

    ASSERT_TEXT(from_bytes("\xfe\xff\0a", 4, NSUTF16StringEncoding), "a");
    ASSERT_TEXT(from_bytes("\xff\xfe"
                           "a\0",
                           4, NSUTF16StringEncoding),
                "a");
    ASSERT_TEXT(from_bytes("", 0, NSUTF16StringEncoding), "");
    ASSERT_TEXT(from_bytes("\0a\0", 3, NSUTF16BigEndianStringEncoding), "a");
    XCTAssertNil(from_bytes("\0\x11\0\0", 4, NSUTF32BigEndianStringEncoding));
    XCTAssertNil(from_bytes("\x82", 1, NSShiftJISStringEncoding));

    char bytes[4];
    NSUInteger used;
    NSRange rest;
    XCTAssert([@"aé你" getBytes:bytes maxLength:4 usedLength:&used encoding:NSUTF8StringEncoding options:0
                          range:NSMakeRange(0, 3)
                 remainingRange:&rest]);
    XCTAssertEqual(used, 3);
    ASSERT_RANGE(rest, 2, 1);
    XCTAssertFalse([@"abcd" getCString:bytes maxLength:4 encoding:NSUTF8StringEncoding]);
    XCTAssert([@"abc" getCString:bytes maxLength:4 encoding:NSUTF8StringEncoding]);
    ASSERT_STRING(bytes, "abc");
}

- (void)testCompareOptions {
    XCTAssertEqual([@"a9" compare:@"a10" options:0], NSOrderedDescending);
    XCTAssertEqual([@"a9" compare:@"a10" options:NSNumericSearch], NSOrderedAscending);
    XCTAssertEqual([@"1.10" compare:@"1.9.5" options:NSNumericSearch], NSOrderedDescending);
    XCTAssertEqual([@"99999999999999999999998" compare:@"099999999999999999999999" options:NSNumericSearch],
                   NSOrderedAscending);
    XCTAssertEqual([@"\u00e9" compare:@"e\u0301" options:NSLiteralSearch], NSOrderedDescending);
    XCTAssertEqual([@"Résumé" compare:@"Resume" options:NSDiacriticInsensitiveSearch], NSOrderedSame);
    XCTAssertEqual([@"が" compare:@"か" options:NSDiacriticInsensitiveSearch], NSOrderedDescending);
    XCTAssertEqual([@"Ａｂｶﾞ" compare:@"aBガ" options:NSWidthInsensitiveSearch | NSCaseInsensitiveSearch],
                   NSOrderedSame);
    XCTAssertEqual([@"a" compare:@"A" options:NSCaseInsensitiveSearch | NSForcedOrderingSearch],
                   NSOrderedDescending);
    XCTAssertEqual([@"xabx" compare:@"ab" options:0 range:NSMakeRange(1, 2)], NSOrderedSame);
    ASSERT_RAISES(NSRangeException, "out of bounds", [@"a" compare:@"a" options:0 range:NSMakeRange(1, 1)]);
    ASSERT_TEXT([@"Cafe\u0301s" commonPrefixWithString:@"CAF\u00c9X" options:NSCaseInsensitiveSearch],
                "Cafe\u0301");
}

- (void)testLanguages {
    NSLocale *german = [NSLocale localeWithLocaleIdentifier:@"de"],
             *swedish = [NSLocale localeWithLocaleIdentifier:@"sv"];
    XCTAssertEqual([@"ä" compare:@"z" options:0 range:NSMakeRange(0, 1) locale:german], NSOrderedAscending);
    XCTAssertEqual([@"ä" compare:@"z" options:0 range:NSMakeRange(0, 1) locale:swedish], NSOrderedDescending);
    XCTAssertEqual([@"Ä" compare:@"A" options:NSDiacriticInsensitiveSearch range:NSMakeRange(0, 1)
                          locale:german],
                   NSOrderedSame);
    XCTAssertEqual([@"Ä" compare:@"a" options:NSDiacriticInsensitiveSearch range:NSMakeRange(0, 1)
                          locale:german],
                   NSOrderedDescending);
    XCTAssertEqual([@"b" localizedCompare:@"M"], NSOrderedAscending);
    XCTAssertEqual([@"b" localizedCaseInsensitiveCompare:@"B"], NSOrderedSame);
    NSArray *names = @[ @"m10", @"M9", @"b", @"m9" ];
    ASSERT_ITEMS([names sortedArrayUsingSelector:@selector(localizedStandardCompare:)], "b|m9|M9|m10");

    NSLocale *turkish = [NSLocale localeWithLocaleIdentifier:@"tr_TR"];
    ASSERT_TEXT([@"iI" uppercaseStringWithLocale:turkish], "İI");
    ASSERT_TEXT([@"iI" lowercaseStringWithLocale:turkish], "iı");
    ASSERT_TEXT([@"istanbul ILIK" capitalizedStringWithLocale:turkish], "İstanbul Ilık");
    ASSERT_TEXT(@"aB".localizedUppercaseString, "AB");
    ASSERT_TEXT(([NSString localizedStringWithFormat:@"%d %@", 1, @"a"]), "1 a");
}

- (void)testSearchOptions {
    ASSERT_RANGE([@"cafe\u0301 caf\u00e9" rangeOfString:@"\u00e9"], 3, 2);
    ASSERT_RANGE([@"cafe\u0301 caf\u00e9" rangeOfString:@"\u00e9" options:NSLiteralSearch], 9, 1);
    XCTAssertFalse([@"cafe\u0301" containsString:@"e"]);
    ASSERT_RANGE([@"Die Straße" rangeOfString:@"STRASSE" options:NSCaseInsensitiveSearch], 4, 6);
    ASSERT_RANGE([@"ß" rangeOfString:@"s" options:NSCaseInsensitiveSearch], NSNotFound, 0);
    ASSERT_RANGE([@"각 가" rangeOfString:@"\u1100\u1161"], 2, 1);
    ASSERT_RANGE([@"le CAFÉ" localizedStandardRangeOfString:@"cafe"], 3, 4);
    ASSERT_RANGE([@"abab" rangeOfString:@"ab" options:NSBackwardsSearch range:NSMakeRange(0, 3)], 0, 2);
    ASSERT_RANGE([@"abc" rangeOfString:@"" options:NSCaseInsensitiveSearch], NSNotFound, 0);

    NSCharacterSet *set = [NSCharacterSet characterSetWithCharactersInString:@"b😀"];
    ASSERT_RANGE([@"ab😀c" rangeOfCharacterFromSet:set], 1, 1);
    ASSERT_RANGE([@"ab😀c" rangeOfCharacterFromSet:set options:NSBackwardsSearch], 2, 2);
    ASSERT_RANGE([@"ab😀c" rangeOfCharacterFromSet:set options:NSAnchoredSearch], NSNotFound, 0);
    ASSERT_RANGE([@"ab😀" rangeOfCharacterFromSet:set options:NSAnchoredSearch | NSBackwardsSearch], 2, 2);
    ASSERT_RANGE([@"" rangeOfCharacterFromSet:set], NSNotFound, 0);
}

- (void)testReplacing {
    NSMutableString *text = [NSMutableString stringWithString:@"aaa AAA aaa"];
    XCTAssertEqual([text replaceOccurrencesOfString:@"aa" withString:@"-"
                                            options:NSCaseInsensitiveSearch | NSBackwardsSearch
                                              range:NSMakeRange(0, 7)],
                   2);
    ASSERT_TEXT(text, "a- A- aaa");
    XCTAssertEqual([text replaceOccurrencesOfString:@"a" withString:text options:NSAnchoredSearch
                                              range:whole(text)],
                   1);
    ASSERT_TEXT(text, "a- A- aaa- A- aaa");

    NSStringCompareOptions regular = NSRegularExpressionSearch;
    ASSERT_RANGE([@"ab 12 34" rangeOfString:@"\\d+" options:regular range:NSMakeRange(4, 4)], 4, 1);
    ASSERT_RANGE([@"ab 12" rangeOfString:@"\\d" options:regular | NSAnchoredSearch], NSNotFound, 0);
    ASSERT_RANGE([@"(" rangeOfString:@"(" options:regular], NSNotFound, 0);
    ASSERT_TEXT([@"x A=1 b=2" stringByReplacingOccurrencesOfString:@"([a-z])=(\\d)" withString:@"$2:$1"
                                                           options:regular | NSCaseInsensitiveSearch
                                                             range:NSMakeRange(2, 7)],
                "x 1:A 2:b");
    ASSERT_TEXT([@"(" stringByReplacingOccurrencesOfString:@"(" withString:@"" options:regular
                                                     range:NSMakeRange(0, 1)],
                "(");
}

- (void)testComponentsTrimmingAndPadding {
    ASSERT_ITEMS([@", a, , b, " componentsSeparatedByString:@", "], "|a||b|");
    XCTAssertEqualObjects([@"" componentsSeparatedByString:@","], @[ @"" ]);
    XCTAssertEqualObjects([@"ab" componentsSeparatedByString:@""], @[ @"ab" ]);
    NSCharacterSet *space = NSCharacterSet.whitespaceAndNewlineCharacterSet;
    ASSERT_ITEMS([@"a b\r\n你\u3000" componentsSeparatedByCharactersInSet:space], "a|b||你|");
    ASSERT_TEXT([@"\t a b\u00a0\n" stringByTrimmingCharactersInSet:space], "a b");
    ASSERT_TEXT([@"  " stringByTrimmingCharactersInSet:space], "");
    ASSERT_TEXT([@"abc" stringByPaddingToLength:9 withString:@". " startingAtIndex:1], "abc . . .");
    ASSERT_TEXT([@"abc" stringByPaddingToLength:2 withString:@"" startingAtIndex:0], "ab");
    ASSERT_RAISES(NSInvalidArgumentException, "padIndex",
                  [@"" stringByPaddingToLength:1 withString:@"" startingAtIndex:0]);
    ASSERT_RAISES(NSMallocException, "limit",
                  [@"" stringByPaddingToLength:NSUIntegerMax withString:@"a" startingAtIndex:0]);
}

- (void)testLines {
    NSString *text = @"a\r\nb\u2028c\n\nd";
    ASSERT_ITEMS(pieces(text, NSStringEnumerationByLines), "a[a\r\n]|b[b\u2028]|c[c\n]|[\n]|d");
    ASSERT_ITEMS(pieces(text, NSStringEnumerationByParagraphs | NSStringEnumerationReverse),
                 "d|[\n]|b\u2028c[b\u2028c\n]|a[a\r\n]");
    ASSERT_RANGE([text lineRangeForRange:NSMakeRange(2, 0)], 0, 3);
    ASSERT_RANGE([text lineRangeForRange:NSMakeRange(0, 4)], 0, 5);
    ASSERT_RANGE([text paragraphRangeForRange:NSMakeRange(3, 1)], 3, 4);
    ASSERT_RANGE([@"a\n" lineRangeForRange:NSMakeRange(2, 0)], 2, 0);
    NSUInteger end, contents_end;
    [text getLineStart:NULL end:&end contentsEnd:&contents_end forRange:NSMakeRange(0, 3)];
    XCTAssert(contents_end == 1 && end == 3);
    [text getParagraphStart:NULL end:&end contentsEnd:&contents_end forRange:NSMakeRange(3, 0)];
    XCTAssert(contents_end == 6 && end == 7);
    NSMutableArray *lines = [NSMutableArray array];
    [text enumerateLinesUsingBlock:^(NSString *line, BOOL *stop) {
        [lines addObject:line];
        *stop = lines.count == 2;
    }];
    ASSERT_ITEMS(lines, "a|b");
}

- (void)testCharactersWordsAndSentences {
    NSString *text = @"ae\u0301👩‍👩‍👧🇯🇵🇫🇷";
    ASSERT_ITEMS(pieces(text, NSStringEnumerationByComposedCharacterSequences),
                 "a|e\u0301|👩‍👩‍👧|🇯🇵|🇫🇷");
    ASSERT_RANGE([text rangeOfComposedCharacterSequenceAtIndex:6], 3, 8);
    ASSERT_RANGE([text rangeOfComposedCharacterSequencesForRange:NSMakeRange(2, 10)], 1, 14);
    ASSERT_RAISES(NSInvalidArgumentException, "index 1 is invalid",
                  [@"a" rangeOfComposedCharacterSequenceAtIndex:1]);
    ASSERT_ITEMS(pieces(@" It's 3.5, ok", NSStringEnumerationByWords), "It's[ It's ]|3.5[3.5, ]|ok");
    ASSERT_ITEMS(pieces(@"Go. Stop? No", NSStringEnumerationBySentences), "Go. |Stop? |No");
    XCTAssertEqual(
        pieces(@"", NSStringEnumerationByWords).count + pieces(@"?", NSStringEnumerationByWords).count, 0);

    NSMutableString *changing = [NSMutableString stringWithString:@"a bb ccc"];
    [changing enumerateSubstringsInRange:NSMakeRange(2, 6) options:NSStringEnumerationByWords
                              usingBlock:^(NSString *word, NSRange range, NSRange enclosing, BOOL *stop) {
                                  [changing replaceCharactersInRange:range
                                                          withString:@(word.length).stringValue];
                              }];
    ASSERT_TEXT(changing, "a 2 3");
}

- (void)testNormalFormsAndTransforms {
    ASSERT_TEXT(@"\u00e9ﬁ".decomposedStringWithCanonicalMapping, "e\u0301ﬁ");
    ASSERT_TEXT(@"e\u0301ﬁ".precomposedStringWithCanonicalMapping, "\u00e9ﬁ");
    ASSERT_TEXT(@"\u00e9ﬁ".decomposedStringWithCompatibilityMapping, "e\u0301fi");
    ASSERT_TEXT(@"e\u0301ﬁ".precomposedStringWithCompatibilityMapping, "\u00e9fi");
    XCTAssertEqual([@"" stringByPaddingToLength:999 withString:@"\u00e9" startingAtIndex:0]
                       .decomposedStringWithCanonicalMapping.length,
                   1998);
    ASSERT_TEXT([@"Crème Ａが"
                    stringByFoldingWithOptions:NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch |
                                               NSWidthInsensitiveSearch
                                        locale:nil],
                "creme aが");

    ASSERT_TEXT([@"你好" stringByApplyingTransform:NSStringTransformMandarinToLatin reverse:NO], "nǐ hǎo");
    ASSERT_TEXT([@"nǐ\r\nhǎo" stringByApplyingTransform:NSStringTransformStripDiacritics reverse:NO],
                "ni\r\nhao");
    ASSERT_TEXT([@"да" stringByApplyingTransform:NSStringTransformLatinToCyrillic reverse:YES], "da");
    NSString *many = [@"" stringByPaddingToLength:200 withString:@"aé" startingAtIndex:0];
    XCTAssertEqualObjects([many stringByApplyingTransform:NSStringTransformToXMLHex reverse:NO],
                          [many stringByReplacingOccurrencesOfString:@"é" withString:@"&#xE9;"]);
    XCTAssertNil([@"a" stringByApplyingTransform:@"Nothing-Known" reverse:NO]);
}

@end
