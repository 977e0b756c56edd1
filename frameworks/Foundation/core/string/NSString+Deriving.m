// New strings made from the receiver.
#include "base/text/case.h"
#include "base/text/fold.h"
#include "base/text/normalize.h"
#include "base/text/transliterate.h"
#include "core/string/character_set.h"
#include "core/string/cluster.h"
#include <Foundation/NSLocale.h>

NSStringTransform const NSStringTransformToLatin = @FND_TRANSFORM_TO_LATIN;
NSStringTransform const NSStringTransformLatinToCyrillic = @"Latin-Cyrillic";
NSStringTransform const NSStringTransformLatinToGreek = @"Latin-Greek";
NSStringTransform const NSStringTransformLatinToArabic = @"Latin-Arabic";
NSStringTransform const NSStringTransformLatinToHangul = @"Latin-Hangul";
NSStringTransform const NSStringTransformLatinToHebrew = @"Latin-Hebrew";
NSStringTransform const NSStringTransformLatinToThai = @"Latin-Thai";
NSStringTransform const NSStringTransformLatinToHiragana = @"Latin-Hiragana";
NSStringTransform const NSStringTransformLatinToKatakana = @"Latin-Katakana";
NSStringTransform const NSStringTransformHiraganaToKatakana = @"Hiragana-Katakana";
NSStringTransform const NSStringTransformMandarinToLatin = @FND_TRANSFORM_MANDARIN;
NSStringTransform const NSStringTransformFullwidthToHalfwidth = @FND_TRANSFORM_WIDTH;
NSStringTransform const NSStringTransformToXMLHex = @FND_TRANSFORM_TO_XML_HEX;
NSStringTransform const NSStringTransformToUnicodeName = @FND_TRANSFORM_TO_NAME;
NSStringTransform const NSStringTransformStripCombiningMarks = @FND_TRANSFORM_STRIP_MARKS;
NSStringTransform const NSStringTransformStripDiacritics = @FND_TRANSFORM_STRIP_DIACRITICS;

static NSString *substring(struct fnd_call call, NSRange range) {
    FND_SCRATCH(scratch);
    return fnd_string_autoreleased(fnd_string_part(call, range, &scratch));
}

static NSString *splice(struct fnd_call call, NSRange range, NSString *replacement) {
    fnd_require_argument(call, replacement);
    FND_BORROW(text, call.receiver);
    FND_BORROW(middle, replacement);
    fnd_string_check_range(call, range, text.length);
    FND_SCRATCH(result);
    fnd_buffer_append(&result, fnd_text_slice(text, 0, range.location));
    fnd_buffer_append(&result, middle);
    fnd_buffer_append(&result, fnd_text_from(text, NSMaxRange(range)));
    return fnd_string_autoreleased(fnd_buffer_text(&result));
}

static NSString *change_case(NSString *string, __typeof__(fnd_case_upper) *change, NSLocale *locale) {
    FND_BORROW(text, string);
    FND_SCRATCH(result);
    change(&result, text, locale.localeIdentifier.UTF8String ?: "");
    return fnd_string_autoreleased(fnd_buffer_text(&result));
}

static NSString *normalize(NSString *string, enum fnd_normal_form form) {
    FND_BORROW(text, string);
    FND_SCRATCH(result);
    fnd_normalize(&result, text, form);
    return fnd_string_autoreleased(fnd_buffer_text(&result));
}

@implementation NSString (NSStringDeriving)

- (NSString *)substringFromIndex:(NSUInteger)index {
    NSUInteger length = [self length];
    fnd_string_check_boundary(FND_CALL, index, length);
    return substring(FND_CALL, NSMakeRange(index, length - index));
}

- (NSString *)substringToIndex:(NSUInteger)index {
    fnd_string_check_boundary(FND_CALL, index, [self length]);
    return substring(FND_CALL, NSMakeRange(0, index));
}

- (NSString *)substringWithRange:(NSRange)range {
    return substring(FND_CALL, range);
}

- (NSString *)stringByAppendingString:(NSString *)string {
    return splice(FND_CALL, NSMakeRange([self length], 0), string);
}

