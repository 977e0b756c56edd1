// Strings, attributed strings and character sets agree with simple models of them.
// flags: -fno-objc-arc
// modes: -O0
#import "../support/array_string.h"
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

struct model {
    unichar units[4096];
    size_t length;
};

// Few letters, so that matches are frequent. The last alphabet has units whose bytes match at odd offsets.
static void randomize(struct model *model, size_t limit) {
    static const unichar alphabets[][4] = {
        {'e', 'i', 'e', 'a'}, {'e', 'X', 0, '~'}, {'e', 0x6500, 0x6565, 0xd800}};
    const unichar *alphabet = RANDOM_ITEM(alphabets);
    model->length = random_below(random_below(4) ? 13 : limit);
    for (size_t i = 0; i < model->length; i++) model->units[i] = alphabet[random_below(4)];
}

static NSString *string_like(const struct model *model) {
    Class classes[] = {[NSString class], [NSMutableString class], [ArrayString class]};
    return [RANDOM_ITEM(classes) stringWithCharacters:model->units length:model->length];
}

static void check_same(NSString *string, const unichar *units, size_t length) {
    unichar actual[4096];
    XCTAssertEqual(string.length, length);
    [string getCharacters:actual range:NSMakeRange(0, length)];
    XCTAssert(memcmp(actual, units, length * sizeof(unichar)) == 0);
    if (length > 0) XCTAssertEqual([string characterAtIndex:length / 2], units[length / 2]);

    NSString *plain = [NSString stringWithCharacters:units length:length];
    XCTAssert([string isEqual:plain] && [plain isEqualToString:string]);
    XCTAssertEqual(string.hash, plain.hash);
    XCTAssertEqual([string compare:plain], NSOrderedSame);
}

static bool matches_at(const struct model *text, size_t index, const struct model *part) {
    return part->length > 0 && index <= text->length && part->length <= text->length - index &&
           memcmp(text->units + index, part->units, part->length * sizeof(unichar)) == 0;
}

static NSComparisonResult order(const struct model *first, const struct model *second) {
    for (size_t i = 0; i < MIN(first->length, second->length); i++)
        if (first->units[i] != second->units[i]) return first->units[i] < second->units[i] ? -1 : 1;
    return (first->length > second->length) - (first->length < second->length);
}

static NSRange random_range(size_t length) {
    size_t start = random_below(length + 1);
    return NSMakeRange(start, random_below(length - start + 1));
}

static void splice(struct model *model, NSRange range, const struct model *added) {
    struct model copy = *added;
    memmove(model->units + range.location + copy.length, model->units + NSMaxRange(range),
            (model->length - NSMaxRange(range)) * sizeof(unichar));
    memcpy(model->units + range.location, copy.units, copy.length * sizeof(unichar));
    model->length += copy.length - range.length;
}

static void try_queries(void) {
    struct model text, part;
    randomize(&text, 400);
    randomize(&part, 13);
    part.length = MIN(part.length, 1 + random_below(5));
    NSString *string = string_like(&text), *sought = string_like(&part);
    check_same(string, text.units, text.length);
    XCTAssertEqual([string compare:sought], order(&text, &part));
    XCTAssertEqual([string isEqual:sought], order(&text, &part) == 0);
    XCTAssertEqual([string hasPrefix:sought], matches_at(&text, 0, &part));
    XCTAssertEqual([string hasSuffix:sought], matches_at(&text, text.length - part.length, &part));

    size_t first = 0;
    while (first < text.length && !matches_at(&text, first, &part)) first++;
    NSRange expected = first < text.length ? NSMakeRange(first, part.length) : NSMakeRange(NSNotFound, 0);
    XCTAssert(NSEqualRanges([string rangeOfString:sought], expected));

    NSRange range = random_range(text.length);
    check_same([string substringWithRange:range], text.units + range.location, range.length);
    check_same([string substringToIndex:range.location], text.units, range.location);
    check_same([string substringFromIndex:range.location], text.units + range.location,
               text.length - range.location);

    struct model replaced = text, mark = {{'-', '-'}, 2};
    for (size_t i = 0; i < replaced.length; i++)
        if (matches_at(&replaced, i, &part)) splice(&replaced, NSMakeRange(i++, part.length), &mark);
    check_same([string stringByReplacingOccurrencesOfString:sought withString:@"--"], replaced.units,
               replaced.length);

    splice(&text, range, &part);
    string = [string stringByReplacingCharactersInRange:range withString:sought];
    splice(&text, NSMakeRange(text.length, 0), &part);
    check_same([string stringByAppendingString:sought], text.units, text.length);
}

