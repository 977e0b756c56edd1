#include "base/text/transliterate.h"
#include "cf/conventions.h"
#include "cf/type_id.h"
#include <CoreFoundation/CFString.h>
#include <Foundation/NSArray.h>
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSLocale.h>

const CFStringRef kCFStringTransformToLatin = CFSTR(FND_TRANSFORM_TO_LATIN);
const CFStringRef kCFStringTransformLatinArabic = CFSTR("Latin-Arabic");
const CFStringRef kCFStringTransformLatinCyrillic = CFSTR("Latin-Cyrillic");
const CFStringRef kCFStringTransformLatinGreek = CFSTR("Latin-Greek");
const CFStringRef kCFStringTransformLatinHangul = CFSTR("Latin-Hangul");
const CFStringRef kCFStringTransformLatinHebrew = CFSTR("Latin-Hebrew");
const CFStringRef kCFStringTransformLatinHiragana = CFSTR("Latin-Hiragana");
const CFStringRef kCFStringTransformLatinKatakana = CFSTR("Latin-Katakana");
const CFStringRef kCFStringTransformLatinThai = CFSTR("Latin-Thai");
const CFStringRef kCFStringTransformHiraganaKatakana = CFSTR("Hiragana-Katakana");
const CFStringRef kCFStringTransformToXMLHex = CFSTR(FND_TRANSFORM_TO_XML_HEX);
const CFStringRef kCFStringTransformToUnicodeName = CFSTR(FND_TRANSFORM_TO_NAME);
const CFStringRef kCFStringTransformMandarinLatin = CFSTR(FND_TRANSFORM_MANDARIN);
const CFStringRef kCFStringTransformFullwidthHalfwidth = CFSTR(FND_TRANSFORM_WIDTH);
const CFStringRef kCFStringTransformStripCombiningMarks = CFSTR(FND_TRANSFORM_STRIP_MARKS);
const CFStringRef kCFStringTransformStripDiacritics = CFSTR(FND_TRANSFORM_STRIP_DIACRITICS);

// Apart from kCFCompareNonliteral and kCFCompareLocalized, the bits mean the same to CFString and to
// NSString.
static NSStringCompareOptions options_of(CFStringCompareFlags flags) {
    return (flags & ~(kCFCompareNonliteral | kCFCompareLocalized)) |
           (flags & kCFCompareNonliteral ? 0 : NSLiteralSearch);
}

static void append_and_release(CFMutableStringRef string, CFStringRef added) {
    if (added) CFStringAppend(string, added);
    [(id)added release];
}

CFTypeID CFStringGetTypeID(void) { return FND_TYPE_ID_STRING; }

CFStringRef CFStringCreateWithCharacters(CFAllocatorRef allocator, const UniChar *characters, CFIndex count) {
    return (CFStringRef)[[NSString alloc] initWithCharacters:characters length:count];
}

CFStringRef CFStringCreateWithCharactersNoCopy(CFAllocatorRef allocator, const UniChar *characters,
                                               CFIndex count, CFAllocatorRef deallocator) {
    return (CFStringRef)[[NSString alloc] initWithCharactersNoCopy:(unichar *)characters length:count
                                                      freeWhenDone:deallocator != kCFAllocatorNull];
}

CFStringRef CFStringCreateWithSubstring(CFAllocatorRef allocator, CFStringRef string, CFRange range) {
    return FND_CF_OWNED([(NSString *)string substringWithRange:fnd_range_from_cf(range)]);
}

CFStringRef CFStringCreateCopy(CFAllocatorRef allocator, CFStringRef string) {
    return (CFStringRef)[(NSString *)string copy];
}

CFStringRef CFStringCreateWithFormat(CFAllocatorRef allocator, CFDictionaryRef options, CFStringRef format,
                                     ...) {
    va_list arguments;
    va_start(arguments, format);
    CFStringRef string = CFStringCreateWithFormatAndArguments(allocator, options, format, arguments);
    va_end(arguments);
    return string;
}

CFStringRef CFStringCreateWithFormatAndArguments(CFAllocatorRef allocator, CFDictionaryRef options,
                                                 CFStringRef format, va_list arguments) {
    @autoreleasepool {
        return (CFStringRef)[[NSString alloc] initWithFormat:(NSString *)format arguments:arguments];
    }
}

