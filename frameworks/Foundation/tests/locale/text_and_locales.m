// Encodings, tokens, CoreFoundation's strings and sets, the string methods of old, and locales.
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

#define CF(string) ((__bridge CFStringRef)(string))
#define ASSERT_CF_RANGE(range, location_, length_)                                                           \
    ASSERT_RANGE(NSMakeRange((range).location, (range).length), location_, length_)

static NSLocale *locale(NSString *identifier) { return [NSLocale localeWithLocaleIdentifier:identifier]; }

static NSData *encoded(NSString *text, CFStringEncoding encoding) {
    return [text dataUsingEncoding:CFStringConvertEncodingToNSStringEncoding(encoding)];
}

#define BYTES(literal) [NSData dataWithBytes:literal length:sizeof(literal) - 1]

@interface Encodings : XCTestCase
@end

@implementation Encodings

- (void)testKnownBytes {
    XCTAssertEqual(CFStringConvertEncodingToNSStringEncoding(kCFStringEncodingGB_18030_2000), 0x80000632);
    XCTAssertEqualObjects(encoded(@"中😀", kCFStringEncodingGB_18030_2000), BYTES("\xd6\xd0\x94\x39\xfc\x36"));
    XCTAssertEqualObjects(encoded(@"中", kCFStringEncodingBig5), BYTES("\xa4\xa4"));
    XCTAssertEqualObjects(encoded(@"한", kCFStringEncodingEUC_KR), BYTES("\xc7\xd1"));
    XCTAssertEqualObjects(encoded(@"é░", kCFStringEncodingDOSLatinUS), BYTES("\x82\xb0"));
    XCTAssertEqualObjects(encoded(@"я", kCFStringEncodingKOI8_R), BYTES("\xd1"));
    XCTAssertEqualObjects(encoded(@"A1", kCFStringEncodingEBCDIC_CP037), BYTES("\xc1\xf1"));
    XCTAssertEqualObjects(encoded(@"a&ü", kCFStringEncodingUTF7_IMAP), BYTES("a&-&APw-"));
    XCTAssertNil(encoded(@"中", kCFStringEncodingKOI8_R));
    XCTAssertEqual(CFStringGetCStringPtr(CFSTR("a long string of ASCII"), kCFStringEncodingEBCDIC_CP037),
                   NULL);
    // This converter holds Ê back, to see whether an accent follows.
    NSStringEncoding hong_kong = CFStringConvertEncodingToNSStringEncoding(kCFStringEncodingBig5_HKSCS_1999);
    XCTAssertEqualObjects([@"Êa Ê😀" dataUsingEncoding:hong_kong allowLossyConversion:YES],
                          BYTES("\x88\x66"
                                "a \x88\x66?"));
}

- (void)testEveryEncodingGivesBackWhatItTakes {
    NSArray *pieces = @[
        @"a", @"Z ", @"+", @"~", @"\\", @"%", @"\n", @"\x1a", @"\x1c", @"\x7f", @"é", @"я", @"α", @"א", @"ก",
        @"中", @"あ", @"한", @"😀"
    ];
    const NSStringEncoding *number = NSString.availableStringEncodings;
    for (const CFStringEncoding *each = CFStringGetListOfAvailableEncodings();
         *each != kCFStringEncodingInvalidId; each++, number++) {
        NSString *title = (__bridge id)CFStringGetNameOfEncoding(*each);
        XCTAssert(CFStringIsEncodingAvailable(*each));
        XCTAssertEqual(CFStringConvertNSStringEncodingToEncoding(*number), *each);
        XCTAssertEqualObjects([NSString localizedNameOfStringEncoding:*number], title);
        CFStringRef name = CFStringConvertEncodingToIANACharSetName(*each);
        if (name && *each != kCFStringEncodingShiftJIS)
            XCTAssertEqual(CFStringConvertIANACharSetNameToEncoding(name), *each, @"%@", title);
        NSMutableString *text = [NSMutableString stringWithString:@"a"];
        for (int i = 0; i < 40; i++) {
            NSString *piece = pieces[random_below(pieces.count)];
            NSUInteger size = [piece lengthOfBytesUsingEncoding:*number];
            XCTAssertLessThanOrEqual(size, [piece maximumLengthOfBytesUsingEncoding:*number], @"%@", title);
            if (size > 0) [text appendString:piece];
        }
        XCTAssertEqualObjects([[NSString alloc] initWithData:encoded(text, *each) encoding:*number], text,
                              @"%@", title);
    }
    XCTAssertEqual(*number, 0);
}