static void try_change(NSMutableString *string, struct model *model) {
    struct model added = *model;
    bool uses_itself = model->length < 500 && random_below(8) == 0;
    if (!uses_itself) randomize(&added, 80);
    NSString *argument = uses_itself ? string : string_like(&added);
    NSRange range = random_range(model->length), end = NSMakeRange(model->length, 0);
    switch (random_below(6)) {
    case 0: [string appendString:argument], range = end; break;
    case 1: [string appendFormat:@"%@", argument], range = end; break;
    case 2: [string insertString:argument atIndex:range.location], range.length = 0; break;
    case 3: [string deleteCharactersInRange:range], added.length = 0; break;
    case 4: [string setString:argument], range = NSMakeRange(0, model->length); break;
    default: [string replaceCharactersInRange:range withString:argument];
    }
    splice(model, range, &added);
    check_same(string, model->units, model->length);
    check_same([[string copy] autorelease], model->units, model->length);
}

// Each is a whole segment: its spelling, and what it folds to by default, without case, without diacritics,
// and without either.
static NSString *const segments[][5] = {
    {@"e", @"e", @"e", @"e", @"e"},
    {@"s", @"s", @"s", @"s", @"s"},
    {@"E", @"E", @"e", @"E", @"e"},
    {@"ß", @"ß", @"ss", @"ß", @"ss"},
    {@"\u00e9", @"e\u0301", @"e\u0301", @"e", @"e"},
    {@"E\u0301", @"E\u0301", @"e\u0301", @"E", @"e"},
    {@"😀", @"😀", @"😀", @"😀", @"😀"},
};

struct word {
    size_t segments[40], count;
};

static struct word random_word(size_t limit) {
    struct word word = {.count = random_below(limit + 1)};
    for (size_t i = 0, kinds = 1 + random_below(7); i < word.count; i++)
        word.segments[i] = random_below(kinds);
    return word;
}

static NSString *spell(const struct word *word, size_t start, size_t end, size_t column) {
    NSMutableString *text = [NSMutableString string];
    for (size_t i = start; i < end; i++) [text appendString:segments[word->segments[i]][column]];
    return text;
}

// Tries every run of segments.
static NSRange search_slowly(const struct word *text, NSString *folded, size_t column, bool is_backwards,
                             bool is_anchored) {
    NSRange found = {NSNotFound, 0};
    for (size_t start = 0; start < text->count; start++)
        for (size_t end = start + 1; end <= MIN(text->count, start + folded.length); end++) {
            if (is_anchored && (is_backwards ? end < text->count : start > 0)) continue;
            if (![spell(text, start, end, column) isEqual:folded]) continue;
            found = NSMakeRange(spell(text, 0, start, 0).length, spell(text, start, end, 0).length);
            if (!is_backwards) return found;
        }
    return found;
}

static void try_folding(void) {
    struct word text = random_word(20), sought = random_word(3);
    bool ignores_case = random_below(2), ignores_marks = random_below(2), is_backwards = random_below(2),
         is_anchored = random_below(4) == 0;
    size_t column = 1 + ignores_case + 2 * ignores_marks;
    NSStringCompareOptions options =
        ignores_case * NSCaseInsensitiveSearch | ignores_marks * NSDiacriticInsensitiveSearch;
    NSString *string = spell(&text, 0, text.count, 0), *part = spell(&sought, 0, sought.count, 0);
    NSString *folded = spell(&sought, 0, sought.count, column);
    XCTAssertEqual([string compare:part options:options],
                   [spell(&text, 0, text.count, column) compare:folded options:NSLiteralSearch]);
    NSRange expected = search_slowly(&text, folded, column, is_backwards, is_anchored);
    options |= is_backwards * NSBackwardsSearch | is_anchored * NSAnchoredSearch;
    XCTAssert(NSEqualRanges([string rangeOfString:part options:options], expected), @"%@ in %@ with %lu",
              part, string, options);
}

static void try_pieces(void) {
    static NSString *const parts[] = {@"a", @",", @"\r", @"\n", @"\u2028", @"é", @"😀", @"%", @" "};
    NSMutableString *text = [NSMutableString string], *again = [NSMutableString string];
    for (size_t count = random_below(20); count > 0; count--) [text appendString:RANDOM_ITEM(parts)];
    XCTAssertEqualObjects([[text componentsSeparatedByString:@","] componentsJoinedByString:@","], text);
    XCTAssertEqualObjects(
        [text componentsSeparatedByCharactersInSet:[NSCharacterSet characterSetWithCharactersInString:@"😀"]],
        [text componentsSeparatedByString:@"😀"]);
    NSString *escaped =
        [text stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.URLPathAllowedCharacterSet];
    XCTAssertEqualObjects(escaped.stringByRemovingPercentEncoding, text);
    [text
        enumerateSubstringsInRange:NSMakeRange(0, text.length)
                           options:NSStringEnumerationByLines
                        usingBlock:^(NSString *line, NSRange range, NSRange enclosing, BOOL *stop) {
                            [again appendString:[text substringWithRange:enclosing]];
                            XCTAssertEqual(
                                [line rangeOfCharacterFromSet:NSCharacterSet.newlineCharacterSet].length, 0);
                            XCTAssert(NSEqualRanges(
                                [text lineRangeForRange:NSMakeRange(NSMaxRange(enclosing) - 1, 1)],
                                enclosing));
                        }];
    XCTAssertEqualObjects(again, text);
}