CFStringRef CFStringCreateByCombiningStrings(CFAllocatorRef allocator, CFArrayRef strings,
                                             CFStringRef separator) {
    return FND_CF_OWNED([(NSArray *)strings componentsJoinedByString:(NSString *)separator]);
}

CFArrayRef CFStringCreateArrayBySeparatingStrings(CFAllocatorRef allocator, CFStringRef string,
                                                  CFStringRef separator) {
    return FND_CF_OWNED([(NSString *)string componentsSeparatedByString:(NSString *)separator]);
}

CFIndex CFStringGetLength(CFStringRef string) { return (CFIndex)[(NSString *)string length]; }

UniChar CFStringGetCharacterAtIndex(CFStringRef string, CFIndex index) {
    return [(NSString *)string characterAtIndex:index];
}

void CFStringGetCharacters(CFStringRef string, CFRange range, UniChar *buffer) {
    [(NSString *)string getCharacters:buffer range:fnd_range_from_cf(range)];
}

SInt32 CFStringGetIntValue(CFStringRef string) { return [(NSString *)string intValue]; }

double CFStringGetDoubleValue(CFStringRef string) { return [(NSString *)string doubleValue]; }

static NSLocale *locale_of(CFStringCompareFlags options, CFLocaleRef locale) {
    return (NSLocale *)locale ?: options & kCFCompareLocalized ? NSLocale.currentLocale : nil;
}

static CFRange whole(CFStringRef string) { return CFRangeMake(0, CFStringGetLength(string)); }

CFComparisonResult CFStringCompare(CFStringRef first, CFStringRef second, CFStringCompareFlags options) {
    return CFStringCompareWithOptionsAndLocale(first, second, whole(first), options, NULL);
}

CFComparisonResult CFStringCompareWithOptions(CFStringRef first, CFStringRef second, CFRange range,
                                              CFStringCompareFlags options) {
    return CFStringCompareWithOptionsAndLocale(first, second, range, options, NULL);
}

CFComparisonResult CFStringCompareWithOptionsAndLocale(CFStringRef first, CFStringRef second, CFRange range,
                                                       CFStringCompareFlags options, CFLocaleRef locale) {
    @autoreleasepool {
        return (CFComparisonResult)[(NSString *)first compare:(NSString *)second options:options_of(options)
                                                        range:fnd_range_from_cf(range)
                                                       locale:locale_of(options, locale)];
    }
}

static Boolean report(NSRange match, CFRange *found) {
    if (found && match.length > 0) *found = fnd_range_to_cf(match);
    return match.length > 0;
}

CFRange CFStringFind(CFStringRef string, CFStringRef sought, CFStringCompareFlags options) {
    CFRange found = {kCFNotFound, 0};
    CFStringFindWithOptions(string, sought, whole(string), options, &found);
    return found;
}

Boolean CFStringFindWithOptions(CFStringRef string, CFStringRef sought, CFRange range,
                                CFStringCompareFlags options, CFRange *found) {
    return CFStringFindWithOptionsAndLocale(string, sought, range, options, NULL, found);
}

Boolean CFStringFindWithOptionsAndLocale(CFStringRef string, CFStringRef sought, CFRange range,
                                         CFStringCompareFlags options, CFLocaleRef locale, CFRange *found) {
    @autoreleasepool {
        return report([(NSString *)string rangeOfString:(NSString *)sought options:options_of(options)
                                                  range:fnd_range_from_cf(range)
                                                 locale:locale_of(options, locale)],
                      found);
    }
}

static const void *copy_range(CFAllocatorRef allocator, const void *range) {
    return memcpy(fnd_memory_resize(NULL, sizeof(CFRange)), range, sizeof(CFRange));
}

static void free_range(CFAllocatorRef allocator, const void *range) { free((void *)range); }

static Boolean are_equal_ranges(const void *first, const void *second) {
    return memcmp(first, second, sizeof(CFRange)) == 0;
}

