#include "core/locale/NSCalendar+Locale.h"
#include "intl/formatter.h"
#include "intl/phrases.h"
#include "intl/time/NSDateFormatter+Private.h"
#include "intl/time/date_patterns.h"
#include "intl/time/date_reading.h"
#include "intl/time/relative_days.h"
#include "intl/time/zone_names.h"
#include <Foundation/Foundation.h>

static const NSTimeInterval start_of_1950 = -631152000;

static const struct {
    NSString *setting;
    UDateFormatSymbolType type;
    int32_t first;  // ICU's index of the setting's first symbol.
} symbol_lists[] = {
    {@"eraSymbols", UDAT_ERAS, 0},
    {@"monthSymbols", UDAT_MONTHS, 0},
    {@"shortMonthSymbols", UDAT_SHORT_MONTHS, 0},
    {@"standaloneMonthSymbols", UDAT_STANDALONE_MONTHS, 0},
    {@"weekdaySymbols", UDAT_WEEKDAYS, UCAL_SUNDAY},
    {@"shortWeekdaySymbols", UDAT_SHORT_WEEKDAYS, UCAL_SUNDAY},
    {@"longEraSymbols", UDAT_ERA_NAMES, 0},
    {@"veryShortMonthSymbols", UDAT_NARROW_MONTHS, 0},
    {@"shortStandaloneMonthSymbols", UDAT_STANDALONE_SHORT_MONTHS, 0},
    {@"veryShortStandaloneMonthSymbols", UDAT_STANDALONE_NARROW_MONTHS, 0},
    {@"veryShortWeekdaySymbols", UDAT_NARROW_WEEKDAYS, UCAL_SUNDAY},
    {@"standaloneWeekdaySymbols", UDAT_STANDALONE_WEEKDAYS, UCAL_SUNDAY},
    {@"shortStandaloneWeekdaySymbols", UDAT_STANDALONE_SHORT_WEEKDAYS, UCAL_SUNDAY},
    {@"veryShortStandaloneWeekdaySymbols", UDAT_STANDALONE_NARROW_WEEKDAYS, UCAL_SUNDAY},
    {@"quarterSymbols", UDAT_QUARTERS, 0},
    {@"shortQuarterSymbols", UDAT_SHORT_QUARTERS, 0},
    {@"standaloneQuarterSymbols", UDAT_STANDALONE_QUARTERS, 0},
    {@"shortStandaloneQuarterSymbols", UDAT_STANDALONE_SHORT_QUARTERS, 0},
    {@"AMSymbol", UDAT_AM_PMS, 0},
    {@"PMSymbol", UDAT_AM_PMS, 1},
};

static UDateFormatStyle icu_style(NSDateFormatterStyle style) {
    static const UDateFormatStyle styles[] = {UDAT_NONE, UDAT_SHORT, UDAT_MEDIUM, UDAT_LONG, UDAT_FULL};
    return style <= NSDateFormatterFullStyle ? styles[style] : UDAT_NONE;
}

@implementation NSDateFormatter {
    // The format's calendar is in GMT. The time zone is applied for each date, so the format stays valid
    // after a change of the default zone.
    UDateFormat *_format;
    struct fnd_offset_calendars _calendars;
    NSArray<NSString *> *_relative_words;  // Nil until they are needed.
}

- (void)_dropFormat {
    if (_format) udat_close(_format);
    fnd_offset_calendars_clear(&_calendars);
    [_relative_words release];
    _format = NULL;
    _relative_words = nil;
}

ISA_REQUIRES(fnd_formatter_locks)
static NSString *icu_locale(NSDateFormatter *self) {
    NSString *locale = [[self locale] localeIdentifier];
    NSCalendar *calendar = self->_guarded.settings[@"calendar"];
    return fnd_icu_calendar_locale(locale, calendar ? [calendar calendarIdentifier]
                                                    : fnd_icu_calendar_of_locale(locale));
}

