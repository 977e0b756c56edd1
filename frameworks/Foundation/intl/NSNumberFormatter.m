// The settings are applied to an ICU formatter in the order in which they were set. The getters then read
// their values from that ICU formatter.
#include "System/lock/lock.h"
#include "base/c_locale.h"
#include "core/locale/icu.h"
#include "core/value/cluster.h"
#include "intl/formatter.h"
#include "intl/phrases.h"
#include <Foundation/Foundation.h>
#include <dispatch/once.h>
#include <unicode/unum.h>
#include <unicode/ustring.h>

// clang-format off
#define EACH_INTEGER(X)                                                                                 \
    X(NSUInteger, minimumIntegerDigits, setMinimumIntegerDigits, UNUM_MIN_INTEGER_DIGITS)               \
    X(NSUInteger, maximumIntegerDigits, setMaximumIntegerDigits, UNUM_MAX_INTEGER_DIGITS)               \
    X(NSUInteger, minimumFractionDigits, setMinimumFractionDigits, UNUM_MIN_FRACTION_DIGITS)            \
    X(NSUInteger, maximumFractionDigits, setMaximumFractionDigits, UNUM_MAX_FRACTION_DIGITS)            \
    X(NSUInteger, minimumSignificantDigits, setMinimumSignificantDigits, UNUM_MIN_SIGNIFICANT_DIGITS)   \
    X(NSUInteger, maximumSignificantDigits, setMaximumSignificantDigits, UNUM_MAX_SIGNIFICANT_DIGITS)   \
    X(NSUInteger, groupingSize, setGroupingSize, UNUM_GROUPING_SIZE)                                    \
    X(NSUInteger, secondaryGroupingSize, setSecondaryGroupingSize, UNUM_SECONDARY_GROUPING_SIZE)        \
    X(NSUInteger, formatWidth, setFormatWidth, UNUM_FORMAT_WIDTH)                                       \
    X(BOOL, usesSignificantDigits, setUsesSignificantDigits, UNUM_SIGNIFICANT_DIGITS_USED)              \
    X(BOOL, usesGroupingSeparator, setUsesGroupingSeparator, UNUM_GROUPING_USED)                        \
    X(BOOL, alwaysShowsDecimalSeparator, setAlwaysShowsDecimalSeparator, UNUM_DECIMAL_ALWAYS_SHOWN)     \
    X(BOOL, isLenient, setLenient, UNUM_LENIENT_PARSE)                                                  \
    X(NSNumberFormatterRoundingMode, roundingMode, setRoundingMode, UNUM_ROUNDING_MODE)                 \
    X(NSNumberFormatterPadPosition, paddingPosition, setPaddingPosition, UNUM_PADDING_POSITION)

#define EACH_TEXT(X)                                                                                    \
    X(NSString *, positivePrefix, setPositivePrefix, UNUM_POSITIVE_PREFIX)                              \
    X(NSString *, positiveSuffix, setPositiveSuffix, UNUM_POSITIVE_SUFFIX)                              \
    X(NSString *, negativePrefix, setNegativePrefix, UNUM_NEGATIVE_PREFIX)                              \
    X(NSString *, negativeSuffix, setNegativeSuffix, UNUM_NEGATIVE_SUFFIX)                              \
    X(NSString *, paddingCharacter, setPaddingCharacter, UNUM_PADDING_CHARACTER)                        \
    X(NSString *, currencyCode, setCurrencyCode, UNUM_CURRENCY_CODE)

#define EACH_SYMBOL(X)                                                                                  \
    X(NSString *, currencySymbol, setCurrencySymbol, UNUM_CURRENCY_SYMBOL)                              \
    X(NSString *, decimalSeparator, setDecimalSeparator, UNUM_DECIMAL_SEPARATOR_SYMBOL)                 \
    X(NSString *, groupingSeparator, setGroupingSeparator, UNUM_GROUPING_SEPARATOR_SYMBOL)              \
    X(NSString *, currencyDecimalSeparator, setCurrencyDecimalSeparator, UNUM_MONETARY_SEPARATOR_SYMBOL) \
    X(NSString *, currencyGroupingSeparator, setCurrencyGroupingSeparator, UNUM_MONETARY_GROUPING_SEPARATOR_SYMBOL) \
    X(NSString *, percentSymbol, setPercentSymbol, UNUM_PERCENT_SYMBOL)                                 \
    X(NSString *, perMillSymbol, setPerMillSymbol, UNUM_PERMILL_SYMBOL)                                 \
    X(NSString *, internationalCurrencySymbol, setInternationalCurrencySymbol, UNUM_INTL_CURRENCY_SYMBOL) \
    X(NSString *, minusSign, setMinusSign, UNUM_MINUS_SIGN_SYMBOL)                                      \
    X(NSString *, plusSign, setPlusSign, UNUM_PLUS_SIGN_SYMBOL)                                         \
    X(NSString *, exponentSymbol, setExponentSymbol, UNUM_EXPONENTIAL_SYMBOL)                           \
    X(NSString *, notANumberSymbol, setNotANumberSymbol, UNUM_NAN_SYMBOL)