// The model has the value of one attribute for each character, or 0 if it has none.
static void try_attributed_change(NSMutableAttributedString *string, struct model *model) {
    NSRange range = random_range(model->length);
    struct model added = {.length = range.length};
    unichar value = (unichar)random_below(3);
    NSDictionary *attributes = value ? @{@"key" : @(value)} : nil;
    NSString *text = [@"abc" substringToIndex:random_below(4)];
    switch (random_below(4)) {
    case 0: [string setAttributes:attributes range:range]; break;
    case 1:
        value ? [string addAttributes:attributes range:range] : [string removeAttribute:@"key" range:range];
        break;
    case 2:
        [string
            replaceCharactersInRange:range
                withAttributedString:[[[NSAttributedString alloc] initWithString:text
                                                                      attributes:attributes] autorelease]];
        added.length = text.length;
        break;
    default:
        [string.mutableString replaceCharactersInRange:range withString:text];
        added.length = text.length;
        value =
            model->length == 0 ? 0 : model->units[range.location - (range.length == 0 && range.location > 0)];
    }
    for (size_t i = 0; i < added.length; i++) added.units[i] = value;
    splice(model, range, &added);

    XCTAssertEqual(string.length, model->length);
    for (size_t start = 0, end = 0; start < model->length; start = end) {
        while (end < model->length && model->units[end] == model->units[start]) end++;
        NSRange run;
        NSNumber *found = [string attribute:@"key" atIndex:start + random_below(end - start)
                             effectiveRange:&run];
        XCTAssertEqual(found.intValue, model->units[start]);
        ASSERT_RANGE(run, start, end - start);
    }
}

@interface ModelTests : XCTestCase
@end

@implementation ModelTests

// Every kind of string behaves as a plain array of code units does.
- (void)testCodeUnits {
    for (int i = 0; i < 500; i++) {
        @autoreleasepool {
            for (int j = 0; j < 6; j++) try_queries();
            NSMutableString *string = i % 4 ? [NSMutableString string] : [ArrayString stringWithCapacity:1];
            struct model model = {.length = 0};
            for (int j = 0; j < 12; j++) try_change(string, &model);
        }
    }
}

- (void)testFoldedSearchAndOrder {
    for (int i = 0; i < 3000; i++) @autoreleasepool {
            try_folding();
        }
}

- (void)testPiecesMakeUpTheWhole {
    for (int i = 0; i < 500; i++) try_pieces();
}

- (void)testAttributeRuns {
    for (int i = 0; i < 60; i++) @autoreleasepool {
            NSMutableAttributedString *string =
                [[[NSMutableAttributedString alloc] initWithString:@"twenty characters..."] autorelease];
            struct model model = {.length = 20};
            for (int j = 0; j < 20; j++) try_attributed_change(string, &model);
            XCTAssertEqualObjects([[string copy] autorelease], string);
        }
}

// The model has a bit for each of 64 characters, which straddle the end of the first plane.
- (void)testCharacterSets {
    enum { FIRST = 0xffe0 };
    NSMutableCharacterSet *set = [[NSMutableCharacterSet new] autorelease];
    uint64_t model = 0;
    for (int i = 0; i < 500; i++) {
        NSRange range = random_range(63);
        uint64_t bits = ((1ULL << range.length) - 1) << range.location;
        range.location += FIRST;
        NSCharacterSet *other = [NSCharacterSet characterSetWithRange:range];
        switch (random_below(5)) {
        case 0: [set addCharactersInRange:range], model |= bits; break;
        case 1: [set removeCharactersInRange:range], model &= ~bits; break;
        case 2: [set formUnionWithCharacterSet:other], model |= bits; break;
        case 3: [set formIntersectionWithCharacterSet:other.invertedSet], model &= ~bits; break;
        default: [set invert], model = ~model;
        }
        XCTAssertEqual([set isSupersetOfSet:other], (model & bits) == bits);
        for (unsigned j = 0; j < 64; j++)
            XCTAssertEqual([set longCharacterIsMember:FIRST + j], (BOOL)(model >> j & 1));
    }
}

@end