CFArrayRef CFStringCreateArrayWithFindResults(CFAllocatorRef allocator, CFStringRef string,
                                              CFStringRef sought, CFRange range,
                                              CFStringCompareFlags options) {
    CFArrayCallBacks callbacks = {.retain = copy_range, .release = free_range, .equal = are_equal_ranges};
    CFMutableArrayRef results = NULL;
    for (CFRange found; CFStringFindWithOptions(string, sought, range, options, &found);) {
        results = results ?: CFArrayCreateMutable(allocator, 0, &callbacks);
        CFArrayAppendValue(results, &found);
        CFIndex after = found.location + found.length;
        range = options & kCFCompareBackwards ? CFRangeMake(range.location, found.location - range.location)
                                              : CFRangeMake(after, range.location + range.length - after);
    }
    return results;
}

Boolean CFStringFindCharacterFromSet(CFStringRef string, CFCharacterSetRef set, CFRange range,
                                     CFStringCompareFlags options, CFRange *found) {
    return report([(NSString *)string rangeOfCharacterFromSet:(NSCharacterSet *)set
                                                      options:options_of(options)
                                                        range:fnd_range_from_cf(range)],
                  found);
}

CFRange CFStringGetRangeOfComposedCharactersAtIndex(CFStringRef string, CFIndex index) {
    return fnd_range_to_cf([(NSString *)string rangeOfComposedCharacterSequenceAtIndex:index]);
}

void CFStringGetLineBounds(CFStringRef string, CFRange range, CFIndex *start, CFIndex *end,
                           CFIndex *contentsEnd) {
    [(NSString *)string getLineStart:(NSUInteger *)start end:(NSUInteger *)end
                         contentsEnd:(NSUInteger *)contentsEnd
                            forRange:fnd_range_from_cf(range)];
}

void CFStringGetParagraphBounds(CFStringRef string, CFRange range, CFIndex *start, CFIndex *end,
                                CFIndex *contentsEnd) {
    [(NSString *)string getParagraphStart:(NSUInteger *)start end:(NSUInteger *)end
                              contentsEnd:(NSUInteger *)contentsEnd
                                 forRange:fnd_range_from_cf(range)];
}

Boolean CFStringHasPrefix(CFStringRef string, CFStringRef prefix) {
    return [(NSString *)string hasPrefix:(NSString *)prefix];
}

Boolean CFStringHasSuffix(CFStringRef string, CFStringRef suffix) {
    return [(NSString *)string hasSuffix:(NSString *)suffix];
}

CFMutableStringRef CFStringCreateMutable(CFAllocatorRef allocator, CFIndex capacity) {
    return (CFMutableStringRef)[NSMutableString new];
}

CFMutableStringRef CFStringCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFStringRef string) {
    return (CFMutableStringRef)[(NSString *)string mutableCopy];
}

void CFStringAppend(CFMutableStringRef string, CFStringRef added) {
    [(NSMutableString *)string appendString:(NSString *)added];
}

void CFStringAppendCharacters(CFMutableStringRef string, const UniChar *characters, CFIndex count) {
    append_and_release(string, CFStringCreateWithCharacters(NULL, characters, count));
}

void CFStringAppendCString(CFMutableStringRef string, const char *bytes, CFStringEncoding encoding) {
    append_and_release(string, CFStringCreateWithCString(NULL, bytes, encoding));
}

void CFStringAppendFormat(CFMutableStringRef string, CFDictionaryRef options, CFStringRef format, ...) {
    va_list arguments;
    va_start(arguments, format);
    CFStringAppendFormatAndArguments(string, options, format, arguments);
    va_end(arguments);
}

void CFStringAppendFormatAndArguments(CFMutableStringRef string, CFDictionaryRef options, CFStringRef format,
                                      va_list arguments) {
    append_and_release(string, CFStringCreateWithFormatAndArguments(NULL, options, format, arguments));
}

void CFStringInsert(CFMutableStringRef string, CFIndex index, CFStringRef added) {
    [(NSMutableString *)string insertString:(NSString *)added atIndex:index];
}

void CFStringDelete(CFMutableStringRef string, CFRange range) {
    [(NSMutableString *)string deleteCharactersInRange:fnd_range_from_cf(range)];
}

void CFStringReplace(CFMutableStringRef string, CFRange range, CFStringRef replacement) {
    [(NSMutableString *)string replaceCharactersInRange:fnd_range_from_cf(range)
                                             withString:(NSString *)replacement];
}