- (void)testNamesAndCodePages {
    XCTAssertEqual(CFStringConvertIANACharSetNameToEncoding(CFSTR("GB2312")), kCFStringEncodingEUC_CN);
    XCTAssertEqual(CFStringConvertIANACharSetNameToEncoding(CFSTR("csGB2312")), kCFStringEncodingEUC_CN);
    XCTAssertEqual(CFStringConvertIANACharSetNameToEncoding(CFSTR("IBM437")), kCFStringEncodingDOSLatinUS);
    XCTAssertEqual(CFStringConvertIANACharSetNameToEncoding(CFSTR("UTF8")), kCFStringEncodingUTF8);
    XCTAssertEqual(CFStringConvertIANACharSetNameToEncoding(CFSTR("utf16le")), kCFStringEncodingUTF16LE);
    XCTAssertEqual(CFStringConvertIANACharSetNameToEncoding(CFSTR("")), kCFStringEncodingInvalidId);
    XCTAssertEqual(CFStringConvertWindowsCodepageToEncoding(1251), kCFStringEncodingWindowsCyrillic);
    XCTAssertEqual(CFStringConvertWindowsCodepageToEncoding(0), kCFStringEncodingInvalidId);
    XCTAssertEqual(CFStringConvertEncodingToWindowsCodepage(kCFStringEncodingUTF8), 65001);
    XCTAssertEqual(CFStringConvertEncodingToWindowsCodepage(kCFStringEncodingISOLatin8),
                   kCFStringEncodingInvalidId);
    XCTAssertFalse(CFStringIsEncodingAvailable(0x7777));
    XCTAssertEqual(CFStringGetFastestEncoding(CFSTR("a")), kCFStringEncodingASCII);
    XCTAssertEqual(CFStringGetSmallestEncoding(CF(@"é")), kCFStringEncodingMacRoman);
}

- (void)testMethodsOfOld {
    ASSERT_TEXT([NSString stringWithCString:"é"], "é");
    ASSERT_TEXT([NSMutableString stringWithCString:"\x8e!?" length:2], "é!");
    ASSERT_TEXT([[NSString alloc] initWithCStringNoCopy:strdup("abc") length:2 freeWhenDone:YES], "ab");
    ASSERT_STRING(@"aé".cString, "aé");
    XCTAssertEqual(@"aé".cStringLength, 3);
    NSString *broken = [@"a😀" substringToIndex:2];
    ASSERT_STRING(broken.lossyCString, "a?");
    ASSERT_RAISES(NSCharacterConversionException, "surrogate", [broken cString]);
    char buffer[8];
    ASSERT_RAISES(NSCharacterConversionException, "surrogate", [broken getCString:buffer]);
    NSRange rest;
    [@"ab😀c" getCString:buffer maxLength:4 range:NSMakeRange(1, 4) remainingRange:&rest];
    ASSERT_STRING(buffer, "b");
    ASSERT_RANGE(rest, 2, 3);
    [@"abcd" getCString:buffer maxLength:3];
    ASSERT_STRING(buffer, "abc");

    NSURL *url = [NSURL
        fileURLWithPath:[NSTemporaryDirectory() stringByAppendingPathComponent:NSUUID.UUID.UUIDString]];
    XCTAssertNil([NSString stringWithContentsOfFile:url.path]);
    XCTAssert([@"é" writeToFile:url.path atomically:YES]);
    ASSERT_TEXT([NSString stringWithContentsOfURL:url], "é");
    XCTAssert([@"" writeToURL:url atomically:NO]);
    ASSERT_TEXT([NSString stringWithContentsOfFile:url.path], "");
    [[@"中" dataUsingEncoding:NSUTF16StringEncoding] writeToURL:url atomically:NO];
    ASSERT_TEXT([NSString stringWithContentsOfFile:url.path], "中");
    unlink(url.fileSystemRepresentation);
}

