// A calendar is a few settings. Each question opens a calendar of ICU's, so threads share nothing. ICU is
// given only whole seconds, and the fraction is carried beside it, so that none is lost.
#include "time/icu_time.h"
#include "time/units.h"
#include <Foundation/Foundation.h>

// These are ICU's names.
NSCalendarIdentifier const NSCalendarIdentifierGregorian = @"gregorian";
NSCalendarIdentifier const NSCalendarIdentifierISO8601 = @"iso8601";
NSCalendarIdentifier const NSCalendarIdentifierBuddhist = @"buddhist";
NSCalendarIdentifier const NSCalendarIdentifierChinese = @"chinese";
NSCalendarIdentifier const NSCalendarIdentifierHebrew = @"hebrew";
NSCalendarIdentifier const NSCalendarIdentifierIslamic = @"islamic";
NSCalendarIdentifier const NSCalendarIdentifierJapanese = @"japanese";
NSCalendarIdentifier const NSCalendarIdentifierPersian = @"persian";

static const NSCalendarUnit weeks = NSCalendarUnitWeekOfYear | NSCalendarUnitWeekOfMonth;
static const NSRange no_range = {NSNotFound, NSNotFound};

static NSTimeInterval fraction_of(NSDate *date) {
    return [date timeIntervalSinceReferenceDate] - floor([date timeIntervalSinceReferenceDate]);
}

static UDate whole_time(NSDate *date) {
    return date ? (floor([date timeIntervalSinceReferenceDate]) + NSTimeIntervalSince1970) * 1000 : NAN;
}

static NSDate *date_of(struct fnd_icu_calendar *calendar, NSTimeInterval fraction) {
    UDate time = ucal_getMillis(calendar->handle, &calendar->status);
    if (U_FAILURE(calendar->status) || !fnd_icu_time_is_valid(time)) return nil;
    return [NSDate dateWithTimeIntervalSinceReferenceDate:time / 1000 - NSTimeIntervalSince1970 + fraction];
}

static NSInteger value_of(struct fnd_icu_calendar *calendar, const struct fnd_unit *unit, NSDate *date) {
    if (U_FAILURE(calendar->status) || !unit) return NSDateComponentUndefined;
    if (unit->unit == NSCalendarUnitNanosecond) return (NSInteger)(fraction_of(date) * 1e9);
    if (unit->unit == NSCalendarUnitQuarter)
        return MIN(fnd_icu_calendar_get(calendar, UCAL_MONTH) / 3 + 1, 4);
    return fnd_icu_calendar_get(calendar, unit->field) + unit->offset;
}

// Whether there is a value for ICU. Its arithmetic on years and months overflows far inside 32 bits.
static bool take_value(struct fnd_icu_calendar *calendar, NSDateComponents *components,
                       const struct fnd_unit *unit, int32_t *value) {
    NSInteger given = [components valueForComponent:unit->unit];
    if (given == NSDateComponentUndefined || unit->field == FND_UNIT_NO_FIELD) return false;
    NSInteger limit = unit <= fnd_unit_find(NSCalendarUnitWeekdayOrdinal) ? 1000000 : INT32_MAX;
    if (given > limit || given < -limit) calendar->status = U_ILLEGAL_ARGUMENT_ERROR;
    *value = (int32_t)given;
    return U_SUCCESS(calendar->status);
}

static NSTimeInterval fraction_in(NSDateComponents *components) {
    return [components nanosecond] == NSDateComponentUndefined ? 0 : (double)[components nanosecond] / 1e9;
}

static NSRange range_between_limits(struct fnd_icu_calendar *calendar, NSCalendarUnit unit,
                                    UCalendarLimitType low, UCalendarLimitType high) {
    if (unit == NSCalendarUnitQuarter) return NSMakeRange(1, 4);
    if (unit == NSCalendarUnitNanosecond) return NSMakeRange(0, NSEC_PER_SEC);
    const struct fnd_unit *found = fnd_unit_find(unit);
    if (!found) return no_range;
    int32_t first = MAX(ucal_getLimit(calendar->handle, found->field, low, &calendar->status), 0);
    int32_t last = ucal_getLimit(calendar->handle, found->field, high, &calendar->status);
    return U_SUCCESS(calendar->status) ? NSMakeRange(first + found->offset, last - first + 1) : no_range;
}

