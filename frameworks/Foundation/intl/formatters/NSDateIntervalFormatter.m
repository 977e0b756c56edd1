#include "intl/formatter.h"
#include "intl/phrases.h"

@implementation NSDateIntervalFormatter
FND_WRITING_FORMATTER(NSDateIntervalFormatter)

// Returns a formatter for one end of a range.
static NSDateFormatter *date_formatter(NSDateIntervalFormatter *self) {
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.locale = self.locale;
    formatter.timeZone = self.timeZone;
    formatter.calendar = fnd_formatter_setting(self, @"calendar");
    formatter.dateStyle = (NSDateFormatterStyle)self.dateStyle;
    formatter.timeStyle = (NSDateFormatterStyle)self.timeStyle;
    if (self.dateTemplate.length > 0) [formatter setLocalizedDateFormatFromTemplate:self.dateTemplate];
    return formatter;
}

- (NSString *)stringFromDate:(NSDate *)start toDate:(NSDate *)end {
    return start && end ? fnd_phrase_date_range(start, end, date_formatter(self)) : nil;
}

- (NSString *)stringFromDateInterval:(NSDateInterval *)interval {
    return [self stringFromDate:interval.startDate toDate:interval.endDate];
}

- (NSString *)stringForObjectValue:(id)object {
    return [object isKindOfClass:[NSDateInterval class]] ? [self stringFromDateInterval:object] : nil;
}

// clang-format off
FND_SCALAR_SETTING(NSDateIntervalFormatterStyle, dateStyle, setDateStyle,
                   (FND_STORED_SETTING ?: @(NSDateIntervalFormatterShortStyle)))
FND_SCALAR_SETTING(NSDateIntervalFormatterStyle, timeStyle, setTimeStyle,
                   (FND_STORED_SETTING ?: @(NSDateIntervalFormatterShortStyle)))
FND_OBJECT_SETTING(NSString *, dateTemplate, setDateTemplate, FND_STORED_SETTING ?: @"")
FND_OBJECT_SETTING(NSLocale *, locale, setLocale, FND_STORED_SETTING ?: NSLocale.currentLocale)
FND_OBJECT_SETTING(NSCalendar *, calendar, setCalendar, FND_STORED_SETTING ?: date_formatter(self).calendar)
FND_OBJECT_SETTING(NSTimeZone *, timeZone, setTimeZone, FND_STORED_SETTING ?: NSTimeZone.defaultTimeZone)
// clang-format on

@end
