// A date formatter is a dictionary of settings, and a formatter of ICU's that is made from them when it is
// needed and dropped when they change. The object's own lock guards both.
#include "time/icu.h"
#include <Foundation/Foundation.h>
#include <unicode/uchar.h>
#include <unicode/udat.h>
#include <unicode/udatpg.h>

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
    {@"AMSymbol", UDAT_AM_PMS, 0},
    {@"PMSymbol", UDAT_AM_PMS, 1},
};

static UDateFormatStyle icu_style(NSDateFormatterStyle style) {
    static const UDateFormatStyle styles[] = {UDAT_NONE, UDAT_SHORT, UDAT_MEDIUM, UDAT_LONG, UDAT_FULL};
    return style <= NSDateFormatterFullStyle ? styles[style] : UDAT_NONE;
}

@implementation NSDateFormatter {
    NSMutableDictionary<NSString *, id> *_settings;
    UDateFormat *_format;
    NSTimeZone *_format_zone;  // The default zone can change without any setting changing.
}

static id setting(NSDateFormatter *self, NSString *name) {
    @synchronized(self) {
        return [[self->_settings[name] retain] autorelease];
    }
}

static void drop_format(NSDateFormatter *self) {
    if (self->_format) udat_close(self->_format);
    [self->_format_zone release];
    self->_format = NULL;
    self->_format_zone = nil;
}

static void change(NSDateFormatter *self, NSString *name, id value) {
    @synchronized(self) {
        if (!self->_settings) self->_settings = [NSMutableDictionary new];
        self->_settings[name] = [[value copy] autorelease];
        drop_format(self);
    }
}

static UDateFormat *open_format(NSDateFormatter *self, NSTimeZone *time_zone, UErrorCode *status) {
    UDateFormatStyle date_style = icu_style([self dateStyle]), time_style = icu_style([self timeStyle]);
    NSString *own_pattern = self->_settings[@"dateFormat"];
    if (own_pattern || (date_style == UDAT_NONE && time_style == UDAT_NONE))
        date_style = time_style = UDAT_PATTERN;
    else if (date_style != UDAT_NONE && [self doesRelativeDateFormatting])
        date_style |= UDAT_RELATIVE;
    FND_ICU_BORROW(zone, [time_zone name]);
    FND_ICU_BORROW(pattern, own_pattern ? own_pattern : @"");
    return udat_open(time_style, date_style, [[[self locale] localeIdentifier] UTF8String], zone, zone_length,
                     pattern, pattern_length, status);
}

// ICU refuses to set symbols or a century in a relative format, which is then left as it is.
static void customize(NSDateFormatter *self, UDateFormat *format) {
    UErrorCode status = U_ZERO_ERROR;
    udat_setLenient(format, [self isLenient]);
    // A Mac is strict about the ranges of fields, and still forgiving about spaces and the forms of names.
    udat_setBooleanAttribute(format, UDAT_PARSE_ALLOW_WHITESPACE, true, &status);
    UDate century = fnd_icu_time([self twoDigitStartDate]);
    if (fnd_icu_time_is_valid(century)) udat_set2DigitYearStart(format, century, &status);
    for (size_t i = 0; i < sizeof symbol_lists / sizeof *symbol_lists; i++) {
        int32_t index = symbol_lists[i].first;
        for (NSString *symbol in self->_settings[symbol_lists[i].setting]) {
            FND_ICU_BORROW(units, symbol);
            status = U_ZERO_ERROR;
            udat_setSymbols(format, symbol_lists[i].type, index++, (UChar *)units, units_length, &status);
        }
    }
}

// The caller holds the lock for as long as it uses the result.
static UDateFormat *current_format(NSDateFormatter *self) {
    NSTimeZone *zone = [self timeZone];
    if (self->_format && zone == self->_format_zone) return self->_format;
    drop_format(self);
    UErrorCode status = U_ZERO_ERROR;
    self->_format = open_format(self, zone, &status);
    if (!self->_format)
        fnd_raise(NSInvalidArgumentException, @"No date formatter can be made for the locale '%@': %s",
                  [[self locale] localeIdentifier], u_errorName(status));
    self->_format_zone = [zone retain];
    customize(self, self->_format);
    return self->_format;
}