// Sets the calendar to the start of the day that is `days` before its own.
static void go_back(struct fnd_icu_calendar *calendar, int32_t days) {
    ucal_add(calendar->handle, UCAL_DATE, -days, &calendar->status);
    ucal_set(calendar->handle, UCAL_MILLISECONDS_IN_DAY, 0);
    ucal_getMillis(calendar->handle, &calendar->status);
}

// Moves to the start of the day or larger period, and returns how many days it has. 0 for another unit.
static int32_t go_to_start(struct fnd_icu_calendar *calendar, NSCalendarUnit unit) {
    if (unit == NSCalendarUnitDay || unit == NSCalendarUnitWeekday || unit == NSCalendarUnitWeekdayOrdinal) {
        go_back(calendar, 0);
        return 1;
    }
    if (unit == NSCalendarUnitWeekOfYear || unit == NSCalendarUnitWeekOfMonth) {
        go_back(calendar, fnd_icu_calendar_get(calendar, UCAL_DOW_LOCAL) - 1);
        return 7;
    }
    if (unit != NSCalendarUnitYear && unit != NSCalendarUnitMonth) return 0;
    UCalendarDateFields field = unit == NSCalendarUnitYear ? UCAL_DAY_OF_YEAR : UCAL_DATE;
    go_back(calendar, fnd_icu_calendar_get(calendar, field) - 1);
    return ucal_getLimit(calendar->handle, field, UCAL_ACTUAL_MAXIMUM, &calendar->status);
}

static NSTimeInterval fixed_length(NSCalendarUnit unit) {
    return unit == NSCalendarUnitHour     ? 3600
           : unit == NSCalendarUnitMinute ? 60
                                          : unit == NSCalendarUnitSecond;
}

@interface NSCalendar ()
@property NSUInteger ownFirstWeekday, ownMinimumDays;  // 0 until set.
@property(nullable, copy) NSTimeZone *ownTimeZone;
@end

@implementation NSCalendar

+ (NSCalendar *)currentCalendar {
    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
    [calendar setLocale:[NSLocale currentLocale]];
    return calendar;
}

+ (NSCalendar *)autoupdatingCurrentCalendar {
    return [self currentCalendar];
}

+ (NSCalendar *)calendarWithIdentifier:(NSCalendarIdentifier)identifier {
    return [[[self alloc] initWithCalendarIdentifier:identifier] autorelease];
}

- (instancetype)init {
    return [self initWithCalendarIdentifier:NSCalendarIdentifierGregorian];
}

- (instancetype)initWithCalendarIdentifier:(NSCalendarIdentifier)identifier {
    NSArray *known = @[
        NSCalendarIdentifierGregorian, NSCalendarIdentifierISO8601, NSCalendarIdentifierBuddhist,
        NSCalendarIdentifierChinese, NSCalendarIdentifierHebrew, NSCalendarIdentifierIslamic,
        NSCalendarIdentifierJapanese, NSCalendarIdentifierPersian
    ];
    if (![known containsObject:identifier]) {
        [self release];
        return nil;
    }
    if (!(self = [super init])) return nil;
    _calendarIdentifier = [identifier copy];
    _locale = [[NSLocale systemLocale] retain];
    return self;
}

- (void)dealloc {
    [_calendarIdentifier release];
    [_locale release];
    [_ownTimeZone release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    NSCalendar *copy = [[[self class] allocWithZone:zone] initWithCalendarIdentifier:_calendarIdentifier];
    [copy setLocale:[self locale]];
    [copy setOwnTimeZone:[self ownTimeZone]];
    [copy setOwnFirstWeekday:[self ownFirstWeekday]];
    [copy setOwnMinimumDays:[self ownMinimumDays]];
    return copy;
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSCalendar class]] &&
           [_calendarIdentifier isEqual:[other calendarIdentifier]] &&
           ([self locale] == [other locale] || [[self locale] isEqual:[other locale]]) &&
           [[self timeZone] isEqual:[other timeZone]] && [self firstWeekday] == [other firstWeekday] &&
           [self minimumDaysInFirstWeek] == [other minimumDaysInFirstWeek];
}