#define AS_CODE(type, getter, setter, code) @ #getter : @(code),
#define AS_INTEGER(type, getter, setter, code) FND_SCALAR_SETTING(type, getter, setter, ask_icu(self, name))
#define AS_STRING(type, getter, setter, code) FND_OBJECT_SETTING(type, getter, setter, ask_icu(self, name))
// clang-format on

// ICU's limit on digits.
enum { MAX_COUNT = 999 };

// ICU's code for each setting, by its name.
static NSDictionary<NSString *, NSNumber *> *integer_codes, *text_codes, *symbol_codes;

// On macOS 10.15 a tilde is ordinary text. Later versions of ICU treat it as the sign of an approximate
// number, even in a prefix, and abort when they parse with it. So each tilde is replaced by a Unicode
// noncharacter before ICU sees it.
enum { HIDDEN_TILDE = 0xfdd0 };

// Copies the text into the empty buffer, with its tildes hidden.
static const UChar *for_icu(struct fnd_buffer *buffer, struct fnd_text text) {
    UChar *units = fnd_buffer_extend(buffer, text.length, true);
    for (size_t i = 0; i < text.length; i++)
        units[i] = fnd_text_at(text, i) == '~' ? HIDDEN_TILDE : fnd_text_at(text, i);
    return units;
}

static NSString *from_icu(int32_t (^fill)(UChar *buffer, int32_t capacity, UErrorCode *status)) {
    return fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        int32_t length = fill(buffer, capacity, status);
        for (int32_t i = 0; U_SUCCESS(*status) && i < length; i++)
            if (buffer[i] == HIDDEN_TILDE) buffer[i] = '~';
        return length;
    });
}

// Returns the positive or the negative half of a pattern. An unquoted semicolon separates them. If there is
// none, both halves are the whole pattern.
static NSString *half_of(NSString *pattern, bool is_negative) {
    bool is_quoted = false;
    for (NSUInteger i = 0; i < [pattern length]; i++) {
        is_quoted ^= [pattern characterAtIndex:i] == '\'';
        if (!is_quoted && [pattern characterAtIndex:i] == ';')
            return is_negative ? [pattern substringFromIndex:i + 1] : [pattern substringToIndex:i];
    }
    return pattern;
}

static NSString *pattern_of(const UNumberFormat *format, bool is_negative) {
    return half_of(from_icu(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
                       return unum_toPattern(format, false, buffer, capacity, status);
                   }), is_negative);
}

// A pattern that ICU refuses changes nothing, and nor does a setting that the style has no use for. ICU
// accepts six currency signs in a row, which mean nothing, but then aborts when it parses, so those are
// refused here.
static void apply_text(UNumberFormat *format, NSString *name, NSString *value) {
    FND_BORROW(text, value);
    FND_SCRATCH(buffer);
    const UChar *units = for_icu(&buffer, text);
    int32_t units_length = (int32_t)text.length;
    UErrorCode status = U_ZERO_ERROR;
    if (text_codes[name])
        unum_setTextAttribute(format, [text_codes[name] intValue], units, units_length, &status);
    else if (symbol_codes[name])
        unum_setSymbol(format, [symbol_codes[name] intValue], units, units_length, &status);
    else if ([name hasSuffix:@"Format"] && !u_strFindFirst(units, units_length, u"¤¤¤¤¤¤", -1))
        unum_applyPattern(format, false, units, units_length, NULL, &status);
}

static void apply(UNumberFormat *format, NSString *name, id value) {
    NSUInteger limit = [name isEqual:@"roundingMode"]      ? NSNumberFormatterRoundHalfUp
                       : [name isEqual:@"paddingPosition"] ? NSNumberFormatterPadAfterSuffix
                                                           : MAX_COUNT;
    if (integer_codes[name])
        unum_setAttribute(format, [integer_codes[name] intValue],
                          (int32_t)MIN([value unsignedIntegerValue], limit));
    else if ([name isEqual:@"formattingContext"])
        unum_setContext(format, fnd_phrase_capitalization([value integerValue]), &(UErrorCode){U_ZERO_ERROR});
    else if ([name isEqual:@"roundingIncrement"] && isfinite([value doubleValue]))
        unum_setDoubleAttribute(format, UNUM_ROUNDING_INCREMENT, [value doubleValue]);
    else if ([value isKindOfClass:[NSString class]])
        apply_text(format, name, value);
}

