// What can be asked about identifiers and codes without a locale.
#include "core/locale/icu.h"
#include <Foundation/Foundation.h>
#include <unicode/ucurr.h>
#include <unicode/uloc.h>

static NSArray *list_of(const char *const *codes) {
    NSMutableArray *list = [NSMutableArray array];
    for (; *codes; codes++) [list addObject:fnd_string_from_name(*codes)];
    return list;
}

static NSArray *currencies(uint32_t kinds) {
    NSMutableArray *list = [NSMutableArray array];
    ISA_DELAY_FORK;
    UErrorCode status = U_ZERO_ERROR;
    UEnumeration *codes = ucurr_openISOCurrencies(kinds, &status);
    for (const char *code; (code = uenum_next(codes, NULL, &status));)
        [list addObject:fnd_string_from_name(code)];
    uenum_close(codes);
    return list;
}

// Returns an identifier that is safe to give to ICU.
static NSString *usable(NSString *identifier) {
    return [[NSLocale localeWithLocaleIdentifier:identifier] localeIdentifier];
}

// Returns the code of a language that is named in English, as old bundles name them, or else the string
// itself.
static NSString *code_for_name(NSString *string) {
    bool is_word =
        [string rangeOfCharacterFromSet:[[NSCharacterSet letterCharacterSet] invertedSet]].length == 0;
    if ([string length] <= 3 || !is_word) return string;
    NSLocale *english = [NSLocale localeWithLocaleIdentifier:@"en"];
    for (NSString *code in [NSLocale ISOLanguageCodes]) {
        NSString *name = [english localizedStringForLanguageCode:code];
        if (name && [name caseInsensitiveCompare:string] == NSOrderedSame) return code;
    }
    return string;
}

// ICU replaces a withdrawn code, such as "iw" for Hebrew, when it makes a language tag.
static NSString *current_code(NSString *language) {
    if (!language) return nil;
    ISA_DELAY_FORK;
    char tag[ULOC_FULLNAME_CAPACITY];
    UErrorCode status = U_ZERO_ERROR;
    uloc_toLanguageTag([language UTF8String], tag, sizeof tag, true, &status);
    return status == U_ZERO_ERROR ? fnd_string_from_name(tag) : language;
}

// Joins the language, script, country and variant. The script always follows a hyphen.
static NSString *canonical_base(NSLocale *locale, NSString *separator) {
    NSMutableString *base = [NSMutableString stringWithString:current_code([locale languageCode]) ?: @""];
    if ([locale scriptCode]) [base appendFormat:@"-%@", [locale scriptCode]];
    if ([locale countryCode] || ([locale variantCode] && [separator isEqual:@"_"]))
        [base appendFormat:@"%@%@", separator, [locale countryCode] ?: @""];
    if ([locale variantCode]) [base appendFormat:@"%@%@", separator, [locale variantCode]];
    return base;
}

static NSLocaleLanguageDirection direction(NSString *code, typeof(uloc_getLineOrientation) *get) {
    ISA_DELAY_FORK;
    UErrorCode status = U_ZERO_ERROR;
    ULayoutType layout = code ? get([usable(code) UTF8String], &status) : ULOC_LAYOUT_UNKNOWN;
    // ICU has the four directions in the same order, but starts with them.
    return U_SUCCESS(status) && layout < ULOC_LAYOUT_UNKNOWN ? (NSLocaleLanguageDirection)(layout + 1)
                                                             : NSLocaleLanguageDirectionUnknown;
}

static NSArray<NSLocaleKey> *base_keys(void) {
    return @[ NSLocaleLanguageCode, NSLocaleScriptCode, NSLocaleCountryCode, NSLocaleVariantCode ];
}

@implementation NSLocale (NSLocaleIdentifiers)

+ (NSArray *)availableLocaleIdentifiers {
    ISA_DELAY_FORK;
    NSMutableArray *list = [NSMutableArray array];
    for (int32_t i = 0; i < uloc_countAvailable(); i++)
        [list addObject:fnd_string_from_name(uloc_getAvailable(i))];
    return list;
}