- (NSUInteger)hash {
    return [_calendarIdentifier hash];
}

// Without a locale, a Mac's weeks are those of the United States.
static struct fnd_icu_calendar open_in(NSCalendar *self, NSTimeZone *zone, UDate time) {
    NSString *locale = [[self locale] localeIdentifier];
    struct fnd_icu_calendar calendar = fnd_icu_calendar_open(
        zone ?: [self timeZone],
        fnd_icu_locale_with_calendar([locale length] ? locale : @"en_US", self->_calendarIdentifier));
    if ([self ownFirstWeekday])
        ucal_setAttribute(calendar.handle, UCAL_FIRST_DAY_OF_WEEK, (int32_t)[self ownFirstWeekday]);
    if ([self ownMinimumDays])
        ucal_setAttribute(calendar.handle, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK, (int32_t)[self ownMinimumDays]);
    ucal_setAttribute(calendar.handle, UCAL_REPEATED_WALL_TIME, UCAL_WALLTIME_FIRST);
    fnd_icu_calendar_move(&calendar, time);
    return calendar;
}

static struct fnd_icu_calendar open_at(NSCalendar *self, NSDate *date) {
    return open_in(self, nil, whole_time(date));
}

- (NSTimeZone *)timeZone {
    return [self ownTimeZone] ?: [NSTimeZone defaultTimeZone];
}

- (void)setTimeZone:(NSTimeZone *)zone {
    [self setOwnTimeZone:zone];
}

- (NSUInteger)firstWeekday {
    FND_ICU_CALENDAR calendar = open_in(self, nil, 0);
    return ucal_getAttribute(calendar.handle, UCAL_FIRST_DAY_OF_WEEK);
}

- (void)setFirstWeekday:(NSUInteger)weekday {
    [self setOwnFirstWeekday:weekday <= 7 ? weekday : 0];
}

- (NSUInteger)minimumDaysInFirstWeek {
    FND_ICU_CALENDAR calendar = open_in(self, nil, 0);
    return ucal_getAttribute(calendar.handle, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK);
}

- (void)setMinimumDaysInFirstWeek:(NSUInteger)days {
    [self setOwnMinimumDays:days <= 7 ? days : 0];
}

static NSDateFormatter *formatter_for(NSCalendar *self) {
    NSDateFormatter *formatter = [[NSDateFormatter new] autorelease];
    [formatter setCalendar:self];
    if ([[[self locale] localeIdentifier] length] > 0) [formatter setLocale:[self locale]];
    return formatter;
}

// clang-format off
- (NSArray *)monthSymbols { return [formatter_for(self) monthSymbols]; }
- (NSArray *)shortMonthSymbols { return [formatter_for(self) shortMonthSymbols]; }
- (NSArray *)weekdaySymbols { return [formatter_for(self) weekdaySymbols]; }
- (NSArray *)shortWeekdaySymbols { return [formatter_for(self) shortWeekdaySymbols]; }
// clang-format on

- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date {
    FND_ICU_CALENDAR calendar = open_at(self, date);
    return value_of(&calendar, fnd_unit_find(unit), date);
}

- (NSDateComponents *)components:(NSCalendarUnit)units fromDate:(NSDate *)date {
    FND_ICU_CALENDAR calendar = open_at(self, date);
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    FND_EACH_UNIT(unit)
        if (units & unit->unit) [components setValue:value_of(&calendar, unit, date) forComponent:unit->unit];
    if (units & NSCalendarUnitMonth)
        [components setLeapMonth:fnd_icu_calendar_get(&calendar, UCAL_IS_LEAP_MONTH) == 1];
    if (units & NSCalendarUnitCalendar) [components setCalendar:self];
    if (units & NSCalendarUnitTimeZone) [components setTimeZone:[self timeZone]];
    return components;
}

- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)zone fromDate:(NSDate *)date {
    NSCalendar *moved = [[self copy] autorelease];
    [moved setTimeZone:zone];
    return [moved components:NSUIntegerMax fromDate:date];
}