// ICU takes the positive and the negative format as one pattern.
static NSString *whole_pattern(UNumberFormat *format, NSDictionary *settings) {
    NSString *positive = settings[@"positiveFormat"] ?: pattern_of(format, false),
             *negative = settings[@"negativeFormat"];
    return negative ? [NSString stringWithFormat:@"%@;%@", half_of(positive, false), negative] : positive;
}

// ICU multiplies exactly, but only by a whole number, and not in the styles that spell a number out.
static void apply_multiplier(UNumberFormat *format, NSNumber *multiplier) {
    double value = [multiplier doubleValue];
    bool is_whole = value == trunc(value) && value >= 1 && value <= INT32_MAX;
    unum_setAttribute(format, UNUM_MULTIPLIER, is_whole ? (int32_t)value : 1);
}

static UNumberFormat *open_format(NSNumberFormatterStyle style, NSLocale *locale) {
    static const UNumberFormatStyle styles[] = {
        UNUM_PATTERN_DECIMAL,    UNUM_DECIMAL, UNUM_CURRENCY, UNUM_PERCENT,      UNUM_SCIENTIFIC,
        UNUM_SPELLOUT,           UNUM_ORDINAL, UNUM_DECIMAL,  UNUM_CURRENCY_ISO, UNUM_CURRENCY_PLURAL,
        UNUM_CURRENCY_ACCOUNTING};
    UErrorCode status = U_ZERO_ERROR;
    UNumberFormat *format = unum_open(styles[style < sizeof styles / sizeof *styles ? style : 0], u"0", -1,
                                      [[locale localeIdentifier] UTF8String], NULL, &status);
    if (format) return format;
    fnd_raise(NSInvalidArgumentException, @"No number formatter can be made for the locale '%@': %s",
              [locale localeIdentifier], u_errorName(status));
}

// ICU's digits are an integer, a fraction with or without an exponent, "Infinity" or "NaN".
static NSNumber *number_from_digits(NSString *digits) {
    NSString *plain = [digits containsString:@"E+"]
                          ? [[NSDecimalNumber decimalNumberWithString:digits] description]
                          : digits;
    const char *text = [plain UTF8String];
    char *end;
    errno = 0;
    NSNumber *whole = *text == '-' ? @(strtoll(text, &end, 10)) : @(strtoull(text, &end, 10));
    return errno || *end ? @(strtod_l([digits UTF8String], NULL, fnd_c_locale())) : whole;
}

@implementation NSNumberFormatter {
    UNumberFormat *_format;
}

static void make_codes(void *unused) {
    integer_codes = [@{EACH_INTEGER(AS_CODE)} retain];
    text_codes = [@{EACH_TEXT(AS_CODE)} retain];
    symbol_codes = [@{EACH_SYMBOL(AS_CODE)} retain];
}

- (void)_dropFormat {
    unum_close(_format);
    _format = NULL;
}

// The caller holds the lock for as long as it uses the result.
ISA_REQUIRES(fnd_formatter_locks)
static UNumberFormat *current_format(NSNumberFormatter *self) {
    if (self->_format) return self->_format;
    static dispatch_once_t once;
    dispatch_once_f(&once, NULL, make_codes);
    self->_format = open_format([self numberStyle], [self locale]);
    NSDictionary *settings = self->_guarded.settings;
    for (NSString *name in settings)
        apply(self->_format, name,
              [name hasSuffix:@"Format"] ? whole_pattern(self->_format, settings) : settings[name]);
    // A currency code, a format or a style that was set later must not undo the currency symbol or the
    // multiplier.
    if (settings[@"currencySymbol"]) apply(self->_format, @"currencySymbol", settings[@"currencySymbol"]);
    if (settings[@"multiplier"]) apply_multiplier(self->_format, settings[@"multiplier"]);
    return self->_format;
}

// Returns the multiplier if we must apply it because ICU does not, and otherwise nil.
static NSNumber *own_multiplier(NSNumberFormatter *self) {
    FND_HOLD_FORMATTER(self);
    NSNumber *multiplier = fnd_formatter_setting(self, @"multiplier");
    double value = [multiplier doubleValue];
    return value > 0 && unum_getAttribute(current_format(self), UNUM_MULTIPLIER) == value ? nil : multiplier;
}