static NSArray *symbols(NSDateFormatter *self, UDateFormatSymbolType type) {
    @synchronized(self) {
        UDateFormat *format = current_format(self);
        NSMutableArray *list = [NSMutableArray array];
        int32_t first = type == UDAT_WEEKDAYS || type == UDAT_SHORT_WEEKDAYS ? UCAL_SUNDAY : 0;
        for (int32_t i = first; i < udat_countSymbols(format, type); i++)
            [list addObject:fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
                      return udat_getSymbols(format, type, i, buffer, capacity, status);
                  })];
        return list;
    }
}

- (void)dealloc {
    drop_format(self);
    [_settings release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    NSDateFormatter *copy = [super copyWithZone:zone];
    [copy->_settings release];
    @synchronized(self) {
        copy->_settings = [_settings mutableCopy];
    }
    drop_format(copy);
    return copy;
}

- (NSString *)stringFromDate:(NSDate *)date {
    if (!date) return nil;
    UDate time = fnd_icu_time(date);
    if (!fnd_icu_time_is_valid(time)) return @"";
    @synchronized(self) {
        UDateFormat *format = current_format(self);
        return fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
            return udat_format(format, time, buffer, capacity, NULL, status);
        }) ?: @"";
    }
}

// Leaves only the fields that the text does not set to come from elsewhere. A year is not among the defaults
// of a calendar that has been cleared, which would take 1970.
static void set_defaults(UCalendar *calendar, NSDate *date, UErrorCode *status) {
    ucal_clear(calendar);
    if (date && fnd_icu_time_is_valid(fnd_icu_time(date)))
        ucal_setMillis(calendar, fnd_icu_time(date), status);
    else
        ucal_set(calendar, UCAL_YEAR, 2000);
}

- (NSDate *)dateFromString:(NSString *)string {
    if (!string) return nil;
    FND_ICU_BORROW(text, string);
    NSDate *defaults = [self defaultDate];
    UErrorCode status = U_ZERO_ERROR;
    int32_t end = 0;
    UDate time;
    @synchronized(self) {
        UDateFormat *format = current_format(self);
        UCalendar *calendar = ucal_clone(udat_getCalendar(format), &status);
        if (!calendar) fnd_memory_refuse(sizeof calendar);
        set_defaults(calendar, defaults, &status);
        udat_parseCalendar(format, calendar, text, text_length, &end, &status);
        time = ucal_getMillis(calendar, &status);
        ucal_close(calendar);
    }
    while (end > 0 && end < text_length && u_isWhitespace(text[end])) end++;
    return U_SUCCESS(status) && end > 0 && end == text_length ? fnd_icu_date(time) : nil;
}

- (NSString *)stringForObjectValue:(id)object {
    return [object isKindOfClass:[NSDate class]] ? [self stringFromDate:object] : nil;
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
      errorDescription:(out NSString **)description {
    NSDate *date = [self dateFromString:string];
    if (date && object) *object = date;
    if (!date && description)
        *description = [NSString stringWithFormat:@"The value \"%@\" is invalid.", string];
    return date != nil;
}

+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle {
    NSDateFormatter *formatter = [[self new] autorelease];
    [formatter setDateStyle:dateStyle];
    [formatter setTimeStyle:timeStyle];
    return [formatter stringFromDate:date];
}

+ (NSString *)dateFormatFromTemplate:(NSString *)fields
                             options:(NSUInteger)options
                              locale:(NSLocale *)locale {
    if (!fields) return nil;
    FND_ICU_BORROW(skeleton, fields);
    const char *identifier = locale ? [[locale localeIdentifier] UTF8String] : "";
    return fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        UDateTimePatternGenerator *generator = udatpg_open(identifier, status);
        int32_t length =
            udatpg_getBestPattern(generator, skeleton, skeleton_length, buffer, capacity, status);
        udatpg_close(generator);
        return length;
    });
}

- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields {
    [self setDateFormat:[[self class] dateFormatFromTemplate:fields options:0 locale:[self locale]]];
}

- (NSString *)dateFormat {
    @synchronized(self) {
        return setting(self, @"dateFormat")
                   ?: fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
                         return udat_toPattern(current_format(self), false, buffer, capacity, status);
                     });
    }
}

