// An NSCalendar holds only a few settings. Each method opens its own struct fnd_wall_calendar, so threads
// share nothing. The wall calendar works in whole seconds. The fraction of a second is carried separately, so
// that no precision is lost.
#include "core/locale/NSCalendar+Locale.h"
#include "intl/time/NSCalendar+Private.h"
#include "intl/time/NSTimeZone+Private.h"
#include "intl/time/periods.h"
#include <Foundation/Foundation.h>

// The identifiers are ICU's names for the calendars.
NSCalendarIdentifier const NSCalendarIdentifierGregorian = @"gregorian";
NSCalendarIdentifier const NSCalendarIdentifierISO8601 = @"iso8601";
NSCalendarIdentifier const NSCalendarIdentifierBuddhist = @"buddhist";
NSCalendarIdentifier const NSCalendarIdentifierChinese = @"chinese";
NSCalendarIdentifier const NSCalendarIdentifierHebrew = @"hebrew";
NSCalendarIdentifier const NSCalendarIdentifierIslamic = @"islamic";
NSCalendarIdentifier const NSCalendarIdentifierJapanese = @"japanese";
NSCalendarIdentifier const NSCalendarIdentifierPersian = @"persian";
NSCalendarIdentifier const NSCalendarIdentifierCoptic = @"coptic";
NSCalendarIdentifier const NSCalendarIdentifierEthiopicAmeteAlem = @"ethiopic-amete-alem";
NSCalendarIdentifier const NSCalendarIdentifierEthiopicAmeteMihret = @"ethiopic";
NSCalendarIdentifier const NSCalendarIdentifierIndian = @"indian";
NSCalendarIdentifier const NSCalendarIdentifierIslamicCivil = @"islamic-civil";
NSCalendarIdentifier const NSCalendarIdentifierIslamicTabular = @"islamic-tbla";
NSCalendarIdentifier const NSCalendarIdentifierIslamicUmmAlQura = @"islamic-umalqura";
NSCalendarIdentifier const NSCalendarIdentifierRepublicOfChina = @"roc";

static const NSCalendarUnit weeks = NSCalendarUnitWeekOfYear | NSCalendarUnitWeekOfMonth;

static NSTimeInterval fraction_of(NSDate *date) {
    return [date timeIntervalSinceReferenceDate] - floor([date timeIntervalSinceReferenceDate]);
}

static NSDate *date_at(int64_t time, NSTimeInterval fraction) {
    return [NSDate dateWithTimeIntervalSinceReferenceDate:(double)time - NSTimeIntervalSince1970 + fraction];
}

static NSDate *date_of(struct fnd_wall_calendar *calendar, NSTimeInterval fraction) {
    return fnd_wall_calendar_failed(calendar) ? nil : date_at(calendar->time, fraction);
}

static NSInteger value_of(struct fnd_wall_calendar *calendar, NSCalendarUnit unit, NSDate *date) {
    if (!fnd_unit_find(unit) || fnd_wall_calendar_failed(calendar)) return NSDateComponentUndefined;
    NSInteger value = unit == NSCalendarUnitNanosecond ? (NSInteger)(fraction_of(date) * 1e9)
                                                       : fnd_wall_calendar_get(calendar, unit);
    return fnd_wall_calendar_failed(calendar) ? NSDateComponentUndefined : value;
}

// Stores the component's value and returns true, unless it is undefined or is the nanosecond. A value that is
// too large makes the calendar fail. The limit is lower for the large units, because ICU's arithmetic on
// years and months overflows long before they reach 32 bits.
static bool take_value(struct fnd_wall_calendar *calendar, NSDateComponents *components,
                       const struct fnd_unit *unit, int32_t *value) {
    NSInteger given = [components valueForComponent:unit->unit];
    if (given == NSDateComponentUndefined || unit->unit == NSCalendarUnitNanosecond) return false;
    NSInteger limit = unit <= fnd_unit_find(NSCalendarUnitWeekdayOrdinal) ? 1000000 : INT32_MAX;
    if (given > limit || given < -limit) fnd_wall_calendar_fail(calendar);
    *value = (int32_t)given;
    return !fnd_wall_calendar_failed(calendar);
}