+ (NSArray *)ISOLanguageCodes {
    return list_of(uloc_getISOLanguages());
}

+ (NSArray *)ISOCountryCodes {
    return list_of(uloc_getISOCountries());
}

+ (NSArray *)ISOCurrencyCodes {
    return currencies(UCURR_ALL);
}

+ (NSArray *)commonISOCurrencyCodes {
    return currencies(UCURR_COMMON | UCURR_NON_DEPRECATED);
}

+ (NSDictionary *)componentsFromLocaleIdentifier:(NSString *)identifier {
    NSLocale *locale = [NSLocale localeWithLocaleIdentifier:identifier];
    NSMutableDictionary *components = [NSMutableDictionary dictionary];
    for (NSLocaleKey key in base_keys()) components[key] = [locale objectForKey:key];
    for (NSString *keyword in [[[locale localeIdentifier] componentsSeparatedByString:@"@"].lastObject
             componentsSeparatedByString:@";"]) {
        NSArray<NSString *> *sides = [keyword componentsSeparatedByString:@"="];
        if ([sides count] == 2) components [[sides [0] lowercaseString]] = sides[1];
    }
    return components;
}

+ (NSString *)localeIdentifierFromComponents:(NSDictionary *)components {
    NSString *script = components[NSLocaleScriptCode], *country = components[NSLocaleCountryCode],
             *variant = components[NSLocaleVariantCode];
    NSString *identifier = components[NSLocaleLanguageCode] ?: @"";
    if (script) identifier = [identifier stringByAppendingFormat:@"_%@", script];
    if (country || variant) identifier = [identifier stringByAppendingFormat:@"_%@", country ?: @""];
    if (variant) identifier = [identifier stringByAppendingFormat:@"_%@", variant];
    for (NSString *key in components) {
        id value = components[key];
        if ([key isEqual:NSLocaleCalendar])
            identifier = fnd_icu_locale_with_keyword(
                identifier, @"calendar",
                [value isKindOfClass:[NSString class]] ? value : [value calendarIdentifier]);
        else if (![key hasPrefix:@"kCFLocale"] && [value isKindOfClass:[NSString class]])
            identifier = fnd_icu_locale_with_keyword(identifier, key, value);
    }
    return identifier;
}

// As on a Mac, a string that has only hyphens keeps them.
+ (NSString *)canonicalLocaleIdentifierFromString:(NSString *)string {
    if (!string) return nil;
    NSLocale *locale = [NSLocale localeWithLocaleIdentifier:code_for_name(string)];
    NSString *given = [string componentsSeparatedByString:@"@"][0];
    NSString *base =
        canonical_base(locale, [given containsString:@"-"] && ![given containsString:@"_"] ? @"-" : @"_");
    NSArray *halves =
        [fnd_icu_locale_part([locale localeIdentifier], uloc_getName) componentsSeparatedByString:@"@"];
    return [halves count] == 2 ? [base stringByAppendingFormat:@"@%@", halves[1]] : base;
}

+ (NSString *)canonicalLanguageIdentifierFromString:(NSString *)string {
    return string ? canonical_base([NSLocale localeWithLocaleIdentifier:code_for_name(string)], @"-") : nil;
}

+ (NSString *)localeIdentifierFromWindowsLocaleCode:(uint32_t)code {
    ISA_DELAY_FORK;
    char identifier[ULOC_FULLNAME_CAPACITY];
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = uloc_getLocaleForLCID(code, identifier, sizeof identifier, &status);
    return code && U_SUCCESS(status) && length > 0 ? fnd_string_from_name(identifier) : nil;
}

+ (uint32_t)windowsLocaleCodeFromLocaleIdentifier:(NSString *)identifier {
    ISA_DELAY_FORK;
    return uloc_getLCID([fnd_icu_locale_part(usable(identifier), uloc_getName) UTF8String]);
}

+ (NSLocaleLanguageDirection)characterDirectionForLanguage:(NSString *)code {
    return direction(code, uloc_getCharacterOrientation);
}

+ (NSLocaleLanguageDirection)lineDirectionForLanguage:(NSString *)code {
    return direction(code, uloc_getLineOrientation);
}

@end
