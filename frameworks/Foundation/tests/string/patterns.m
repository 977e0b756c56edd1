// Character sets, scanners, regular expressions and attributed strings.
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

@interface Vowels : NSCharacterSet
@end
@implementation Vowels
- (BOOL)characterIsMember:(unichar)character {
    return character == 'a' || character == 'e';
}
@end

static NSRegularExpression *expression_of(NSString *pattern) {
    return [NSRegularExpression regularExpressionWithPattern:pattern options:0 error:NULL];
}

static NSArray *matches(NSString *pattern, NSString *text, NSMatchingOptions options, NSRange range) {
    NSMutableArray *found = [NSMutableArray array];
    for (NSTextCheckingResult *match in [expression_of(pattern) matchesInString:text options:options
                                                                          range:range])
        [found addObject:[text substringWithRange:match.range]];
    return found;
}

static NSString *replaced(NSString *pattern, NSString *text, NSString *template) {
    return [expression_of(pattern) stringByReplacingMatchesInString:text options:0
                                                              range:NSMakeRange(0, text.length)
                                                       withTemplate:template];
}

static NSString *repeated(NSString *part, NSUInteger count) {
    return [@"" stringByPaddingToLength:part.length * count withString:part startingAtIndex:0];
}

@interface PatternTests : XCTestCase
@end

@implementation PatternTests

- (void)testStandardSets {
    NSDictionary<NSString *, NSString *> *members = @{
        @"control" : @"\t\u200d",
        @"whitespace" : @" \t\u3000",
        @"newline" : @"\r\n\u2029",
        @"whitespaceAndNewline" : @" \n",
        @"decimalDigit" : @"0٣",
        @"letter" : @"a你\u0301",
        @"lowercaseLetter" : @"aß",
        @"uppercaseLetter" : @"Aǅ",
        @"capitalizedLetter" : @"ǅ",
        @"nonBase" : @"\u0301",
        @"alphanumeric" : @"a1½",
        @"punctuation" : @"!。",
        @"symbol" : @"+😀",
        @"illegal" : @"\U0010ffff",
        @"decomposable" : @"\u00e9"
    };
    for (NSString *name in members) {
        NSCharacterSet *set = [NSCharacterSet valueForKey:[name stringByAppendingString:@"CharacterSet"]];
        XCTAssertEqualObjects([members[name] stringByTrimmingCharactersInSet:set], @"", @"%@", name);
        XCTAssertFalse([set characterIsMember:0xe000], @"%@", name);
    }
    NSMutableCharacterSet *changing = [NSMutableCharacterSet newlineCharacterSet];
    [changing addCharactersInString:@"x😀"];
    XCTAssertFalse([NSCharacterSet.newlineCharacterSet characterIsMember:'x']);
    XCTAssert([changing hasMemberInPlane:1] && ![changing hasMemberInPlane:2]);
    XCTAssertEqualObjects([NSCharacterSet characterSetWithBitmapRepresentation:changing.bitmapRepresentation],
                          changing);
    ASSERT_RAISES(NSRangeException, "outside Unicode",
                  [changing addCharactersInRange:NSMakeRange(0x10ffff, 2)]);
}

- (void)testSetSubclass {
    ASSERT_TEXT([@"eagle" stringByTrimmingCharactersInSet:[Vowels new]], "gl");
    XCTAssertEqualObjects([[Vowels new] mutableCopy],
                          [NSCharacterSet characterSetWithCharactersInString:@"ea"]);
}

- (void)testScanningText {
    NSScanner *scanner = [NSScanner scannerWithString:@" NAME = tom 猫;\r\n rest "];
    NSString *found;
    XCTAssertFalse([scanner scanString:@"=" intoString:NULL]);
    XCTAssertEqual(scanner.scanLocation, 0);
    XCTAssert([scanner scanString:@"name" intoString:&found] && [found isEqual:@"NAME"]);
    XCTAssertFalse([scanner scanUpToString:@"=" intoString:NULL]);
    XCTAssert([scanner scanCharactersFromSet:NSCharacterSet.symbolCharacterSet intoString:NULL]);
    XCTAssert([scanner scanUpToCharactersFromSet:NSCharacterSet.punctuationCharacterSet intoString:&found]);
    ASSERT_TEXT(found, "tom 猫");
    scanner.scanLocation++;
    scanner.caseSensitive = YES;
    XCTAssertFalse([scanner scanString:@"REST" intoString:NULL]);
    XCTAssert([[scanner copy] scanUpToString:@"none" intoString:&found] && [found isEqual:@"rest "]);
    XCTAssert([scanner scanString:@"rest" intoString:NULL] && scanner.isAtEnd);
    scanner.charactersToBeSkipped = nil;
    XCTAssertFalse(scanner.isAtEnd);
    ASSERT_RAISES(NSRangeException, "out of bounds", scanner.scanLocation = 99);
}

