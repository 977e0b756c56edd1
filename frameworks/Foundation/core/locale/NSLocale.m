// A locale holds little more than its identifier. ICU answers every question about it.
#include "core/locale/NSCalendar+Locale.h"
#include "core/locale/icu.h"
#include "core/locale/number_symbols.h"
#include <Foundation/Foundation.h>
#include <stdatomic.h>
#include <sys/auxv.h>
#include <unicode/ucurr.h>
#include <unicode/uloc.h>
#include <unicode/ulocdata.h>

NSLocaleKey const NSLocaleIdentifier = @"kCFLocaleIdentifierKey";
NSLocaleKey const NSLocaleLanguageCode = @"kCFLocaleLanguageCodeKey";
NSLocaleKey const NSLocaleCountryCode = @"kCFLocaleCountryCodeKey";
NSLocaleKey const NSLocaleScriptCode = @"kCFLocaleScriptCodeKey";
NSLocaleKey const NSLocaleVariantCode = @"kCFLocaleVariantCodeKey";
NSLocaleKey const NSLocaleExemplarCharacterSet = @"kCFLocaleExemplarCharacterSetKey";
NSLocaleKey const NSLocaleCalendar = @"kCFLocaleCalendarKey";
NSLocaleKey const NSLocaleCollationIdentifier = @"collation";
NSLocaleKey const NSLocaleUsesMetricSystem = @"kCFLocaleUsesMetricSystemKey";
NSLocaleKey const NSLocaleMeasurementSystem = @"kCFLocaleMeasurementSystemKey";
NSLocaleKey const NSLocaleDecimalSeparator = @"kCFLocaleDecimalSeparatorKey";
NSLocaleKey const NSLocaleGroupingSeparator = @"kCFLocaleGroupingSeparatorKey";
NSLocaleKey const NSLocaleCurrencySymbol = @"kCFLocaleCurrencySymbolKey";
NSLocaleKey const NSLocaleCurrencyCode = @"currency";
NSLocaleKey const NSLocaleCollatorIdentifier = @"kCFLocaleCollatorIdentifierKey";
NSLocaleKey const NSLocaleQuotationBeginDelimiterKey = @"kCFLocaleQuotationBeginDelimiterKey";
NSLocaleKey const NSLocaleQuotationEndDelimiterKey = @"kCFLocaleQuotationEndDelimiterKey";
NSLocaleKey const NSLocaleAlternateQuotationBeginDelimiterKey =
    @"kCFLocaleAlternateQuotationBeginDelimiterKey";
NSLocaleKey const NSLocaleAlternateQuotationEndDelimiterKey = @"kCFLocaleAlternateQuotationEndDelimiterKey";
NSString *const NSCurrentLocaleDidChangeNotification = @"kCFLocaleCurrentLocaleDidChangeNotification";

// ICU returns the code itself if it has no name for it. This function returns nil then, except for the name
// of a whole locale.
static NSString *display_name(NSLocale *locale, NSString *subject, typeof(uloc_getDisplayName) *get) {
    if (![subject UTF8String]) return nil;
    return fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        int32_t length =
            get([subject UTF8String], [[locale localeIdentifier] UTF8String], buffer, capacity, status);
        if (*status == U_USING_DEFAULT_WARNING && get != uloc_getDisplayName)
            *status = U_MISSING_RESOURCE_ERROR;
        return length;
    });
}

// ICU gives the code itself for a currency that it does not know.
static NSString *currency_name(NSLocale *locale, NSString *code, UCurrNameStyle style) {
    if ([code length] != 3) return nil;
    ISA_DELAY_FORK;
    UChar units[4] = {0};
    [code getCharacters:units range:NSMakeRange(0, 3)];
    UErrorCode status = U_ZERO_ERROR;
    int32_t length;
    const UChar *name =
        ucurr_getName(units, [[locale localeIdentifier] UTF8String], style, NULL, &length, &status);
    if (U_FAILURE(status) || (name == units && style == UCURR_LONG_NAME)) return nil;
    return fnd_string_autoreleased(fnd_text_wide(name, length));
}