static NSTimeInterval fraction_in(NSDateComponents *components) {
    return [components nanosecond] == NSDateComponentUndefined ? 0 : (double)[components nanosecond] / 1e9;
}

@interface NSCalendar ()
@property NSUInteger ownFirstWeekday, ownMinimumDays;  // 0 until set.
@property(nullable, copy) NSTimeZone *ownTimeZone;
@end

@implementation NSCalendar

+ (NSCalendar *)_calendarOfLocale:(NSLocale *)locale {
    NSCalendar *calendar =
        [NSCalendar calendarWithIdentifier:fnd_icu_calendar_of_locale([locale localeIdentifier])]
            ?: [[NSCalendar new] autorelease];
    [calendar setLocale:locale];
    return calendar;
}

+ (NSCalendar *)currentCalendar {
    return [self _calendarOfLocale:[NSLocale currentLocale]];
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
        NSCalendarIdentifierJapanese, NSCalendarIdentifierPersian, NSCalendarIdentifierCoptic,
        NSCalendarIdentifierEthiopicAmeteAlem, NSCalendarIdentifierEthiopicAmeteMihret,
        NSCalendarIdentifierIndian, NSCalendarIdentifierIslamicCivil, NSCalendarIdentifierIslamicTabular,
        NSCalendarIdentifierIslamicUmmAlQura, NSCalendarIdentifierRepublicOfChina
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

// Without a locale, a Mac's weeks are those of the United States. The caller must set a time.
static struct fnd_wall_calendar open_in(NSCalendar *self, NSTimeZone *zone) {
    const struct fnd_zone_rules *rules = [zone ?: [self timeZone] _rules];
    bool is_iso = [self->_calendarIdentifier isEqual:NSCalendarIdentifierISO8601];
    int32_t first_weekday = (int32_t)[self ownFirstWeekday] ?: is_iso ? UCAL_MONDAY : 0;
    int32_t minimum_days = (int32_t)[self ownMinimumDays] ?: is_iso ? 4 : 0;
    NSString *locale = [[self locale] localeIdentifier];
    struct fnd_icu_calendar icu = fnd_icu_calendar_open(
        @"GMT", fnd_icu_calendar_locale([locale length] ? locale : @"en_US", self->_calendarIdentifier));
    if (first_weekday) ucal_setAttribute(icu.handle, UCAL_FIRST_DAY_OF_WEEK, first_weekday);
    if (minimum_days) ucal_setAttribute(icu.handle, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK, minimum_days);
    return (struct fnd_wall_calendar){.icu = icu, .rules = rules};
}

struct fnd_wall_calendar fnd_calendar_open_at(NSCalendar *self, NSDate *date, NSTimeZone *zone) {
    int64_t time;
    bool is_valid = fnd_whole_seconds(date, &time);
    struct fnd_wall_calendar calendar = open_in(self, zone);
    if (!is_valid) fnd_wall_calendar_fail(&calendar);
    fnd_wall_calendar_move(&calendar, time);
    return calendar;
}

static struct fnd_wall_calendar open_at(NSCalendar *self, NSDate *date) {
    return fnd_calendar_open_at(self, date, nil);
}

- (NSTimeZone *)timeZone {
    return [self ownTimeZone] ?: [NSTimeZone defaultTimeZone];
}

- (void)setTimeZone:(NSTimeZone *)zone {
    [self setOwnTimeZone:zone];
}

- (NSUInteger)firstWeekday {
    FND_WALL_CALENDAR calendar = open_in(self, nil);
    return ucal_getAttribute(calendar.icu.handle, UCAL_FIRST_DAY_OF_WEEK);
}

- (void)setFirstWeekday:(NSUInteger)weekday {
    [self setOwnFirstWeekday:weekday <= 7 ? weekday : 0];
}

- (NSUInteger)minimumDaysInFirstWeek {
    FND_WALL_CALENDAR calendar = open_in(self, nil);
    return ucal_getAttribute(calendar.icu.handle, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK);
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
- (NSArray *)eraSymbols { return [formatter_for(self) eraSymbols]; }
- (NSArray *)standaloneMonthSymbols { return [formatter_for(self) standaloneMonthSymbols]; }
- (NSArray *)longEraSymbols { return [formatter_for(self) longEraSymbols]; }
- (NSArray *)veryShortMonthSymbols { return [formatter_for(self) veryShortMonthSymbols]; }
- (NSArray *)shortStandaloneMonthSymbols { return [formatter_for(self) shortStandaloneMonthSymbols]; }
- (NSArray *)veryShortStandaloneMonthSymbols { return [formatter_for(self) veryShortStandaloneMonthSymbols]; }
- (NSArray *)veryShortWeekdaySymbols { return [formatter_for(self) veryShortWeekdaySymbols]; }
- (NSArray *)standaloneWeekdaySymbols { return [formatter_for(self) standaloneWeekdaySymbols]; }
- (NSArray *)shortStandaloneWeekdaySymbols { return [formatter_for(self) shortStandaloneWeekdaySymbols]; }
- (NSArray *)veryShortStandaloneWeekdaySymbols { return [formatter_for(self) veryShortStandaloneWeekdaySymbols]; }
- (NSArray *)quarterSymbols { return [formatter_for(self) quarterSymbols]; }
- (NSArray *)shortQuarterSymbols { return [formatter_for(self) shortQuarterSymbols]; }
- (NSArray *)standaloneQuarterSymbols { return [formatter_for(self) standaloneQuarterSymbols]; }
- (NSArray *)shortStandaloneQuarterSymbols { return [formatter_for(self) shortStandaloneQuarterSymbols]; }
- (NSString *)AMSymbol { return [formatter_for(self) AMSymbol]; }
- (NSString *)PMSymbol { return [formatter_for(self) PMSymbol]; }
// clang-format on

- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date {
    FND_WALL_CALENDAR calendar = open_at(self, date);
    return value_of(&calendar, fnd_calendar_modern_units(unit), date);
}

- (NSDateComponents *)components:(NSCalendarUnit)units fromDate:(NSDate *)date {
    FND_WALL_CALENDAR calendar = open_at(self, date);
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    units = fnd_calendar_modern_units(units);
    FND_EACH_UNIT(unit)
        if (units & unit->unit)
            [components setValue:value_of(&calendar, unit->unit, date) forComponent:unit->unit];
    if (units & NSCalendarUnitMonth)
        [components setLeapMonth:fnd_icu_calendar_get(&calendar.icu, UCAL_IS_LEAP_MONTH) == 1];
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

- (void)getEra:(NSInteger *)era
    yearForWeekOfYear:(NSInteger *)year
           weekOfYear:(NSInteger *)week
              weekday:(NSInteger *)weekday
             fromDate:(NSDate *)date {
    if (era) *era = [self component:NSCalendarUnitEra fromDate:date];
    if (year) *year = [self component:NSCalendarUnitYearForWeekOfYear fromDate:date];
    if (week) *week = [self component:NSCalendarUnitWeekOfYear fromDate:date];
    if (weekday) *weekday = [self component:NSCalendarUnitWeekday fromDate:date];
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

// Returns the units that are ignored when the date is computed. A day of the month takes precedence over any
// week, and a weekday without a week is ignored.
static NSCalendarUnit overruled_units(NSDateComponents *components) {
    NSCalendarUnit by_week =
        weeks | NSCalendarUnitWeekday | NSCalendarUnitWeekdayOrdinal | NSCalendarUnitYearForWeekOfYear;
    if ([components day] != NSDateComponentUndefined) return by_week;
    if ([components weekOfYear] != NSDateComponentUndefined)
        return NSCalendarUnitQuarter | NSCalendarUnitMonth | NSCalendarUnitWeekOfMonth |
               NSCalendarUnitWeekdayOrdinal;
    bool has_week = [components weekOfMonth] != NSDateComponentUndefined ||
                    [components weekdayOrdinal] != NSDateComponentUndefined;
    return has_week ? NSCalendarUnitYearForWeekOfYear : by_week;
}

// Smaller units are set later, so a month replaces the first month of a quarter. If there is no year,
// yearForWeekOfYear is used instead.
- (NSDate *)dateFromComponents:(NSDateComponents *)components {
    if (!components) return nil;
    FND_WALL_CALENDAR calendar = open_in(self, [components timeZone]);
    UCalendar *fields = calendar.icu.handle;
    ucal_clear(fields);
    int32_t value;
    bool has_week_year =
        take_value(&calendar, components, fnd_unit_find(NSCalendarUnitYearForWeekOfYear), &value);
    ucal_set(fields, UCAL_YEAR, has_week_year ? value : 1);
    ucal_set(fields, UCAL_IS_LEAP_MONTH, [components isLeapMonth]);
    NSCalendarUnit overruled = overruled_units(components);
    FND_EACH_UNIT(unit) {
        if (overruled & unit->unit || !take_value(&calendar, components, unit, &value)) continue;
        if (unit->unit == NSCalendarUnitQuarter)
            ucal_set(fields, UCAL_MONTH, 3 * (value - 1));
        else
            ucal_set(fields, unit->field, value - unit->offset);
    }
    fnd_wall_calendar_resolve(&calendar);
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

- (NSDate *)dateWithEra:(NSInteger)era
      yearForWeekOfYear:(NSInteger)year
             weekOfYear:(NSInteger)week
                weekday:(NSInteger)weekday
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond {
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    [components setEra:era];
    [components setYearForWeekOfYear:year];
    [components setWeekOfYear:week];
    [components setWeekday:weekday];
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
    FND_WALL_CALENDAR calendar = open_at(self, date);
    int64_t wall = fnd_day_of(calendar.wall) * FND_SECONDS_PER_DAY + (hour * 60 + minute) * 60 + second;
    struct fnd_zone_times times = fnd_zone_times_of(calendar.rules, wall);
    if (times.is_skipped && options & NSCalendarMatchStrictly)
        times = fnd_zone_times_of(calendar.rules, wall + FND_SECONDS_PER_DAY);
    int64_t time = !times.is_skipped ? (options & NSCalendarMatchLast ? times.later : times.earlier)
                   : options & NSCalendarMatchNextTimePreservingSmallerUnits     ? times.later
                   : options & NSCalendarMatchPreviousTimePreservingSmallerUnits ? times.earlier
                                                                                 : times.change;
    fnd_wall_calendar_move(&calendar, time);
    return date_of(&calendar, 0);
}

- (NSDate *)dateByAddingComponents:(NSDateComponents *)components
                            toDate:(NSDate *)date
                           options:(NSCalendarOptions)options {
    FND_WALL_CALENDAR calendar = open_at(self, date);
    bool wraps = options & NSCalendarWrapComponents;
    int32_t value;
    FND_EACH_UNIT(unit) {
        if (!components || !take_value(&calendar, components, unit, &value)) continue;
        if (wraps)
            fnd_wall_calendar_roll(&calendar, unit->unit, value);
        else
            fnd_wall_calendar_add(&calendar, unit->unit, value);
    }
    NSTimeInterval fraction = fraction_of(date) + fraction_in(components);
    return date_of(&calendar, wraps ? fraction - floor(fraction) : fraction);
}

- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                       value:(NSInteger)value
                      toDate:(NSDate *)date
                     options:(NSCalendarOptions)options {
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    [components setValue:value forComponent:unit];
    return [self dateByAddingComponents:components toDate:date options:options];
}

// Returns the units that are really counted. A program that asks for every unit expects the full number of
// years and months. So eras are never counted, and quarters are not counted if months are.
static NSCalendarUnit counted_units(NSCalendarUnit units) {
    if (units & NSCalendarUnitMonth) units &= ~NSCalendarUnitQuarter;
    return units & ~NSCalendarUnitEra;
}

// The calendar moves toward the end by as many of each unit as fit. No option applies, since nothing
// overflows.
- (NSDateComponents *)components:(NSCalendarUnit)units
                        fromDate:(NSDate *)start
                          toDate:(NSDate *)end
                         options:(NSCalendarOptions)options {
    FND_WALL_CALENDAR calendar = open_at(self, start);
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    int64_t end_time;
    if (!fnd_whole_seconds(end, &end_time)) return components;
    // The fractions decide whether the last second is complete.
    NSTimeInterval fraction = fraction_of(end) - fraction_of(start);
    int64_t target =
        end_time - (end_time > calendar.time && fraction < 0) + (end_time < calendar.time && fraction > 0);
    units = fnd_calendar_modern_units(units);
    if (units & NSCalendarUnitDay) units &= ~NSCalendarUnitWeekday;
    FND_EACH_UNIT(unit) {
        if (!(units & unit->unit)) continue;
        NSInteger count = 0;
        if (unit->unit == NSCalendarUnitNanosecond) {
            NSTimeInterval rest = (double)(end_time - calendar.time) + fraction;
            count = fabs(rest) < 9e9 ? (NSInteger)(rest * 1e9) : NSDateComponentUndefined;
        } else if (counted_units(units) & unit->unit) {
            count = fnd_wall_calendar_approach(&calendar, unit->unit, target);
        }
        if (!fnd_wall_calendar_failed(&calendar)) [components setValue:count forComponent:unit->unit];
    }
    return components;
}

- (NSDateComponents *)components:(NSCalendarUnit)units
              fromDateComponents:(NSDateComponents *)start
                toDateComponents:(NSDateComponents *)end
                         options:(NSCalendarOptions)options {
    return [self components:units fromDate:[[start calendar] ?: self dateFromComponents:start]
                     toDate:[[end calendar] ?: self dateFromComponents:end]
                    options:options];
}

- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(NSDate **)start
           interval:(NSTimeInterval *)interval
            forDate:(NSDate *)date {
    FND_WALL_CALENDAR calendar = open_at(self, date);
    int64_t first = 0, end = 0;
    bool is_nanosecond = unit == NSCalendarUnitNanosecond && !fnd_wall_calendar_failed(&calendar);
    if (!is_nanosecond && !fnd_period_find(&calendar, fnd_calendar_modern_units(unit), &first, &end))
        return NO;
    if (start) *start = is_nanosecond ? date : date_at(first, 0);
    if (interval) *interval = is_nanosecond ? 1e-9 : (double)(end - first);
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

// Within a month, the old NSWeekCalendarUnit is the week of the month.
static NSCalendarUnit week_within(NSCalendarUnit smaller, NSCalendarUnit larger) {
    return smaller == NSWeekCalendarUnit && larger == NSCalendarUnitMonth
               ? NSCalendarUnitWeekOfMonth
               : fnd_calendar_modern_units(smaller);
}

- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date {
    FND_WALL_CALENDAR calendar = open_at(self, date);
    return fnd_period_range(&calendar, week_within(smaller, larger), fnd_calendar_modern_units(larger));
}

- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date {
    FND_WALL_CALENDAR calendar = open_at(self, date);
    NSUInteger number =
        fnd_period_ordinality(&calendar, week_within(smaller, larger), fnd_calendar_modern_units(larger));
    return smaller == NSCalendarUnitNanosecond && number != NSNotFound
               ? number + value_of(&calendar, smaller, date)
               : number;
}

- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit {
    FND_WALL_CALENDAR calendar = open_in(self, nil);
    return fnd_period_limits(&calendar, fnd_calendar_modern_units(unit), UCAL_GREATEST_MINIMUM,
                             UCAL_LEAST_MAXIMUM);
}

- (NSRange)maximumRangeOfUnit:(NSCalendarUnit)unit {
    FND_WALL_CALENDAR calendar = open_in(self, nil);
    return fnd_period_limits(&calendar, fnd_calendar_modern_units(unit), UCAL_MINIMUM, UCAL_MAXIMUM);
}

- (NSComparisonResult)compareDate:(NSDate *)first
                           toDate:(NSDate *)second
                toUnitGranularity:(NSCalendarUnit)unit {
    if (unit == NSCalendarUnitEra)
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
    FND_WALL_CALENDAR calendar = open_at(self, date);
    return ucal_isWeekend(calendar.icu.handle, (double)calendar.wall * 1000, &calendar.icu.status);
}

@end