@end

// Returns the tokens, or their transcriptions, and the type of the last.
static NSArray *tokens(NSString *text, CFOptionFlags options, NSString *language, CFOptionFlags *last_type) {
    CFStringTokenizerRef tokenizer =
        CFStringTokenizerCreate(NULL, CF(text), CFRangeMake(0, (CFIndex)text.length), options,
                                (__bridge CFLocaleRef)locale(language));
    NSMutableArray *list = [NSMutableArray array];
    for (CFOptionFlags type; (type = CFStringTokenizerAdvanceToNextToken(tokenizer));) {
        CFRange range = CFStringTokenizerGetCurrentTokenRange(tokenizer);
        [list addObject:CFBridgingRelease(CFStringTokenizerCopyCurrentTokenAttribute(tokenizer, options))
                            ?: [text substringWithRange:NSMakeRange(range.location, range.length)]];
        if (last_type) *last_type = type;
    }
    CFRelease(tokenizer);
    return list;
}

@interface Functions : XCTestCase
@end

@implementation Functions

- (void)testTokens {
    CFOptionFlags type = 0;
    ASSERT_ITEMS(tokens(@" It's 3.5, no?", kCFStringTokenizerUnitWord, @"en", NULL), "It's|3.5|no");
    ASSERT_ITEMS(tokens(@"a, b2", kCFStringTokenizerUnitWordBoundary, @"en", &type), "a|,| |b2");
    XCTAssertEqual(type, kCFStringTokenizerTokenNormal | kCFStringTokenizerTokenHasHasNumbersMask);
    ASSERT_ITEMS(tokens(@"One. Two!", kCFStringTokenizerUnitSentence, @"en", NULL), "One. |Two!");
    ASSERT_ITEMS(tokens(@"a\r\nb", kCFStringTokenizerUnitParagraph, @"en", NULL), "a\r\n|b");
    ASSERT_ITEMS(tokens(@"a well-made b", kCFStringTokenizerUnitLineBreak, @"en", NULL), "a |well-|made |b");
    ASSERT_ITEMS(tokens(@"中国", kCFStringTokenizerAttributeLatinTranscription, @"zh", &type), "zhōng guó");
    XCTAssertEqual(type, kCFStringTokenizerTokenNormal | kCFStringTokenizerTokenIsCJWordMask);
    ASSERT_ITEMS(tokens(@"東京 カメラ", kCFStringTokenizerAttributeLatinTranscription, @"ja", NULL),
                 "東京|kamera");

    XCTAssertEqual(CFStringTokenizerCreate(NULL, CFSTR(""), CFRangeMake(0, 0), 9, NULL), NULL);
    CFStringTokenizerRef tokenizer = CFStringTokenizerCreate(NULL, NULL, CFRangeMake(0, 0), 0, NULL);
    XCTAssertEqual(CFGetTypeID(tokenizer), CFStringTokenizerGetTypeID());
    CFStringTokenizerSetString(tokenizer, CFSTR("no one two three"), CFRangeMake(3, 13));
    XCTAssertEqual(CFStringTokenizerGoToTokenAtIndex(tokenizer, 9), kCFStringTokenizerTokenNormal);
    ASSERT_CF_RANGE(CFStringTokenizerGetCurrentTokenRange(tokenizer), 7, 3);
    XCTAssertEqual(CFStringTokenizerGoToTokenAtIndex(tokenizer, 10), kCFStringTokenizerTokenNone);
    XCTAssertEqual(CFStringTokenizerGetCurrentTokenRange(tokenizer).location, kCFNotFound);
    CFStringTokenizerAdvanceToNextToken(tokenizer);
    ASSERT_CF_RANGE(CFStringTokenizerGetCurrentTokenRange(tokenizer), 11, 5);
    CFRelease(tokenizer);
}