- (void)testScanningNumbers {
    NSScanner *scanner = [NSScanner
        scannerWithString:@"-3000000000 18446744073709551615 0xFF 123456789abcdef012 .5e1 0x1.8p1 0.1 2e -."];
    int integer;
    unsigned bits;
    unsigned long long large;
    double real;
    NSDecimal decimal;
    XCTAssert([scanner scanInt:&integer] && integer == INT_MIN);
    XCTAssert([scanner scanUnsignedLongLong:&large] && large == ULLONG_MAX);
    XCTAssert([scanner scanHexInt:&bits] && bits == 255);
    XCTAssert([scanner scanHexLongLong:&large] && large == ULLONG_MAX);
    XCTAssert([scanner scanDouble:&real] && real == 5);
    XCTAssert([scanner scanHexDouble:&real] && real == 3);
    XCTAssert([scanner scanDecimal:&decimal]);
    ASSERT_TEXT([NSDecimalNumber decimalNumberWithDecimal:decimal].stringValue, "0.1");
    XCTAssert([scanner scanFloat:NULL] && [scanner scanString:@"e" intoString:NULL]);
    XCTAssertFalse([scanner scanDouble:&real] || [scanner scanInteger:NULL] || [scanner scanHexInt:NULL]);

    scanner = [NSScanner scannerWithString:@"1,5"];
    scanner.locale = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
    XCTAssert([scanner scanDouble:&real] && real == 1.5);
}

- (void)testGroups {
    NSRegularExpression *expression = expression_of(@"(?<key>\\w+)=(x)?(\\d)");
    XCTAssertEqual(expression.numberOfCaptureGroups, 3);
    NSTextCheckingResult *match = [expression firstMatchInString:@"😀 猫=1" options:0 range:NSMakeRange(0, 6)];
    ASSERT_RANGE(match.range, 3, 3);
    ASSERT_RANGE([match rangeWithName:@"key"], 3, 1);
    ASSERT_RANGE([match rangeAtIndex:2], NSNotFound, 0);
    ASSERT_RANGE([[match resultByAdjustingRangesWithOffset:-3] rangeAtIndex:3], 2, 1);
    ASSERT_RAISES(NSInvalidArgumentException, "index 4 out of range", [match rangeAtIndex:4]);
    ASSERT_RAISES(NSRangeException, "out of bounds",
                  [expression matchesInString:@"" options:0 range:NSMakeRange(0, 1)]);
    ASSERT_RANGE([expression rangeOfFirstMatchInString:@"" options:0 range:NSMakeRange(0, 0)], NSNotFound, 0);
}

- (void)testExpressionsAndMatchesAreValues {
    NSRegularExpression *expression = expression_of(@"b(c)?");
    XCTAssertEqual([NSSet setWithArray:(@[ expression, expression_of(@"b(c)?"), expression_of(@"b") ])].count,
                   2);
    XCTAssert([expression.description hasSuffix:@"> b(c)? 0x0"]);
    NSArray<NSTextCheckingResult *> *found = [expression matchesInString:@"b b" options:0
                                                                   range:NSMakeRange(0, 3)];
    NSTextCheckingResult *moved = [found[0] resultByAdjustingRangesWithOffset:2];
    XCTAssertEqualObjects([moved copy], found[1]);
    XCTAssertEqual(moved.hash, found[1].hash);
    XCTAssertNotEqualObjects(moved, found[0]);
    XCTAssertEqual(moved.resultType, NSTextCheckingTypeRegularExpression);
    XCTAssert([moved.description containsString:@"{2, 1}"]);
    ASSERT_RAISES(NSInvalidArgumentException, "invalid offset", [moved resultByAdjustingRangesWithOffset:-3]);
}

- (void)testSetsWithTheSameMembersAreEqual {
    NSMutableCharacterSet *set = [[NSCharacterSet characterSetWithCharactersInString:@"ae😀"] mutableCopy];
    [set removeCharactersInString:@"😀z"];
    XCTAssertEqualObjects(set, [Vowels new]);
    XCTAssertEqual(set.hash, [Vowels new].hash);
}

- (void)testMatchingOptions {
    for (NSString *text in @[ @"12 34", @"12 34é" ]) {
        NSRange all = {0, 5}, inner = {1, 3};
        ASSERT_ITEMS(matches(@"\\d", text, NSMatchingAnchored, all), "1|2");
        ASSERT_ITEMS(matches(@"3", text, NSMatchingAnchored, all), "");
        ASSERT_ITEMS(matches(@"^\\d|\\d$", text, 0, inner), "2|3");
        ASSERT_ITEMS(matches(@"^\\d|\\d$", text, NSMatchingWithoutAnchoringBounds, inner), "");
        ASSERT_ITEMS(matches(@".(?=4)", text, 0, inner), "");
        ASSERT_ITEMS(matches(@".(?=4)", text, NSMatchingWithTransparentBounds, inner), "3");
        ASSERT_ITEMS(matches(@"\\d*", text, 0, all), "12||34|");
    }
    NSRegularExpression *lines =
        [NSRegularExpression regularExpressionWithPattern:@"^ a $"
                                                  options:NSRegularExpressionCaseInsensitive |
                                                          NSRegularExpressionAnchorsMatchLines |
                                                          NSRegularExpressionAllowCommentsAndWhitespace
                                                    error:NULL];
    XCTAssertEqual([lines numberOfMatchesInString:@"A\r\na" options:0 range:NSMakeRange(0, 4)], 2);
}

