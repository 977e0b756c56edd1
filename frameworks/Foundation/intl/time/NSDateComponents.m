#include "base/text/hash.h"
#include "intl/time/NSCalendar+Private.h"
#include <Foundation/Foundation.h>

const struct fnd_unit fnd_units[FND_UNIT_COUNT] = {
    {NSCalendarUnitEra, UCAL_ERA, 0, "Era"},
    {NSCalendarUnitYear, UCAL_YEAR, 0, "Calendar Year"},
    {NSCalendarUnitYearForWeekOfYear, UCAL_YEAR_WOY, 0, "Year for Week of Year"},
    {NSCalendarUnitQuarter, FND_UNIT_NO_FIELD, 0, "Quarter"},
    {NSCalendarUnitMonth, UCAL_MONTH, 1, "Month"},
    {NSCalendarUnitWeekOfYear, UCAL_WEEK_OF_YEAR, 0, "Week of Year"},
    {NSCalendarUnitWeekOfMonth, UCAL_WEEK_OF_MONTH, 0, "Week of Month"},
    {NSCalendarUnitWeekdayOrdinal, UCAL_DAY_OF_WEEK_IN_MONTH, 0, "Weekday Ordinal"},
    {NSCalendarUnitWeekday, UCAL_DAY_OF_WEEK, 0, "Weekday"},
    {NSCalendarUnitDay, UCAL_DATE, 0, "Day"},
    {NSCalendarUnitHour, UCAL_HOUR_OF_DAY, 0, "Hour"},
    {NSCalendarUnitMinute, UCAL_MINUTE, 0, "Minute"},
    {NSCalendarUnitSecond, UCAL_SECOND, 0, "Second"},
    {NSCalendarUnitNanosecond, FND_UNIT_NO_FIELD, 0, "Nanosecond"},
};

static bool are_equal(id first, id second) { return first == second || [first isEqual:second]; }

@implementation NSDateComponents {
    NSInteger _values[FND_UNIT_COUNT];
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    for (size_t i = 0; i < FND_UNIT_COUNT; i++) _values[i] = NSDateComponentUndefined;
    return self;
}

- (void)dealloc {
    [_calendar release];
    [_timeZone release];
    [super dealloc];
}

- (NSInteger)valueForComponent:(NSCalendarUnit)unit {
    const struct fnd_unit *found = fnd_unit_find(fnd_calendar_modern_units(unit));
    return found ? _values[found - fnd_units] : NSDateComponentUndefined;
}

- (void)setValue:(NSInteger)value forComponent:(NSCalendarUnit)unit {
    const struct fnd_unit *found = fnd_unit_find(fnd_calendar_modern_units(unit));
    if (found) _values[found - fnd_units] = value;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
#define FIELD(name, Name)                                                                           \
    - (NSInteger)name { return [self valueForComponent:NSCalendarUnit##Name]; }                     \
    - (void)set##Name:(NSInteger)value { [self setValue:value forComponent:NSCalendarUnit##Name]; }

FIELD(era, Era) FIELD(year, Year) FIELD(month, Month) FIELD(day, Day) FIELD(quarter, Quarter)
FIELD(hour, Hour) FIELD(minute, Minute) FIELD(second, Second) FIELD(nanosecond, Nanosecond)
FIELD(weekday, Weekday) FIELD(weekdayOrdinal, WeekdayOrdinal) FIELD(weekOfMonth, WeekOfMonth)
FIELD(weekOfYear, WeekOfYear) FIELD(yearForWeekOfYear, YearForWeekOfYear)

- (NSInteger)week { return [self weekOfYear]; }
- (void)setWeek:(NSInteger)value { [self setWeekOfYear:value]; }
- (NSDate *)date { return [[self calendar] dateFromComponents:self]; }
- (BOOL)isValidDate { return [self isValidDateInCalendar:[self calendar]]; }
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar {
    NSDate *date = [calendar dateFromComponents:self];
    if (!date) return NO;
    NSDateComponents *found = [calendar componentsInTimeZone:[self timeZone] ?: [calendar timeZone]
                                                    fromDate:date];
    if (_values[FND_UNIT_COUNT - 1] >= 0 && _values[FND_UNIT_COUNT - 1] < (NSInteger)NSEC_PER_SEC)
        [found setNanosecond:[self nanosecond]];
    for (size_t i = 0; i < FND_UNIT_COUNT; i++)
        if (_values[i] != NSDateComponentUndefined && _values[i] != found->_values[i]) return NO;
    return ![self isLeapMonth] || [found isLeapMonth];
}

- (id)copyWithZone:(NSZone *)zone {
    NSDateComponents *copy = [[[self class] allocWithZone:zone] init];
    FND_EACH_UNIT(unit) [copy setValue:_values[unit - fnd_units] forComponent:unit->unit];
    [copy setCalendar:[self calendar]];
    [copy setTimeZone:[self timeZone]];
    [copy setLeapMonth:[self isLeapMonth]];
    return copy;
}

- (BOOL)isEqual:(id)object {
    NSDateComponents *other = object;
    return [other isKindOfClass:[NSDateComponents class]] &&
           !memcmp(_values, other->_values, sizeof _values) && _leapMonth == other->_leapMonth &&
           are_equal([self calendar], [other calendar]) && are_equal([self timeZone], [other timeZone]);
}

- (NSUInteger)hash {
    return fnd_bytes_hash(_values, sizeof _values);
}

- (NSString *)description {
    NSMutableString *text = [NSMutableString stringWithFormat:@"%@ {", [super description]];
    for (size_t i = 0; i < FND_UNIT_COUNT; i++)
        if (_values[i] != NSDateComponentUndefined)
            [text appendFormat:@"\n    %s: %ld", fnd_units[i].label, _values[i]];
    return [text stringByAppendingString:@"\n}"];
}

@end