- (void)testSearching {
    CFRange found, all = CFRangeMake(0, 5);
    CFArrayRef results = CFStringCreateArrayWithFindResults(NULL, CFSTR("aAbaa"), CFSTR("aa"), all,
                                                            kCFCompareCaseInsensitive | kCFCompareBackwards);
    XCTAssertEqual(CFArrayGetCount(results), 2);
    ASSERT_CF_RANGE(*(const CFRange *)CFArrayGetValueAtIndex(results, 0), 3, 2);
    XCTAssert(CFArrayContainsValue(results, CFRangeMake(0, 2), &(CFRange){0, 2}));
    CFRelease(results);
    XCTAssertEqual(CFStringCreateArrayWithFindResults(NULL, CFSTR("aAbaa"), CFSTR("c"), all, 0), NULL);
    XCTAssert(CFStringFindCharacterFromSet(CFSTR("ab1c2"),
                                           CFCharacterSetGetPredefined(kCFCharacterSetDecimalDigit), all,
                                           kCFCompareBackwards, &found));
    ASSERT_CF_RANGE(found, 4, 1);
    XCTAssertEqual(CFStringCompareWithOptions(CFSTR("xab"), CFSTR("ab"), CFRangeMake(1, 2), 0),
                   kCFCompareEqualTo);
    XCTAssertEqual(CFStringCompareWithOptionsAndLocale(CF(@"ä"), CFSTR("z"), CFRangeMake(0, 1),
                                                       kCFCompareNonliteral,
                                                       (__bridge CFLocaleRef)locale(@"de")),
                   kCFCompareLessThan);
    ASSERT_CF_RANGE(CFStringGetRangeOfComposedCharactersAtIndex(CF(@"a😀"), 2), 1, 2);
    CFIndex start, end, contents_end;
    CFStringGetLineBounds(CF(@"a\u2028bc\r\nd"), CFRangeMake(3, 0), &start, &end, &contents_end);
    XCTAssert(start == 2 && contents_end == 4 && end == 6);
    CFStringGetParagraphBounds(CF(@"a\u2028bc\r\nd"), CFRangeMake(3, 0), &start, NULL, NULL);
    XCTAssertEqual(start, 0);
}

- (void)testChanging {
    NSMutableString *text = [@"ababÉcab" mutableCopy];
    CFMutableStringRef string = (__bridge CFMutableStringRef)text;
    CFStringTrim(string, CFSTR("ab"));
    CFStringFold(string, kCFCompareCaseInsensitive | kCFCompareDiacriticInsensitive, NULL);
    CFStringPad(string, CFSTR("xy"), 5, 1);
    ASSERT_TEXT(text, "ecyxy");
    CFStringPad(string, NULL, 1, 0);
    CFStringTransform(string, NULL, kCFStringTransformLatinHiragana, false);
    ASSERT_TEXT(text, "え");
    ASSERT_TEXT([@"han" stringByApplyingTransform:NSStringTransformLatinToHangul reverse:NO], "한");
    UniChar units[2];
    XCTAssert(CFStringGetSurrogatePairForLongCharacter(0x1f600, units));
    ASSERT_TEXT(CFBridgingRelease(CFStringCreateWithCharactersNoCopy(NULL, units, 2, kCFAllocatorNull)), "😀");
    char name[16];
    CFStringRef path = CFStringCreateWithFileSystemRepresentation(NULL, "a\xff");
    XCTAssert(CFStringGetFileSystemRepresentation(path, name,
                                                  CFStringGetMaximumSizeOfFileSystemRepresentation(path)));
    XCTAssert(strcmp(name, "a\xff") == 0);
    CFRelease(path);
}