void CFStringReplaceAll(CFMutableStringRef string, CFStringRef replacement) {
    [(NSMutableString *)string setString:(NSString *)replacement];
}

CFIndex CFStringFindAndReplace(CFMutableStringRef string, CFStringRef sought, CFStringRef replacement,
                               CFRange range, CFStringCompareFlags options) {
    @autoreleasepool {
        return (CFIndex)[(NSMutableString *)string replaceOccurrencesOfString:(NSString *)sought
                                                                   withString:(NSString *)replacement
                                                                      options:options_of(options)
                                                                        range:fnd_range_from_cf(range)];
    }
}

void CFStringPad(CFMutableStringRef string, CFStringRef padding, CFIndex length, CFIndex index) {
    CFIndex old_length = CFStringGetLength(string);
    if (length <= old_length) return CFStringDelete(string, CFRangeMake(length, old_length - length));
    @autoreleasepool {
        [(NSMutableString *)string setString:[(NSString *)string stringByPaddingToLength:length
                                                                              withString:(NSString *)padding
                                                                         startingAtIndex:index]];
    }
}

void CFStringTrim(CFMutableStringRef string, CFStringRef trimmed) {
    CFRange kept = whole(string), found;
    while (CFStringFindWithOptions(string, trimmed, kept, kCFCompareAnchored, &found))
        kept = CFRangeMake(kept.location + found.length, kept.length - found.length);
    while (CFStringFindWithOptions(string, trimmed, kept, kCFCompareAnchored | kCFCompareBackwards, &found))
        kept.length -= found.length;
    @autoreleasepool {
        [(NSMutableString *)string setString:[(NSString *)string substringWithRange:fnd_range_from_cf(kept)]];
    }
}

void CFStringTrimWhitespace(CFMutableStringRef string) {
    @autoreleasepool {
        [(NSMutableString *)string
            setString:[(NSString *)string
                          stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet]];
    }
}

void CFStringUppercase(CFMutableStringRef string, CFLocaleRef locale) {
    @autoreleasepool {
        [(NSMutableString *)string
            setString:[(NSString *)string uppercaseStringWithLocale:(NSLocale *)locale]];
    }
}

void CFStringLowercase(CFMutableStringRef string, CFLocaleRef locale) {
    @autoreleasepool {
        [(NSMutableString *)string
            setString:[(NSString *)string lowercaseStringWithLocale:(NSLocale *)locale]];
    }
}

void CFStringCapitalize(CFMutableStringRef string, CFLocaleRef locale) {
    @autoreleasepool {
        [(NSMutableString *)string
            setString:[(NSString *)string capitalizedStringWithLocale:(NSLocale *)locale]];
    }
}

void CFStringNormalize(CFMutableStringRef string, CFStringNormalizationForm form) {
    NSMutableString *text = (NSMutableString *)string;
    @autoreleasepool {
        switch (form) {
        case kCFStringNormalizationFormD: return [text setString:text.decomposedStringWithCanonicalMapping];
        case kCFStringNormalizationFormKD:
            return [text setString:text.decomposedStringWithCompatibilityMapping];
        case kCFStringNormalizationFormC: return [text setString:text.precomposedStringWithCanonicalMapping];
        case kCFStringNormalizationFormKC:
            return [text setString:text.precomposedStringWithCompatibilityMapping];
        }
    }
}

void CFStringFold(CFMutableStringRef string, CFStringCompareFlags options, CFLocaleRef locale) {
    @autoreleasepool {
        [(NSMutableString *)string
            setString:[(NSString *)string stringByFoldingWithOptions:options_of(options)
                                                              locale:locale_of(options, locale)]];
    }
}

Boolean CFStringTransform(CFMutableStringRef string, CFRange *range, CFStringRef transform,
                          Boolean isReversed) {
    NSRange part = range ? fnd_range_from_cf(*range) : NSMakeRange(0, [(NSString *)string length]);
    @autoreleasepool {
        if (![(NSMutableString *)string applyTransform:(NSString *)transform reverse:isReversed != 0
                                                 range:part
                                          updatedRange:&part])
            return false;
    }
    if (range) *range = fnd_range_to_cf(part);
    return true;
}