ISA_REQUIRES(fnd_formatter_locks)
static UDateFormat *open_format(NSDateFormatter *self) {
    UDateFormatStyle date_style = icu_style([self dateStyle]), time_style = icu_style([self timeStyle]);
    NSString *own_pattern = self->_guarded.settings[@"dateFormat"], *locale = icu_locale(self);
    bool has_style = !own_pattern && (date_style != UDAT_NONE || time_style != UDAT_NONE);
    FND_ICU_BORROW(pattern, own_pattern ? own_pattern : @"");
    UErrorCode status = U_ZERO_ERROR;
    UDateFormat *format =
        udat_open(has_style ? time_style : UDAT_PATTERN, has_style ? date_style : UDAT_PATTERN,
                  [locale UTF8String], u"GMT", -1, pattern, pattern_length, &status);
    if (!format)
        fnd_raise(NSInvalidArgumentException, @"No date formatter can be made for the locale '%@': %s",
                  [[self locale] localeIdentifier], u_errorName(status));
    if (has_style) fnd_date_pattern_restyle(format, [self locale], date_style);
    fnd_date_symbols_restyle(format, [self locale]);
    return format;
}

static void copy_week_rules(NSCalendar *source, UDateFormat *format) {
    FND_ICU_CALENDAR calendar = fnd_icu_calendar_copy(udat_getCalendar(format));
    ucal_setAttribute(calendar.handle, UCAL_FIRST_DAY_OF_WEEK, (int32_t)[source firstWeekday]);
    ucal_setAttribute(calendar.handle, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK,
                      (int32_t)[source minimumDaysInFirstWeek]);
    udat_setCalendar(format, calendar.handle);
}

ISA_REQUIRES(fnd_formatter_locks)
static void customize(NSDateFormatter *self, UDateFormat *format) {
    UErrorCode status = U_ZERO_ERROR;
    fnd_date_reading_prepare(format, [self isLenient]);
    if (self->_guarded.settings[@"calendar"] || [[[self locale] localeIdentifier] containsString:@"@"])
        copy_week_rules([self calendar], format);
    if ([self formattingContext])
        udat_setContext(format, fnd_phrase_capitalization([self formattingContext]), &status);
    UDate century = fnd_icu_time([self twoDigitStartDate]);
    if (fnd_icu_time_is_valid(century)) udat_set2DigitYearStart(format, century, &status);
    for (size_t i = 0; i < sizeof symbol_lists / sizeof *symbol_lists; i++) {
        int32_t index = symbol_lists[i].first;
        for (NSString *symbol in self->_guarded.settings[symbol_lists[i].setting]) {
            FND_ICU_BORROW(units, symbol);
            status = U_ZERO_ERROR;
            udat_setSymbols(format, symbol_lists[i].type, index++, (UChar *)units, units_length, &status);
        }
    }
}

// The caller holds the lock for as long as it uses the result.
ISA_REQUIRES(fnd_formatter_locks)
static UDateFormat *current_format(NSDateFormatter *self) {
    if (self->_format) return self->_format;
    self->_format = open_format(self);
    customize(self, self->_format);
    return self->_format;
}

static NSArray *symbols(NSDateFormatter *self, NSString *name) {
    size_t which = 0;
    while (![symbol_lists[which].setting isEqual:name]) which++;
    UDateFormatSymbolType type = symbol_lists[which].type;
    FND_HOLD_FORMATTER(self);
    UDateFormat *format = current_format(self);
    NSMutableArray *list = [NSMutableArray array];
    for (int32_t i = symbol_lists[which].first; i < udat_countSymbols(format, type); i++)
        [list addObject:fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
                  return udat_getSymbols(format, type, i, buffer, capacity, status);
              })];
    return list;
}

// Returns nil unless the formatter writes days as words.
ISA_REQUIRES(fnd_formatter_locks)
static NSArray<NSString *> *relative_words(NSDateFormatter *self) {
    UDateFormatStyle style = icu_style([self dateStyle]);
    if (![self doesRelativeDateFormatting] || style == UDAT_NONE || self->_guarded.settings[@"dateFormat"])
        return nil;
    if (!self->_relative_words) self->_relative_words = [fnd_relative_words(icu_locale(self), style) retain];
    return self->_relative_words;
}