- (void)testCharacterSets {
    CFCharacterSetRef letters =
        CFAutorelease(CFCharacterSetCreateWithCharactersInRange(NULL, CFRangeMake('a', 26)));
    CFMutableCharacterSetRef set = CFCharacterSetCreateMutable(NULL);
    XCTAssertEqual(CFGetTypeID(set), CFCharacterSetGetTypeID());
    CFCharacterSetUnion(set, letters);
    CFCharacterSetAddCharactersInString(set, CF(@"😀"));
    CFCharacterSetRemoveCharactersInRange(set, CFRangeMake('c', 24));
    CFCharacterSetRemoveCharactersInString(set, CFSTR("b"));
    CFCharacterSetAddCharactersInRange(set, CFRangeMake('0', 1));
    XCTAssert(CFEqual(set, CFAutorelease(CFCharacterSetCreateWithCharactersInString(NULL, CF(@"0a😀")))));
    XCTAssert(CFCharacterSetIsLongCharacterMember(set, 0x1f600) && CFCharacterSetHasMemberInPlane(set, 1));
    CFDataRef bitmap = CFAutorelease(CFCharacterSetCreateBitmapRepresentation(NULL, set));
    XCTAssert(CFEqual(set, CFAutorelease(CFCharacterSetCreateWithBitmapRepresentation(NULL, bitmap))));
    CFCharacterSetIntersect(set, letters);
    XCTAssert(CFCharacterSetIsSupersetOfSet(letters, set));
    CFCharacterSetRef inverse = CFAutorelease(CFCharacterSetCreateInvertedSet(NULL, set));
    CFCharacterSetInvert(set);
    XCTAssert(CFEqual(inverse, set) && !CFCharacterSetIsCharacterMember(set, 'a'));
    CFRelease(set);
    // One member of each standard set, in the order of their numbers.
    NSString *members = @"\x01\t\n5aaA\u0301é5!\uffffǅ+\n";
    for (CFIndex i = 1; i <= kCFCharacterSetNewline; i++)
        XCTAssert(
            CFCharacterSetIsCharacterMember(CFCharacterSetGetPredefined(i), [members characterAtIndex:i - 1]),
            @"%ld", i);
}

@end

@interface Locales : XCTestCase
@end

@implementation Locales

- (void)testKeys {
    NSLocale *german = locale(@"de_DE@collation=phonebook");
    NSMutableArray *values = [NSMutableArray array];
    for (NSLocaleKey key in @[
             NSLocaleCollationIdentifier, NSLocaleCollatorIdentifier, NSLocaleUsesMetricSystem,
             NSLocaleMeasurementSystem, NSLocaleQuotationBeginDelimiterKey, NSLocaleQuotationEndDelimiterKey,
             NSLocaleAlternateQuotationBeginDelimiterKey, NSLocaleAlternateQuotationEndDelimiterKey
         ])
        [values addObject:[german objectForKey:key]];
    ASSERT_ITEMS(values, "phonebook|de_DE@collation=phonebook|1|Metric|„|“|‚|‘");
    NSCharacterSet *letters = [german objectForKey:NSLocaleExemplarCharacterSet];
    XCTAssert([letters characterIsMember:u'Ä'] && [letters characterIsMember:u'ß'] &&
              ![letters characterIsMember:u'é']);
    ASSERT_TEXT([[locale(@"th_TH") objectForKey:NSLocaleCalendar] calendarIdentifier], "buddhist");
    ASSERT_TEXT([locale(@"en_GB") objectForKey:NSLocaleMeasurementSystem], "U.K.");
    XCTAssertFalse(locale(@"en_US").usesMetricSystem);
    XCTAssert(locale(@"en_US@measure=metric").usesMetricSystem);
    XCTAssertNil(locale(@"en_US").collationIdentifier);
}

- (void)testNames {
    NSLocale *english = locale(@"en");
    ASSERT_TEXT([english displayNameForKey:NSLocaleCalendar value:NSCalendarIdentifierHebrew],
                "Hebrew Calendar");
    ASSERT_TEXT([english displayNameForKey:NSLocaleCollationIdentifier value:@"phonebook"],
                "Phonebook Sort Order");
    ASSERT_TEXT([english displayNameForKey:NSLocaleCollatorIdentifier value:@"sv"], "Swedish");
    XCTAssertNil([english localizedStringForCalendarIdentifier:@"none"]);
    XCTAssertNil([english localizedStringForCalendarIdentifier:@"a;b=c"]);
}