// ICU crashes on some identifiers that it cannot hold. Keywords that it cannot read, as in "en@=", are
// dropped. Any other identifier that it cannot use is replaced by the root locale.
static NSString *usable_identifier(NSString *identifier) {
    const char *text = [identifier length] < ULOC_FULLNAME_CAPACITY
                           ? [identifier cStringUsingEncoding:NSASCIIStringEncoding]
                           : NULL;
    if (!text || !*text) return @"";
    NSString *name = fnd_icu_locale_part(identifier, uloc_getName);
    if (name) return strcspn([name UTF8String], "_@") < ULOC_LANG_CAPACITY ? identifier : @"";
    return strchr(text, '@') ? usable_identifier([identifier substringToIndex:strcspn(text, "@")]) : @"";
}

// Returns the name of a keyword's value, or nil if ICU has none.
static NSString *keyword_name(NSLocale *locale, NSString *keyword, NSString *value) {
    NSString *subject = value ? fnd_icu_locale_with_keyword(@"und", keyword, value) : nil;
    if (![subject containsString:@"@"]) return nil;
    return fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        int32_t length =
            uloc_getDisplayKeywordValue([subject UTF8String], [keyword UTF8String],
                                        [[locale localeIdentifier] UTF8String], buffer, capacity, status);
        if (*status == U_USING_DEFAULT_WARNING) *status = U_MISSING_RESOURCE_ERROR;
        return length;
    });
}

static NSString *delimiter(NSLocale *locale, ULocaleDataDelimiterType type) {
    return fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        ULocaleData *data = ulocdata_open([[locale localeIdentifier] UTF8String], status);
        int32_t length = ulocdata_getDelimiter(data, type, buffer, capacity, status);
        ulocdata_close(data);
        return length;
    });
}

static UMeasurementSystem measurement_system(NSLocale *locale) {
    NSString *chosen = fnd_icu_locale_keyword([locale localeIdentifier], "measure");
    if (chosen) return [chosen isEqual:@"ussystem"] ? UMS_US : [chosen isEqual:@"metric"] ? UMS_SI : UMS_UK;
    ISA_DELAY_FORK;
    UErrorCode status = U_ZERO_ERROR;
    const char *identifier = [[locale localeIdentifier] UTF8String];
    UMeasurementSystem system = ulocdata_getMeasurementSystem(identifier, &status);
    return *identifier && U_SUCCESS(status) ? system : UMS_SI;
}

@implementation NSLocale {
    NSString *_identifier;
    _Atomic(struct fnd_number_symbols *) _number_symbols;  // NULL until first use.
}

+ (instancetype)localeWithLocaleIdentifier:(NSString *)identifier {
    return [[[self alloc] initWithLocaleIdentifier:identifier] autorelease];
}

- (instancetype)init {
    return [self initWithLocaleIdentifier:@""];
}

- (instancetype)initWithLocaleIdentifier:(NSString *)identifier {
    if ((self = [super init])) _identifier = [usable_identifier(identifier) copy];
    return self;
}

- (void)dealloc {
    [_identifier release];
    fnd_number_symbols_destroy(_number_symbols);
    [super dealloc];
}

+ (NSLocale *)currentLocale {
    static NSLocale *current;
    static dispatch_once_t once;
    ISA_DELAY_FORK;
    dispatch_once(&once, ^{
        // ICU knows "C" as a name for en_US_POSIX, but not "C.UTF-8". A set-id program ignores the
        // environment.
        const char *name =
            !getauxval(AT_SECURE) && strcmp(uloc_getDefault(), "c") ? uloc_getDefault() : "en_US_POSIX";
        current = [[NSLocale alloc] initWithLocaleIdentifier:fnd_string_from_name(name)];
    });
    return current;
}

+ (NSLocale *)autoupdatingCurrentLocale {
    return [self currentLocale];
}

+ (NSLocale *)systemLocale {
    return [NSLocale localeWithLocaleIdentifier:@""];
}