static id ask_icu(NSNumberFormatter *self, NSString *name) {
    FND_HOLD_FORMATTER(self);
    UNumberFormat *format = current_format(self);
    if (integer_codes[name]) return @(MAX(unum_getAttribute(format, [integer_codes[name] intValue]), 0));
    if ([name hasSuffix:@"Format"]) return pattern_of(format, [name isEqual:@"negativeFormat"]) ?: @"";
    if ([name isEqual:@"notANumberSymbol"] && self->_guarded.settings[name])
        return fnd_formatter_setting(self, name);
    if ([name isEqual:@"currencyCode"] && !self->_guarded.settings[name])
        return [[self locale] currencyCode] ?: @"";
    return from_icu(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        return text_codes[name]
                   ? unum_getTextAttribute(format, [text_codes[name] intValue], buffer, capacity, status)
                   : unum_getSymbol(format, [symbol_codes[name] intValue], buffer, capacity, status);
    })
               ?: [name isEqual:@"notANumberSymbol"] ? @"NaN"
                                                     : @"";
}

- (NSString *)stringFromNumber:(NSNumber *)number {
    if (!number) return nil;
    NSNumber *multiplier = own_multiplier(self);
    if (multiplier) number = @([number doubleValue] * [multiplier doubleValue]);
    double real = [number doubleValue];
    // As on a Mac, the symbols for NaN, infinity and zero have no prefix, suffix or padding.
    if (isnan(real)) return [self notANumberSymbol];
    if (isinf(real)) return real > 0 ? [self positiveInfinitySymbol] : [self negativeInfinitySymbol];
    if (real == 0 && [self zeroSymbol]) return [self zeroSymbol];
    // Integers and decimal numbers are passed as strings of digits, since a double would lose precision.
    bool is_exact =
        !fnd_scalar_is_real(fnd_number_scalar(number)) || [number isKindOfClass:[NSDecimalNumber class]];
    const char *digits = is_exact ? [[number descriptionWithLocale:nil] UTF8String] : NULL;
    FND_HOLD_FORMATTER(self);
    UNumberFormat *format = current_format(self);
    return from_icu(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        return digits ? unum_formatDecimal(format, digits, -1, buffer, capacity, NULL, status)
                      : unum_formatDouble(format, real, buffer, capacity, NULL, status);
    });
}

// Returns nil unless the whole string is a number.
static NSString *parse_digits(NSNumberFormatter *self, NSString *string) {
    // ICU's rules for spelling long fractions in Kyrgyz have a stray asterisk, and it crashes when it reads
    // one.
    if ([self numberStyle] == NSNumberFormatterSpellOutStyle && [string containsString:@"*"]) return nil;
    FND_BORROW(borrowed, string);
    FND_SCRATCH(wide);
    struct fnd_text text = fnd_icu_trimmed(borrowed);
    if (text.length == 0 || text.length > FND_ICU_MAX_PARSED_LENGTH) return nil;
    const UChar *units = for_icu(&wide, text);
    char digits[FND_ICU_MAX_PARSED_LENGTH + 32];
    int32_t end = 0;
    UErrorCode status = U_ZERO_ERROR;
    FND_HOLD_FORMATTER(self);
    unum_parseDecimal(current_format(self), units, (int32_t)text.length, &end, digits, sizeof digits,
                      &status);
    return status == U_ZERO_ERROR && (size_t)end == text.length ? fnd_string_from_name(digits) : nil;
}

- (NSNumber *)numberFromString:(NSString *)string {
    if (!string) return nil;
    NSString *digits = [string isEqual:[self zeroSymbol]]               ? @"0"
                       : [string isEqual:[self positiveInfinitySymbol]] ? @"Infinity"
                       : [string isEqual:[self negativeInfinitySymbol]] ? @"-Infinity"
                                                                        : parse_digits(self, string);
    if (!digits) return nil;
    NSNumber *number = number_from_digits(digits), *multiplier = own_multiplier(self);
    if (multiplier) number = @([number doubleValue] / [multiplier doubleValue]);
    if (![self allowsFloats] && [number doubleValue] != trunc([number doubleValue])) return nil;
    if ([self minimum] && [number compare:[self minimum]] == NSOrderedAscending) return nil;
    if ([self maximum] && [number compare:[self maximum]] == NSOrderedDescending) return nil;
    if (![self generatesDecimalNumbers]) return number;
    if (!isfinite([number doubleValue])) return [NSDecimalNumber notANumber];
    return multiplier ? [NSDecimalNumber decimalNumberWithDecimal:[number decimalValue]]
                      : [NSDecimalNumber decimalNumberWithString:digits];
}