- (void)testIdentifiers {
    NSDictionary *canonical = @{
        @"EN_us" : @"en_US|en-US",
        @"en-us" : @"en-US|en-US",
        @"zh_hans_cn" : @"zh-Hans_CN|zh-Hans-CN",
        @"French" : @"fr|fr",
        @"iw_IL" : @"he_IL|he-IL",
        @"deu" : @"de|de",
        @"ja_JP@Calendar=japanese" : @"ja_JP@calendar=japanese|ja-JP",
        @"" : @"|",
    };
    for (NSString *given in canonical)
        ASSERT_ITEMS((@[
                         [NSLocale canonicalLocaleIdentifierFromString:given],
                         [NSLocale canonicalLanguageIdentifierFromString:given]
                     ]),
                     [canonical[given] UTF8String]);
    for (NSString *identifier in [NSLocale.availableLocaleIdentifiers
             arrayByAddingObjectsFromArray:@[ @"de_DE@calendar=roc;currency=CHF", @"ca__VALENCIA" ]])
        XCTAssertEqualObjects(
            [NSLocale localeIdentifierFromComponents:[NSLocale componentsFromLocaleIdentifier:identifier]],
            identifier);
    ASSERT_TEXT(([NSLocale localeIdentifierFromComponents:@{
                    NSLocaleLanguageCode : @"en",
                    NSLocaleCalendar : (id)[NSCalendar calendarWithIdentifier:NSHebrewCalendar]
                }]),
                "en@calendar=hebrew");
    ASSERT_TEXT([NSLocale localeIdentifierFromWindowsLocaleCode:0x407], "de_DE");
    XCTAssertNil([NSLocale localeIdentifierFromWindowsLocaleCode:0x3fe]);
    XCTAssertEqual([NSLocale windowsLocaleCodeFromLocaleIdentifier:@"en-GB"], 0x809);
    XCTAssertEqual([NSLocale characterDirectionForLanguage:@"ar"], NSLocaleLanguageDirectionRightToLeft);
    XCTAssertEqual([NSLocale lineDirectionForLanguage:@"en"], NSLocaleLanguageDirectionTopToBottom);
    XCTAssert([NSLocale.ISOCurrencyCodes containsObject:@"DEM"] &&
              ![NSLocale.commonISOCurrencyCodes containsObject:@"DEM"]);
}

- (void)testFunctions {
    CFLocaleRef french = CFLocaleCreate(NULL, CFSTR("fr_FR"));
    CFTypeRef calendar;
    @autoreleasepool {
        calendar = CFLocaleGetValue(french, kCFLocaleCalendarIdentifier);
    }
    XCTAssert(CFEqual(calendar, kCFGregorianCalendar));
    XCTAssertEqual(CFLocaleGetValue(french, kCFLocaleUsesMetricSystem), kCFBooleanTrue);
    XCTAssertEqual(CFLocaleGetValue(french, kCFLocaleScriptCode), NULL);
    XCTAssertEqual(CFGetTypeID(french), CFLocaleGetTypeID());
    ASSERT_TEXT(
        CFBridgingRelease(CFLocaleCopyDisplayNameForPropertyValue(french, kCFLocaleCountryCode, CFSTR("DE"))),
        "Allemagne");
    CFDictionaryRef parts =
        CFAutorelease(CFLocaleCreateComponentsFromLocaleIdentifier(NULL, CFLocaleGetIdentifier(french)));
    ASSERT_TEXT(CFBridgingRelease(CFLocaleCreateLocaleIdentifierFromComponents(NULL, parts)), "fr_FR");
    CFRelease(french);
    XCTAssertEqualObjects(CFBridgingRelease(CFLocaleCopyCurrent()), NSLocale.currentLocale);
    XCTAssertEqualObjects(CFBridgingRelease(CFLocaleCopyPreferredLanguages()), NSLocale.preferredLanguages);
    ASSERT_TEXT((__bridge id)CFLocaleGetIdentifier(CFLocaleGetSystem()), "");
    XCTAssertEqual(CFLocaleGetLanguageCharacterDirection(CFSTR("he")), kCFLocaleLanguageDirectionRightToLeft);
}

@end