- (id)objectForKey:(NSLocaleKey)key {
    if ([key isEqual:NSLocaleIdentifier]) return [self localeIdentifier];
    if ([key isEqual:NSLocaleLanguageCode]) return [self languageCode];
    if ([key isEqual:NSLocaleCountryCode]) return [self countryCode];
    if ([key isEqual:NSLocaleScriptCode]) return [self scriptCode];
    if ([key isEqual:NSLocaleVariantCode]) return [self variantCode];
    if ([key isEqual:NSLocaleDecimalSeparator]) return [self decimalSeparator];
    if ([key isEqual:NSLocaleGroupingSeparator]) return [self groupingSeparator];
    if ([key isEqual:NSLocaleCurrencySymbol]) return [self currencySymbol];
    if ([key isEqual:NSLocaleCurrencyCode]) return [self currencyCode];
    if ([key isEqual:NSLocaleExemplarCharacterSet]) return [self exemplarCharacterSet];
    if ([key isEqual:NSLocaleCollationIdentifier]) return [self collationIdentifier];
    if ([key isEqual:NSLocaleCollatorIdentifier]) return [self collatorIdentifier];
    if ([key isEqual:NSLocaleUsesMetricSystem]) return @([self usesMetricSystem]);
    if ([key isEqual:NSLocaleMeasurementSystem])
        return @[ @"Metric", @"U.S.", @"U.K." ][measurement_system(self)];
    if ([key isEqual:NSLocaleQuotationBeginDelimiterKey]) return [self quotationBeginDelimiter];
    if ([key isEqual:NSLocaleQuotationEndDelimiterKey]) return [self quotationEndDelimiter];
    if ([key isEqual:NSLocaleAlternateQuotationBeginDelimiterKey])
        return [self alternateQuotationBeginDelimiter];
    if ([key isEqual:NSLocaleAlternateQuotationEndDelimiterKey]) return [self alternateQuotationEndDelimiter];
    if ([key isEqual:@"calendar"]) return [self calendarIdentifier];
    // NSCalendar is in a higher tier.
    return [key isEqual:NSLocaleCalendar] ? [(id)objc_getClass("NSCalendar") _calendarOfLocale:self] : nil;
}

- (NSString *)localeIdentifier {
    return _identifier;
}

- (NSString *)languageCode {
    return fnd_icu_locale_part([self localeIdentifier], uloc_getLanguage);
}

- (NSString *)countryCode {
    return fnd_icu_locale_part([self localeIdentifier], uloc_getCountry);
}

- (NSString *)scriptCode {
    return fnd_icu_locale_part([self localeIdentifier], uloc_getScript);
}

- (NSString *)variantCode {
    return fnd_icu_locale_part([self localeIdentifier], uloc_getVariant);
}

static const struct fnd_number_symbols *number_symbols(NSLocale *self) {
    struct fnd_number_symbols *known = self->_number_symbols;
    if (known) return known;
    struct fnd_number_symbols *made = fnd_number_symbols_create([self localeIdentifier]);
    if (atomic_compare_exchange_strong(&self->_number_symbols, &known, made)) return made;
    fnd_number_symbols_destroy(made);
    return known;
}

// fnd_string_localized_number sends this message.
- (NSString *)_localizedNumber:(NSString *)number {
    return fnd_number_symbols_apply(number_symbols(self), number);
}

- (NSString *)decimalSeparator {
    return [[number_symbols(self)->decimal_separator retain] autorelease];
}

- (NSString *)groupingSeparator {
    return [[number_symbols(self)->grouping_separator retain] autorelease];
}

- (NSString *)currencySymbol {
    return [[number_symbols(self)->currency_symbol retain] autorelease];
}

- (NSString *)currencyCode {
    NSString *code = fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        return ucurr_forLocale([[self localeIdentifier] UTF8String], buffer, capacity, status);
    });
    return [code length] > 0 ? code : nil;
}

- (NSString *)calendarIdentifier {
    return fnd_icu_calendar_of_locale([self localeIdentifier]);
}

- (NSString *)collationIdentifier {
    return fnd_icu_locale_keyword([self localeIdentifier], "collation");
}

- (NSString *)collatorIdentifier {
    return [self localeIdentifier];
}

- (BOOL)usesMetricSystem {
    return measurement_system(self) != UMS_US;
}