- (void)setDateFormat:(NSString *)value {
    change(self, @"dateFormat", value);
}

- (NSDateFormatterStyle)dateStyle {
    return [setting(self, @"dateStyle") unsignedIntegerValue];
}

- (void)setDateStyle:(NSDateFormatterStyle)value {
    change(self, @"dateFormat", nil);
    change(self, @"dateStyle", @(value));
}

- (NSDateFormatterStyle)timeStyle {
    return [setting(self, @"timeStyle") unsignedIntegerValue];
}

- (void)setTimeStyle:(NSDateFormatterStyle)value {
    change(self, @"dateFormat", nil);
    change(self, @"timeStyle", @(value));
}

- (NSDateFormatterBehavior)formatterBehavior {
    return [setting(self, @"formatterBehavior") unsignedIntegerValue] ?: NSDateFormatterBehavior10_4;
}

- (void)setFormatterBehavior:(NSDateFormatterBehavior)value {
    change(self, @"formatterBehavior", @(value));
}

- (NSLocale *)locale {
    return setting(self, @"locale") ?: [NSLocale currentLocale];
}

- (void)setLocale:(NSLocale *)value {
    change(self, @"locale", value);
}

- (NSTimeZone *)timeZone {
    return setting(self, @"timeZone") ?: [NSTimeZone defaultTimeZone];
}

- (void)setTimeZone:(NSTimeZone *)value {
    change(self, @"timeZone", value);
}

- (BOOL)isLenient {
    return [setting(self, @"lenient") boolValue];
}

- (void)setLenient:(BOOL)value {
    change(self, @"lenient", @(value));
}

- (BOOL)doesRelativeDateFormatting {
    return [setting(self, @"doesRelativeDateFormatting") boolValue];
}

- (void)setDoesRelativeDateFormatting:(BOOL)value {
    change(self, @"doesRelativeDateFormatting", @(value));
}

- (NSDate *)defaultDate {
    return setting(self, @"defaultDate");
}

- (void)setDefaultDate:(NSDate *)value {
    change(self, @"defaultDate", value);
}

- (NSDate *)twoDigitStartDate {
    return setting(self, @"twoDigitStartDate") ?: [NSDate dateWithTimeIntervalSince1970:start_of_1950];
}

- (void)setTwoDigitStartDate:(NSDate *)value {
    change(self, @"twoDigitStartDate", value);
}

- (NSArray *)eraSymbols {
    return symbols(self, UDAT_ERAS);
}

- (void)setEraSymbols:(NSArray *)value {
    change(self, @"eraSymbols", value);
}

- (NSArray *)monthSymbols {
    return symbols(self, UDAT_MONTHS);
}

- (void)setMonthSymbols:(NSArray *)value {
    change(self, @"monthSymbols", value);
}

- (NSArray *)shortMonthSymbols {
    return symbols(self, UDAT_SHORT_MONTHS);
}

- (void)setShortMonthSymbols:(NSArray *)value {
    change(self, @"shortMonthSymbols", value);
}

- (NSArray *)standaloneMonthSymbols {
    return symbols(self, UDAT_STANDALONE_MONTHS);
}

- (void)setStandaloneMonthSymbols:(NSArray *)value {
    change(self, @"standaloneMonthSymbols", value);
}

- (NSArray *)weekdaySymbols {
    return symbols(self, UDAT_WEEKDAYS);
}

- (void)setWeekdaySymbols:(NSArray *)value {
    change(self, @"weekdaySymbols", value);
}

- (NSArray *)shortWeekdaySymbols {
    return symbols(self, UDAT_SHORT_WEEKDAYS);
}

- (void)setShortWeekdaySymbols:(NSArray *)value {
    change(self, @"shortWeekdaySymbols", value);
}

- (NSString *)AMSymbol {
    return symbols(self, UDAT_AM_PMS)[0];
}

- (void)setAMSymbol:(NSString *)value {
    change(self, @"AMSymbol", value ? @[ value ] : nil);
}

- (NSString *)PMSymbol {
    return symbols(self, UDAT_AM_PMS)[1];
}

- (void)setPMSymbol:(NSString *)value {
    change(self, @"PMSymbol", value ? @[ value ] : nil);
}

@end