- (NSString *)stringByAppendingFormat:(NSString *)format, ... {
    FND_BORROW(text, self);
    FND_SCRATCH(result);
    fnd_buffer_append(&result, text);
    va_list arguments;
    va_start(arguments, format);
    fnd_string_format(&result, format, arguments);
    va_end(arguments);
    return fnd_string_autoreleased(fnd_buffer_text(&result));
}

- (NSString *)stringByReplacingCharactersInRange:(NSRange)range withString:(NSString *)replacement {
    return splice(FND_CALL, range, replacement);
}

- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set {
    fnd_require_argument(FND_CALL, set);
    FND_BORROW(text, self);
    text = fnd_text_from(text, fnd_character_set_span(set, text, true, false));
    text.length -= fnd_character_set_span(set, text, true, true);
    return fnd_string_autoreleased(text);
}

- (NSString *)stringByPaddingToLength:(NSUInteger)length
                           withString:(NSString *)padding
                      startingAtIndex:(NSUInteger)index {
    if (length <= self.length) return [self substringToIndex:length];
    fnd_require_argument(FND_CALL, padding);
    FND_BORROW(pad, padding);
    if (index >= pad.length) fnd_misuse(FND_CALL, NSInvalidArgumentException, @"out of range padIndex");
    fnd_text_check_length(length);
    FND_BORROW(text, self);
    FND_SCRATCH(result);
    for (fnd_buffer_append(&result, text); result.length < length; index = 0)
        fnd_buffer_append(&result,
                          fnd_text_slice(pad, index, MIN(pad.length - index, length - result.length)));
    return fnd_string_autoreleased(fnd_buffer_text(&result));
}

- (NSString *)uppercaseString {
    return change_case(self, fnd_case_upper, nil);
}

- (NSString *)uppercaseStringWithLocale:(NSLocale *)locale {
    return change_case(self, fnd_case_upper, locale);
}

- (NSString *)localizedUppercaseString {
    return change_case(self, fnd_case_upper, NSLocale.currentLocale);
}

- (NSString *)lowercaseString {
    return change_case(self, fnd_case_lower, nil);
}

- (NSString *)lowercaseStringWithLocale:(NSLocale *)locale {
    return change_case(self, fnd_case_lower, locale);
}

- (NSString *)localizedLowercaseString {
    return change_case(self, fnd_case_lower, NSLocale.currentLocale);
}

- (NSString *)capitalizedString {
    return change_case(self, fnd_case_capitalize, nil);
}

- (NSString *)capitalizedStringWithLocale:(NSLocale *)locale {
    return change_case(self, fnd_case_capitalize, locale);
}

- (NSString *)localizedCapitalizedString {
    return change_case(self, fnd_case_capitalize, NSLocale.currentLocale);
}

- (NSString *)decomposedStringWithCanonicalMapping {
    return normalize(self, FND_NFD);
}

- (NSString *)precomposedStringWithCanonicalMapping {
    return normalize(self, FND_NFC);
}

- (NSString *)decomposedStringWithCompatibilityMapping {
    return normalize(self, FND_NFKD);
}

- (NSString *)precomposedStringWithCompatibilityMapping {
    return normalize(self, FND_NFKC);
}

- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(NSLocale *)locale {
    FND_BORROW(text, self);
    FND_SCRATCH(result);
    fnd_fold(&result, text, fnd_fold_options(options | FND_FOLD_LITERAL, locale.localeIdentifier.UTF8String));
    NSString *folded = fnd_string_autoreleased(fnd_buffer_text(&result));
    // Removing diacritics decomposes all the text, so the result is composed again.
    return options & NSDiacriticInsensitiveSearch ? normalize(folded, FND_NFC) : folded;
}

- (NSString *)stringByApplyingTransform:(NSStringTransform)transform reverse:(BOOL)isReversed {
    fnd_require_argument(FND_CALL, transform);
    FND_BORROW(text, self);
    FND_BORROW(identifier, transform);
    FND_SCRATCH(result);
    if (!fnd_transliterate(&result, text, identifier, isReversed)) return nil;
    return fnd_string_autoreleased(fnd_buffer_text(&result));
}

@end
