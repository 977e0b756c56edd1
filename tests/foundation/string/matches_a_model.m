// Every kind of string behaves as a plain array of code units does.
// flags: -framework Foundation
#include "../support/array_string.h"
#include "../support/checks.h"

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
    CHECK_EQUAL(string.length, length);
    [string getCharacters:actual range:NSMakeRange(0, length)];
    CHECK(memcmp(actual, units, length * sizeof(unichar)) == 0);
    if (length > 0) CHECK_EQUAL([string characterAtIndex:length / 2], units[length / 2]);

    NSString *plain = [NSString stringWithCharacters:units length:length];
    CHECK([string isEqual:plain] && [plain isEqualToString:string]);
    CHECK_EQUAL(string.hash, plain.hash);
    CHECK_EQUAL([string compare:plain], NSOrderedSame);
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
    CHECK_EQUAL([string compare:sought], order(&text, &part));
    CHECK_EQUAL([string isEqual:sought], order(&text, &part) == 0);
    CHECK_EQUAL([string hasPrefix:sought], matches_at(&text, 0, &part));
    CHECK_EQUAL([string hasSuffix:sought], matches_at(&text, text.length - part.length, &part));

    size_t first = 0;
    while (first < text.length && !matches_at(&text, first, &part)) first++;
    NSRange expected = first < text.length ? NSMakeRange(first, part.length) : NSMakeRange(NSNotFound, 0);
    CHECK(NSEqualRanges([string rangeOfString:sought], expected));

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

int main(void) {
    for (int i = 0; i < 500; i++) {
        @autoreleasepool {
            for (int j = 0; j < 6; j++) try_queries();
            NSMutableString *string = i % 4 ? [NSMutableString string] : [ArrayString stringWithCapacity:1];
            struct model model = {.length = 0};
            for (int j = 0; j < 12; j++) try_change(string, &model);
        }
    }
}
