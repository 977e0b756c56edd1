// Searching for the dates that match components, and for weekends.
#include "intl/time/NSCalendar+Private.h"
#include "intl/time/search.h"
#include <Foundation/Foundation.h>

static NSDate *next_match(NSCalendar *self, NSDate *start, NSDateComponents *wanted,
                          NSCalendarOptions options, BOOL *is_exact) {
    FND_WALL_CALENDAR calendar = fnd_calendar_open_at(self, start, [wanted timeZone]);
    struct fnd_search_result result =
        fnd_search(&calendar, [start timeIntervalSinceReferenceDate], wanted, options);
    *is_exact = result.is_exact;
    return result.is_found ? [NSDate dateWithTimeIntervalSinceReferenceDate:result.time] : nil;
}

// Returns the start of the day after the date's day, or of the day before it.
static NSDate *neighbor(NSCalendar *self, NSDate *date, int direction) {
    NSDate *start;
    NSTimeInterval length;
    if (![self rangeOfUnit:NSCalendarUnitDay startDate:&start interval:&length forDate:date]) return nil;
    return [self startOfDayForDate:[start dateByAddingTimeInterval:direction > 0 ? length : -1]];
}

// Moves by days until it is in a weekend, or out of one. Returns nil if a week of days is not enough.
static NSDate *walk_until(NSCalendar *self, NSDate *day, int direction, bool is_weekend) {
    for (int count = 0; day && count <= 7; count++, day = neighbor(self, day, direction))
        if ((bool)[self isDateInWeekend:day] == is_weekend) return day;
    return nil;
}

@implementation NSCalendar (NSCalendarSearching)

- (void)enumerateDatesStartingAfterDate:(NSDate *)start
                     matchingComponents:(NSDateComponents *)components
                                options:(NSCalendarOptions)options
                             usingBlock:(void(NS_NOESCAPE ^)(NSDate *, BOOL, BOOL *))block {
    NSDateComponents *wanted = [[components copy] autorelease];
    BOOL is_exact, stop = NO;
    for (NSDate *date = start; !stop && (date = next_match(self, date, wanted, options, &is_exact));)
        block(date, is_exact, &stop);
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
           matchingComponents:(NSDateComponents *)components
                      options:(NSCalendarOptions)options {
    return next_match(self, date, components, options, &(BOOL){NO});
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                      options:(NSCalendarOptions)options {
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    [components setValue:value forComponent:unit];
    return [self nextDateAfterDate:date matchingComponents:components options:options];
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                      options:(NSCalendarOptions)options {
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    [components setHour:hour];
    [components setMinute:minute];
    [components setSecond:second];
    return [self nextDateAfterDate:date matchingComponents:components options:options];
}

- (NSDate *)dateBySettingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
    if ([self component:unit fromDate:date] == value) return date;
    return [self nextDateAfterDate:date matchingUnit:unit value:value options:options];
}

- (BOOL)date:(NSDate *)date matchesComponents:(NSDateComponents *)components {
    if (!date || !components) return NO;
    NSDateComponents *found = [self componentsInTimeZone:[components timeZone] ?: [self timeZone]
                                                fromDate:date];
    FND_EACH_UNIT(unit) {
        NSInteger wanted = [components valueForComponent:unit->unit],
                  value = [found valueForComponent:unit->unit];
        // A date of our time is exact only to about a tenth of a microsecond.
        double tolerance = unit->unit == NSCalendarUnitNanosecond ? 500 : 0;
        if (wanted != NSDateComponentUndefined && fabs((double)wanted - (double)value) > tolerance) return NO;
    }
    return [components month] == NSDateComponentUndefined || [components isLeapMonth] == [found isLeapMonth];
}

- (BOOL)rangeOfWeekendStartDate:(NSDate **)start
                       interval:(NSTimeInterval *)interval
                 containingDate:(NSDate *)date {
    if (!date || ![self isDateInWeekend:date]) return NO;
    NSDate *first = neighbor(self, walk_until(self, date, -1, false), 1),
           *end = walk_until(self, date, 1, false);
    if (!first || !end) return NO;
    if (start) *start = first;
    if (interval) *interval = [end timeIntervalSinceDate:first];
    return YES;
}

- (BOOL)nextWeekendStartDate:(NSDate **)start
                    interval:(NSTimeInterval *)interval
                     options:(NSCalendarOptions)options
                   afterDate:(NSDate *)date {
    int direction = options & NSCalendarSearchBackwards ? -1 : 1;
    NSDate *day = walk_until(self, walk_until(self, date, direction, false), direction, true);
    return [self rangeOfWeekendStartDate:start interval:interval containingDate:day];
}

@end