- (NSCharacterSet *)exemplarCharacterSet {
    NSMutableCharacterSet *set = [[NSMutableCharacterSet new] autorelease];
    ISA_DELAY_FORK;
    UErrorCode status = U_ZERO_ERROR;
    ULocaleData *data = ulocdata_open([[self localeIdentifier] UTF8String], &status);
    USet *letters =
        ulocdata_getExemplarSet(data, NULL, USET_ADD_CASE_MAPPINGS, ULOCDATA_ES_STANDARD, &status);
    ulocdata_close(data);
    if (!letters) return set;
    uset_removeAllStrings(letters);
    for (int32_t i = 0; i < uset_getItemCount(letters); i++) {
        UChar32 first, last;
        uset_getItem(letters, i, &first, &last, NULL, 0, &status);
        [set addCharactersInRange:NSMakeRange(first, last - first + 1)];
    }
    uset_close(letters);
    return [[set copy] autorelease];
}

// clang-format off
- (NSString *)quotationBeginDelimiter { return delimiter(self, ULOCDATA_QUOTATION_START); }
- (NSString *)quotationEndDelimiter { return delimiter(self, ULOCDATA_QUOTATION_END); }
- (NSString *)alternateQuotationBeginDelimiter { return delimiter(self, ULOCDATA_ALT_QUOTATION_START); }
- (NSString *)alternateQuotationEndDelimiter { return delimiter(self, ULOCDATA_ALT_QUOTATION_END); }
// clang-format on

- (NSString *)displayNameForKey:(NSLocaleKey)key value:(id)value {
    if ([key isEqual:NSLocaleCalendar] || [key isEqual:@"calendar"])
        return [self localizedStringForCalendarIdentifier:[value isKindOfClass:[NSString class]]
                                                              ? value
                                                              : [value calendarIdentifier]];
    if ([key isEqual:NSLocaleIdentifier]) return [self localizedStringForLocaleIdentifier:value];
    if ([key isEqual:NSLocaleLanguageCode]) return [self localizedStringForLanguageCode:value];
    if ([key isEqual:NSLocaleScriptCode]) return [self localizedStringForScriptCode:value];
    if ([key isEqual:NSLocaleVariantCode]) return [self localizedStringForVariantCode:value];
    if ([key isEqual:NSLocaleCurrencyCode]) return [self localizedStringForCurrencyCode:value];
    if ([key isEqual:NSLocaleCurrencySymbol]) return currency_name(self, value, UCURR_SYMBOL_NAME);
    if ([key isEqual:NSLocaleCollationIdentifier]) return [self localizedStringForCollationIdentifier:value];
    if ([key isEqual:NSLocaleCollatorIdentifier]) return [self localizedStringForCollatorIdentifier:value];
    return [key isEqual:NSLocaleCountryCode] ? [self localizedStringForCountryCode:value] : nil;
}

- (NSString *)localizedStringForLocaleIdentifier:(NSString *)identifier {
    return display_name(self, identifier, uloc_getDisplayName);
}

- (NSString *)localizedStringForLanguageCode:(NSString *)code {
    return display_name(self, code, uloc_getDisplayLanguage);
}

- (NSString *)localizedStringForCountryCode:(NSString *)code {
    return display_name(self, code ? [@"_" stringByAppendingString:code] : nil, uloc_getDisplayCountry);
}

- (NSString *)localizedStringForScriptCode:(NSString *)code {
    return display_name(self, code ? [@"und_" stringByAppendingString:code] : nil, uloc_getDisplayScript);
}

- (NSString *)localizedStringForVariantCode:(NSString *)code {
    return display_name(self, code ? [@"und__" stringByAppendingString:code] : nil, uloc_getDisplayVariant);
}

- (NSString *)localizedStringForCurrencyCode:(NSString *)code {
    return currency_name(self, code, UCURR_LONG_NAME);
}

- (NSString *)localizedStringForCalendarIdentifier:(NSString *)identifier {
    return keyword_name(self, @"calendar", identifier);
}

- (NSString *)localizedStringForCollationIdentifier:(NSString *)identifier {
    return keyword_name(self, @"collation", identifier);
}

- (NSString *)localizedStringForCollatorIdentifier:(NSString *)identifier {
    return [self localizedStringForLocaleIdentifier:identifier];
}

- (BOOL)isEqual:(id)other {
    return
        [other isKindOfClass:[NSLocale class]] && [[self localeIdentifier] isEqual:[other localeIdentifier]];
}

- (NSUInteger)hash {
    return [[self localeIdentifier] hash];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

@end