- (void)testReports {
    __block NSMatchingFlags seen = 0;
    [expression_of(@"a")
        enumerateMatchesInString:@"ab"
                         options:NSMatchingReportCompletion
                           range:NSMakeRange(0, 2)
                      usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags, BOOL *stop) {
                          XCTAssertEqual(match == nil, (flags & NSMatchingCompleted) != 0);
                          seen |= flags;
                      }];
    XCTAssertEqual(seen, NSMatchingCompleted | NSMatchingHitEnd);

    // This would otherwise take years.
    [expression_of(@"(a+)+b")
        enumerateMatchesInString:repeated(@"a", 80)
                         options:NSMatchingReportProgress
                           range:NSMakeRange(0, 80)
                      usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags, BOOL *stop) {
                          seen = flags;
                          *stop = YES;
                      }];
    XCTAssertEqual(seen, NSMatchingProgress);
}

- (void)testTemplatesAndBadPatterns {
    ASSERT_TEXT(replaced(@"(a)(x)?", @"bab", @"[$0$2$10$7\\$1$]"), "b[aa0$1$]b");
    ASSERT_TEXT(replaced(repeated(@"(.)", 20), @"abcdefghijklmnopqrst", @"$20$1"), "ta");
    NSString *odd = @"a.*[$1]\\(é)";
    XCTAssertEqualObjects(
        replaced([NSRegularExpression escapedPatternForString:odd], odd,
                 [NSRegularExpression escapedTemplateForString:[odd stringByAppendingString:@"$0"]]),
        [odd stringByAppendingString:@"$0"]);
    NSError *error;
    XCTAssertNil([NSRegularExpression regularExpressionWithPattern:@"ab)" options:0 error:&error]);
    XCTAssertEqual(error.code, NSFormattingError);
    ASSERT_TEXT(error.userInfo[NSDebugDescriptionErrorKey], "U_REGEX_MISMATCHED_PAREN at line 1, column 3");
    XCTAssertNil(expression_of(@""));
    XCTAssertNil(expression_of([repeated(@"(", 50000) stringByAppendingString:repeated(@")", 50000)]));
}

- (void)testThreadsShareAnExpression {
    NSRegularExpression *expression = expression_of(@"\\d+");
    dispatch_apply(200, dispatch_get_global_queue(0, 0), ^(size_t i) {
        NSString *text = repeated(@"12 ", i);
        XCTAssertEqual([expression numberOfMatchesInString:text options:0 range:NSMakeRange(0, text.length)],
                       i);
        XCTAssert([NSCharacterSet.URLHostAllowedCharacterSet characterIsMember:'a']);
    });
}

- (void)testAttributedStrings {
    NSMutableAttributedString *string = [[NSMutableAttributedString alloc] initWithString:@"abcd"
                                                                               attributes:@{@"size" : @1}];
    [string addAttribute:@"bold" value:@YES range:NSMakeRange(1, 2)];
    NSAttributedString *before = [string copy];
    NSRange range;
    XCTAssertEqualObjects([string attribute:@"size" atIndex:2 longestEffectiveRange:&range
                                            inRange:NSMakeRange(0, 3)],
                          @1);
    ASSERT_RANGE(range, 0, 3);
    ASSERT_TEXT([string attributedSubstringFromRange:NSMakeRange(2, 2)].description,
                "c{\n    bold = 1;\n    size = 1;\n}d{\n    size = 1;\n}");

    [string appendAttributedString:string];
    [string enumerateAttribute:@"bold" inRange:NSMakeRange(0, 8) options:0
                    usingBlock:^(id value, NSRange run, BOOL *stop) {
                        if (value) [string replaceCharactersInRange:run withString:@"*"];
                    }];
    ASSERT_TEXT(string.string, "a*da*d");
    ASSERT_TEXT(before.string, "abcd");
    XCTAssertNotEqualObjects(before, [[NSAttributedString alloc] initWithString:@"abcd"]);
    ASSERT_RAISES(NSRangeException, "Out of bounds", [before attributesAtIndex:4 effectiveRange:NULL]);
    ASSERT_RAISES(NSRangeException, "out of bounds", [string deleteCharactersInRange:NSMakeRange(6, 1)]);
}

- (void)testArchives {
    NSMutableAttributedString *string = [[NSMutableAttributedString alloc] initWithString:@"abc"];
    [string addAttribute:@"link" value:[NSURL URLWithString:@"a:b"] range:NSMakeRange(1, 1)];
    for (id object in
         @[ string, NSUUID.UUID, expression_of(@"a+"), [NSMutableCharacterSet symbolCharacterSet] ]) {
        NSError *error;
        NSData *data = [NSKeyedArchiver archivedDataWithRootObject:object requiringSecureCoding:YES
                                                             error:&error];
        id again = [NSKeyedUnarchiver unarchivedObjectOfClass:[object classForCoder] fromData:data
                                                        error:&error];
        XCTAssertEqualObjects(again, object, @"%@", error);
        XCTAssertEqual([again class], [object class]);
    }
}

@end