- (NSString *)stringForObjectValue:(id)object {
    if (!object) return [self nilSymbol];
    return [object isKindOfClass:[NSNumber class]] ? [self stringFromNumber:object] : nil;
}

- (id)_valueFromString:(NSString *)string {
    return [self numberFromString:string];
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
                 range:(inout NSRange *)range
                 error:(out NSError **)error {
    return fnd_formatter_read(self, object, string, range, error);
}

static _Atomic NSNumberFormatterBehavior default_behavior = NSNumberFormatterBehavior10_4;

+ (NSNumberFormatterBehavior)defaultFormatterBehavior {
    return default_behavior;
}

+ (void)setDefaultFormatterBehavior:(NSNumberFormatterBehavior)behavior {
    default_behavior = behavior ?: NSNumberFormatterBehavior10_4;
}

- (NSString *)format {
    NSString *positive = [self positiveFormat], *negative = [self negativeFormat];
    if ([negative isEqual:positive]) negative = [@"-" stringByAppendingString:positive];
    return [NSString stringWithFormat:@"%@;%@;%@", positive, [self stringFromNumber:@0], negative];
}

- (void)setFormat:(NSString *)format {
    NSString *positive = half_of(format, false),
             *rest = [positive isEqual:format] ? nil : half_of(format, true);
    NSString *negative = half_of(rest, true);
    [self setPositiveFormat:positive];
    [self setNegativeFormat:negative];
    [self setZeroSymbol:rest && ![negative isEqual:rest] ? half_of(rest, false) : nil];
}

+ (NSString *)localizedStringFromNumber:(NSNumber *)number numberStyle:(NSNumberFormatterStyle)style {
    NSNumberFormatter *formatter = [[self new] autorelease];
    [formatter setNumberStyle:style];
    return [formatter stringFromNumber:number];
}

// clang-format off
EACH_INTEGER(AS_INTEGER)
EACH_TEXT(AS_STRING)
EACH_SYMBOL(AS_STRING)
FND_OBJECT_SETTING(NSString *, positiveFormat, setPositiveFormat, ask_icu(self, name))
FND_OBJECT_SETTING(NSString *, negativeFormat, setNegativeFormat, ask_icu(self, name))
FND_OBJECT_SETTING(NSLocale *, locale, setLocale, FND_STORED_SETTING ?: [NSLocale currentLocale])
FND_OBJECT_SETTING(NSNumber *, roundingIncrement, setRoundingIncrement, FND_STORED_SETTING ?: @0)
FND_OBJECT_SETTING(NSNumber *, multiplier, setMultiplier,
                   FND_STORED_SETTING ?: [self numberStyle] == NSNumberFormatterPercentStyle ? @100 : nil)
FND_OBJECT_SETTING(NSNumber *, minimum, setMinimum, FND_STORED_SETTING)
FND_OBJECT_SETTING(NSNumber *, maximum, setMaximum, FND_STORED_SETTING)
FND_OBJECT_SETTING(NSString *, zeroSymbol, setZeroSymbol, FND_STORED_SETTING)
FND_OBJECT_SETTING(NSString *, positiveInfinitySymbol, setPositiveInfinitySymbol, FND_STORED_SETTING ?: @"+∞")
FND_OBJECT_SETTING(NSString *, negativeInfinitySymbol, setNegativeInfinitySymbol, FND_STORED_SETTING ?: @"-∞")
FND_SCALAR_SETTING(NSFormattingContext, formattingContext, setFormattingContext, FND_STORED_SETTING)
FND_OBJECT_SETTING(NSString *, nilSymbol, setNilSymbol, FND_STORED_SETTING ?: @"")
FND_SCALAR_SETTING(NSNumberFormatterStyle, numberStyle, setNumberStyle, FND_STORED_SETTING)
FND_SCALAR_SETTING(NSNumberFormatterBehavior, formatterBehavior, setFormatterBehavior,
                   (FND_STORED_SETTING ?: @(NSNumberFormatterBehavior10_4)))
FND_SCALAR_SETTING(BOOL, allowsFloats, setAllowsFloats, (FND_STORED_SETTING ?: @YES))
FND_SCALAR_SETTING(BOOL, generatesDecimalNumbers, setGeneratesDecimalNumbers, FND_STORED_SETTING)

- (BOOL)hasThousandSeparators { return [self usesGroupingSeparator]; }
- (void)setHasThousandSeparators:(BOOL)value { [self setUsesGroupingSeparator:value]; }
- (NSString *)thousandSeparator { return [self groupingSeparator]; }
- (void)setThousandSeparator:(NSString *)value { [self setGroupingSeparator:value]; }
// clang-format on

@end
