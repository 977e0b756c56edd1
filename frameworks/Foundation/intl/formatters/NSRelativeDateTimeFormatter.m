#include "intl/formatter.h"
#include "intl/phrases.h"

// From the largest down.
static const struct {
    NSCalendarUnit unit;
    URelativeDateTimeUnit icu_unit;
} units[] = {
    {NSCalendarUnitYear, UDAT_REL_UNIT_YEAR},        {NSCalendarUnitMonth, UDAT_REL_UNIT_MONTH},
    {NSCalendarUnitWeekOfMonth, UDAT_REL_UNIT_WEEK}, {NSCalendarUnitDay, UDAT_REL_UNIT_DAY},
    {NSCalendarUnitHour, UDAT_REL_UNIT_HOUR},        {NSCalendarUnitMinute, UDAT_REL_UNIT_MINUTE},
    {NSCalendarUnitSecond, UDAT_REL_UNIT_SECOND},
};

enum { UNIT_COUNT = sizeof units / sizeof *units };

@implementation NSRelativeDateTimeFormatter
FND_WRITING_FORMATTER(NSRelativeDateTimeFormatter)

// If every component that is set is zero, the smallest is used, so that zero days is "today".
- (NSString *)localizedStringFromDateComponents:(NSDateComponents *)components {
    int chosen = -1;
    NSInteger count = 0;
    for (int i = 0; components && i < UNIT_COUNT && count == 0; i++) {
        NSInteger value = [components valueForComponent:units[i].unit];
        if (value == NSDateComponentUndefined) continue;
        chosen = i;
        count = value;
    }
    if (chosen < 0) return @"";
    return fnd_phrase_relative(count, units[chosen].icu_unit, self.unitsStyle,
                               self.dateTimeStyle == NSRelativeDateTimeFormatterStyleNamed,
                               self.formattingContext, self.locale)
               ?: @"";
}

- (NSString *)localizedStringForDate:(NSDate *)date relativeToDate:(NSDate *)reference {
    NSCalendarUnit all = 0;
    for (int i = 0; i < UNIT_COUNT; i++) all |= units[i].unit;
    return [self localizedStringFromDateComponents:[self.calendar components:all fromDate:reference
                                                                      toDate:date
                                                                     options:0]];
}

// The start is a whole second, so that adding the interval loses nothing.
- (NSString *)localizedStringFromTimeInterval:(NSTimeInterval)interval {
    NSDate *now =
        [NSDate dateWithTimeIntervalSinceReferenceDate:floor(NSDate.timeIntervalSinceReferenceDate)];
    return [self localizedStringForDate:[now dateByAddingTimeInterval:interval] relativeToDate:now];
}

- (NSString *)stringForObjectValue:(id)object {
    return [object isKindOfClass:[NSDate class]]
               ? [self localizedStringForDate:object relativeToDate:[NSDate date]]
               : nil;
}

static NSLocale *default_locale(NSRelativeDateTimeFormatter *self) {
    NSLocale *locale = self.calendar.locale;
    return locale.localeIdentifier.length ? locale : NSLocale.currentLocale;
}

// clang-format off
FND_SCALAR_SETTING(NSRelativeDateTimeFormatterStyle, dateTimeStyle, setDateTimeStyle, FND_STORED_SETTING)
FND_SCALAR_SETTING(NSRelativeDateTimeFormatterUnitsStyle, unitsStyle, setUnitsStyle, FND_STORED_SETTING)
FND_SCALAR_SETTING(NSFormattingContext, formattingContext, setFormattingContext, FND_STORED_SETTING)
FND_OBJECT_SETTING(NSCalendar *, calendar, setCalendar, FND_STORED_SETTING ?: NSCalendar.currentCalendar)
FND_OBJECT_SETTING(NSLocale *, locale, setLocale, FND_STORED_SETTING ?: default_locale(self))
// clang-format on

@end