// Returns a formatter that writes only the part of this formatter's text that a word such as "Today"
// replaces. The caller holds the lock.
ISA_REQUIRES(fnd_formatter_locks)
static NSDateFormatter *day_formatter(NSDateFormatter *self) {
    NSDateFormatter *formatter = [[NSDateFormatter new] autorelease];
    for (NSString *name in self->_guarded.settings)
        fnd_formatter_change(formatter, name, self->_guarded.settings[name]);
    [formatter setTimeStyle:NSDateFormatterNoStyle];
    [formatter setDoesRelativeDateFormatting:NO];
    return formatter;
}

- (NSString *)stringFromDate:(NSDate *)date {
    if (!date) return nil;
    UDate time = fnd_icu_time(date);
    if (!fnd_icu_time_is_valid(time)) return @"";
    FND_HOLD_FORMATTER(self);
    NSString *text = fnd_zone_format_date(current_format(self), &_calendars, [self timeZone], time) ?: @"";
    NSArray *words = relative_words(self);
    return words ? fnd_relative_day_insert(text, date, words, day_formatter(self)) : text;
}

- (NSDate *)_dateFromString:(NSString *)string ignoringRest:(BOOL)ignoresRest {
    if (!string || [string length] > FND_ICU_MAX_PARSED_LENGTH) return nil;
    FND_HOLD_FORMATTER(self);
    NSArray *words = relative_words(self);
    if (words) string = fnd_relative_day_expand(string, words, day_formatter(self));
    struct fnd_date_reading reading = {
        .format = current_format(self),
        .zone = [self timeZone],
        .default_date = [self defaultDate],
        .is_lenient = [self isLenient],
        .ignores_rest = ignoresRest,
    };
    return fnd_date_read(&reading, string);
}

- (NSDate *)dateFromString:(NSString *)string {
    return [self _dateFromString:string ignoringRest:NO];
}