- (void)getEra:(NSInteger *)era
          year:(NSInteger *)year
         month:(NSInteger *)month
           day:(NSInteger *)day
      fromDate:(NSDate *)date {
    if (era) *era = [self component:NSCalendarUnitEra fromDate:date];
    if (year) *year = [self component:NSCalendarUnitYear fromDate:date];
    if (month) *month = [self component:NSCalendarUnitMonth fromDate:date];
    if (day) *day = [self component:NSCalendarUnitDay fromDate:date];
}

- (void)getHour:(NSInteger *)hour
         minute:(NSInteger *)minute
         second:(NSInteger *)second
     nanosecond:(NSInteger *)nanosecond
       fromDate:(NSDate *)date {
    if (hour) *hour = [self component:NSCalendarUnitHour fromDate:date];
    if (minute) *minute = [self component:NSCalendarUnitMinute fromDate:date];
    if (second) *second = [self component:NSCalendarUnitSecond fromDate:date];
    if (nanosecond) *nanosecond = [self component:NSCalendarUnitNanosecond fromDate:date];
}

// The units that do not decide the date. A day of the month comes before any week, and a weekday alone says
// nothing.
static NSCalendarUnit overruled_units(NSDateComponents *components) {
    NSCalendarUnit by_week =
        weeks | NSCalendarUnitWeekday | NSCalendarUnitWeekdayOrdinal | NSCalendarUnitYearForWeekOfYear;
    if ([components day] != NSDateComponentUndefined) return by_week;
    if ([components weekOfYear] != NSDateComponentUndefined)
        return NSCalendarUnitMonth | NSCalendarUnitWeekOfMonth | NSCalendarUnitWeekdayOrdinal;
    bool has_week = [components weekOfMonth] != NSDateComponentUndefined ||
                    [components weekdayOrdinal] != NSDateComponentUndefined;
    return has_week ? NSCalendarUnitYearForWeekOfYear : by_week;
}

- (NSDate *)dateFromComponents:(NSDateComponents *)components {
    if (!components) return nil;
    FND_ICU_CALENDAR calendar = open_in(self, [components timeZone], 0);
    ucal_clear(calendar.handle);
    ucal_set(calendar.handle, UCAL_YEAR, 1);
    ucal_set(calendar.handle, UCAL_IS_LEAP_MONTH, [components isLeapMonth]);
    NSCalendarUnit overruled = overruled_units(components);
    int32_t value;
    FND_EACH_UNIT(unit)
        if (!(overruled & unit->unit) && take_value(&calendar, components, unit, &value))
            ucal_set(calendar.handle, unit->field, value - unit->offset);
    return date_of(&calendar, fraction_in(components));
}

- (NSDate *)dateWithEra:(NSInteger)era
                   year:(NSInteger)year
                  month:(NSInteger)month
                    day:(NSInteger)day
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond {
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    [components setEra:era];
    [components setYear:year];
    [components setMonth:month];
    [components setDay:day];
    [components setHour:hour];
    [components setMinute:minute];
    [components setSecond:second];
    [components setNanosecond:nanosecond];
    return [self dateFromComponents:components];
}

- (NSDate *)dateBySettingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
    if ((NSUInteger)hour > 23 || (NSUInteger)minute > 59 || (NSUInteger)second > 59) return nil;
    FND_ICU_CALENDAR calendar = open_at(self, date);
    ucal_set(calendar.handle, UCAL_MILLISECONDS_IN_DAY, (int32_t)((hour * 60 + minute) * 60 + second) * 1000);
    return date_of(&calendar, 0);
}

- (NSDate *)dateByAddingComponents:(NSDateComponents *)components
                            toDate:(NSDate *)date
                           options:(NSCalendarOptions)options {
    FND_ICU_CALENDAR calendar = open_at(self, date);
    int32_t value;
    FND_EACH_UNIT(unit)
        if (components && take_value(&calendar, components, unit, &value))
            (options & NSCalendarWrapComponents ? ucal_roll : ucal_add)(calendar.handle, unit->field, value,
                                                                        &calendar.status);
    return date_of(&calendar, fraction_of(date) + fraction_in(components));
}

- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                       value:(NSInteger)value
                      toDate:(NSDate *)date
                     options:(NSCalendarOptions)options {
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    [components setValue:value forComponent:unit];
    return [self dateByAddingComponents:components toDate:date options:options];
}

// ICU counts how often each unit fits, and moves on by that many. The fractions decide whether the last
// second does.
- (NSDateComponents *)components:(NSCalendarUnit)units
                        fromDate:(NSDate *)start
                          toDate:(NSDate *)end
                         options:(NSCalendarOptions)options {
    FND_ICU_CALENDAR calendar = open_at(self, start);
    NSTimeInterval fraction = fraction_of(end) - fraction_of(start);
    UDate target = whole_time(end) + (fraction > 0 ? 500 : fraction < 0 ? -500 : 0);
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    if (!fnd_icu_time_is_valid(target)) return components;
    if (units & NSCalendarUnitDay) units &= ~NSCalendarUnitWeekday;
    FND_EACH_UNIT(unit) {
        if (!(units & unit->unit)) continue;
        bool counts = unit->field != FND_UNIT_NO_FIELD && unit->field != UCAL_ERA;
        NSInteger count =
            counts ? ucal_getFieldDifference(calendar.handle, target, unit->field, &calendar.status) : 0;
        NSTimeInterval rest = [end timeIntervalSinceDate:date_of(&calendar, fraction_of(start))];
        if (unit->unit == NSCalendarUnitNanosecond)
            count = fabs(rest) < 9e9 ? (NSInteger)(rest * 1e9) : NSDateComponentUndefined;
        if (U_SUCCESS(calendar.status)) [components setValue:count forComponent:unit->unit];
    }
    return components;
}

// Sets the first moment of the period that holds the date, and the first after it. Either may be nil.
static void find_period(NSCalendar *self, NSCalendarUnit unit, NSDate *date, NSDate **start, NSDate **end) {
    FND_ICU_CALENDAR calendar = open_at(self, date);
    int32_t length = (int32_t)fixed_length(unit);
    if (length > 0) {
        int32_t into_day = fnd_icu_calendar_get(&calendar, UCAL_MILLISECONDS_IN_DAY) / 1000;
        *start = date_of(&calendar, -(into_day % length));
        *end = [*start dateByAddingTimeInterval:length];
    } else if (unit == NSCalendarUnitQuarter) {
        go_to_start(&calendar, NSCalendarUnitMonth);
        ucal_add(calendar.handle, UCAL_MONTH, -(fnd_icu_calendar_get(&calendar, UCAL_MONTH) % 3),
                 &calendar.status);
        *start = date_of(&calendar, 0);
        ucal_add(calendar.handle, UCAL_MONTH, 3, &calendar.status);
        *end = date_of(&calendar, 0);
    } else {
        int32_t days = go_to_start(&calendar, unit);
        *start = days > 0 ? date_of(&calendar, 0) : nil;
        go_back(&calendar, -days);
        *end = date_of(&calendar, 0);
    }
}

- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(NSDate **)start
           interval:(NSTimeInterval *)interval
            forDate:(NSDate *)date {
    NSDate *first, *end;
    find_period(self, unit, date, &first, &end);
    if (!first || !end) return NO;
    if (start) *start = first;
    if (interval) *interval = [end timeIntervalSinceDate:first];
    return YES;
}

static NSDate *start_of(NSCalendar *self, NSCalendarUnit unit, NSDate *date) {
    NSDate *start = nil;
    [self rangeOfUnit:unit startDate:&start interval:NULL forDate:date];
    return start;
}

- (NSDate *)startOfDayForDate:(NSDate *)date {
    return start_of(self, NSCalendarUnitDay, date);
}

static bool is_smaller(NSCalendarUnit smaller, NSCalendarUnit larger) {
    return fnd_unit_find(smaller) && fnd_unit_find(larger) && fnd_unit_find(smaller) > fnd_unit_find(larger);
}

- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date {
    if (!is_smaller(smaller, larger)) return no_range;
    FND_ICU_CALENDAR calendar = open_at(self, date);
    if (smaller == NSCalendarUnitDay && larger == NSCalendarUnitYear) {
        int32_t days = go_to_start(&calendar, larger);
        return U_SUCCESS(calendar.status) ? NSMakeRange(1, days) : no_range;
    }
    bool is_partial = (smaller & NSCalendarUnitWeekOfYear && larger == NSCalendarUnitMonth) ||
                      (smaller == NSCalendarUnitMonth && larger == NSCalendarUnitQuarter) ||
                      (smaller == NSCalendarUnitDay && larger & weeks);
    if (!is_partial)
        return range_between_limits(&calendar, smaller, UCAL_ACTUAL_MINIMUM, UCAL_ACTUAL_MAXIMUM);
    NSDate *start, *end;
    find_period(self, larger, date, &start, &end);
    if (!start || !end) return no_range;
    NSUInteger count = [self ordinalityOfUnit:smaller inUnit:larger
                                      forDate:[end dateByAddingTimeInterval:-1]];
    return NSMakeRange([self component:smaller fromDate:start], count);
}

- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date {
    if (!is_smaller(smaller, larger)) return NSNotFound;
    NSDate *start = start_of(self, larger, date);
    if (larger == NSCalendarUnitEra)
        start = [self dateWithEra:[self component:larger fromDate:date] year:1 month:1 day:1 hour:0 minute:0
                           second:0
                       nanosecond:0];
    if (smaller & weeks) start = start_of(self, smaller, start);
    NSCalendarUnit counted = smaller == NSCalendarUnitQuarter ? NSCalendarUnitMonth : smaller;
    NSInteger count = [[self components:counted fromDate:start toDate:date
                                options:0] valueForComponent:counted];
    if (count == NSDateComponentUndefined || count < 0) return NSNotFound;
    return (counted == smaller ? count : count / 3) + 1;
}

- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit {
    FND_ICU_CALENDAR calendar = open_in(self, nil, 0);
    return range_between_limits(&calendar, unit, UCAL_GREATEST_MINIMUM, UCAL_LEAST_MAXIMUM);
}

- (NSRange)maximumRangeOfUnit:(NSCalendarUnit)unit {
    FND_ICU_CALENDAR calendar = open_in(self, nil, 0);
    return range_between_limits(&calendar, unit, UCAL_MINIMUM, UCAL_MAXIMUM);
}

- (NSComparisonResult)compareDate:(NSDate *)first
                           toDate:(NSDate *)second
                toUnitGranularity:(NSCalendarUnit)unit {
    if (unit == NSCalendarUnitEra || unit == NSCalendarUnitYearForWeekOfYear)
        return [@([self component:unit fromDate:first]) compare:@([self component:unit fromDate:second])];
    return [start_of(self, unit, first) ?: first compare:start_of(self, unit, second) ?: second];
}

- (BOOL)isDate:(NSDate *)first equalToDate:(NSDate *)second toUnitGranularity:(NSCalendarUnit)unit {
    return first && second && [self compareDate:first toDate:second toUnitGranularity:unit] == NSOrderedSame;
}

- (BOOL)isDate:(NSDate *)first inSameDayAsDate:(NSDate *)second {
    return [self isDate:first equalToDate:second toUnitGranularity:NSCalendarUnitDay];
}

static bool is_days_from_now(NSCalendar *self, NSDate *date, NSInteger days) {
    return [self isDate:date inSameDayAsDate:[self dateByAddingUnit:NSCalendarUnitDay value:days
                                                             toDate:[NSDate date]
                                                            options:0]];
}

- (BOOL)isDateInToday:(NSDate *)date {
    return is_days_from_now(self, date, 0);
}

- (BOOL)isDateInYesterday:(NSDate *)date {
    return is_days_from_now(self, date, -1);
}

- (BOOL)isDateInTomorrow:(NSDate *)date {
    return is_days_from_now(self, date, 1);
}

- (BOOL)isDateInWeekend:(NSDate *)date {
    FND_ICU_CALENDAR calendar = open_at(self, date);
    return ucal_isWeekend(calendar.handle, whole_time(date), &calendar.status);
}

@end