- (NSString *)stringForObjectValue:(id)object {
    return [object isKindOfClass:[NSDate class]] ? [self stringFromDate:object] : nil;
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
                 range:(inout NSRange *)range
                 error:(out NSError **)error {
    return fnd_formatter_read(self, object, string, range, error);
}

- (id)_valueFromString:(NSString *)string {
    return [self dateFromString:string];
}

+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle {
    NSDateFormatter *formatter = [[self new] autorelease];
    [formatter setDateStyle:dateStyle];
    [formatter setTimeStyle:timeStyle];
    return [formatter stringFromDate:date];
}

static _Atomic NSDateFormatterBehavior default_behavior = NSDateFormatterBehavior10_4;

+ (NSDateFormatterBehavior)defaultFormatterBehavior {
    return default_behavior;
}

+ (void)setDefaultFormatterBehavior:(NSDateFormatterBehavior)behavior {
    default_behavior = behavior ?: NSDateFormatterBehavior10_4;
}

// Apple defines no options.
+ (NSString *)dateFormatFromTemplate:(NSString *)fields
                             options:(NSUInteger)options
                              locale:(NSLocale *)locale {
    return fields ? fnd_date_pattern_from_template(fields, [locale localeIdentifier] ?: @"") : nil;
}

- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields {
    [self setDateFormat:[[self class] dateFormatFromTemplate:fields options:0 locale:[self locale]]];
}

- (NSString *)dateFormat {
    FND_HOLD_FORMATTER(self);
    return fnd_formatter_setting(self, @"dateFormat") ?: fnd_date_pattern_of(current_format(self));
}

- (void)setDateFormat:(NSString *)value {
    fnd_formatter_change(self, @"dateFormat", value);
}

- (NSDateFormatterStyle)dateStyle {
    return [fnd_formatter_setting(self, @"dateStyle") unsignedIntegerValue];
}

- (void)setDateStyle:(NSDateFormatterStyle)value {
    fnd_formatter_change(self, @"dateFormat", nil);
    fnd_formatter_change(self, @"dateStyle", @(value));
}

- (NSDateFormatterStyle)timeStyle {
    return [fnd_formatter_setting(self, @"timeStyle") unsignedIntegerValue];
}

- (void)setTimeStyle:(NSDateFormatterStyle)value {
    fnd_formatter_change(self, @"dateFormat", nil);
    fnd_formatter_change(self, @"timeStyle", @(value));
}

- (NSCalendar *)calendar {
    NSCalendar *calendar = [[fnd_formatter_setting(self, @"calendar") copy] autorelease];
    if (calendar) return calendar;
    calendar = [NSCalendar _calendarOfLocale:[self locale]];
    [calendar setTimeZone:[self timeZone]];
    return calendar;
}

- (void)setCalendar:(NSCalendar *)value {
    fnd_formatter_change(self, @"calendar", value);
}

// clang-format off
FND_SCALAR_SETTING(NSDateFormatterBehavior, formatterBehavior, setFormatterBehavior,
                   (FND_STORED_SETTING ?: @(NSDateFormatterBehavior10_4)))
FND_SCALAR_SETTING(NSFormattingContext, formattingContext, setFormattingContext, FND_STORED_SETTING)
FND_SCALAR_SETTING(BOOL, isLenient, setLenient, FND_STORED_SETTING)
FND_SCALAR_SETTING(BOOL, doesRelativeDateFormatting, setDoesRelativeDateFormatting, FND_STORED_SETTING)
FND_OBJECT_SETTING(NSLocale *, locale, setLocale, FND_STORED_SETTING ?: [NSLocale currentLocale])
FND_OBJECT_SETTING(NSTimeZone *, timeZone, setTimeZone, FND_STORED_SETTING ?: [NSTimeZone defaultTimeZone])
FND_OBJECT_SETTING(NSDate *, defaultDate, setDefaultDate, FND_STORED_SETTING)
FND_OBJECT_SETTING(NSDate *, twoDigitStartDate, setTwoDigitStartDate,
                   FND_STORED_SETTING ?: [NSDate dateWithTimeIntervalSince1970:start_of_1950])
FND_OBJECT_SETTING(NSArray *, eraSymbols, setEraSymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, monthSymbols, setMonthSymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, shortMonthSymbols, setShortMonthSymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, standaloneMonthSymbols, setStandaloneMonthSymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, weekdaySymbols, setWeekdaySymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, shortWeekdaySymbols, setShortWeekdaySymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, longEraSymbols, setLongEraSymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, veryShortMonthSymbols, setVeryShortMonthSymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, shortStandaloneMonthSymbols, setShortStandaloneMonthSymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, veryShortStandaloneMonthSymbols, setVeryShortStandaloneMonthSymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, veryShortWeekdaySymbols, setVeryShortWeekdaySymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, standaloneWeekdaySymbols, setStandaloneWeekdaySymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, shortStandaloneWeekdaySymbols, setShortStandaloneWeekdaySymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, veryShortStandaloneWeekdaySymbols, setVeryShortStandaloneWeekdaySymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, quarterSymbols, setQuarterSymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, shortQuarterSymbols, setShortQuarterSymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, standaloneQuarterSymbols, setStandaloneQuarterSymbols, symbols(self, name))
FND_OBJECT_SETTING(NSArray *, shortStandaloneQuarterSymbols, setShortStandaloneQuarterSymbols, symbols(self, name))

- (NSString *)AMSymbol { return symbols(self, @"AMSymbol")[0]; }
- (NSString *)PMSymbol { return symbols(self, @"PMSymbol")[0]; }
- (void)setAMSymbol:(NSString *)value { fnd_formatter_change(self, @"AMSymbol", value ? @[ value ] : nil); }
- (void)setPMSymbol:(NSString *)value { fnd_formatter_change(self, @"PMSymbol", value ? @[ value ] : nil); }
// clang-format on

@end
