// Calendars and date components.
#include "../support/assertions.h"
#import <XCTest/XCTest.h>

static const NSCalendarUnit year = NSCalendarUnitYear, month = NSCalendarUnitMonth, day = NSCalendarUnitDay,
                            quarter = NSCalendarUnitQuarter, era = NSCalendarUnitEra,
                            weekday = NSCalendarUnitWeekday, week_year = NSCalendarUnitYearForWeekOfYear,
                            hour = NSCalendarUnitHour, week = NSCalendarUnitWeekOfYear;

_Static_assert(+kCFCalendarUnitEra == +NSCalendarUnitEra &&
                   +kCFCalendarUnitYearForWeekOfYear == +NSCalendarUnitYearForWeekOfYear,
               "NSCalendar takes CoreFoundation's units");

static NSDate *at(NSString *text) { return [[NSISO8601DateFormatter new] dateFromString:text]; }

static NSCalendar *calendar_in(NSString *zone, NSCalendarIdentifier identifier) {
    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:identifier];
    calendar.timeZone = [NSTimeZone timeZoneWithName:zone];
    return calendar;
}

static NSCalendar *gregorian(NSString *zone) { return calendar_in(zone, NSCalendarIdentifierGregorian); }

static NSDateComponents *components(NSDictionary *values) {
    NSDateComponents *made = [NSDateComponents new];
    [made setValuesForKeysWithDictionary:values];
    return made;
}

static NSArray<NSCalendarIdentifier> *every_identifier(void) {
    return @[
        NSCalendarIdentifierGregorian, NSCalendarIdentifierISO8601, NSCalendarIdentifierBuddhist,
        NSCalendarIdentifierChinese, NSCalendarIdentifierHebrew, NSCalendarIdentifierIslamic,
        NSCalendarIdentifierJapanese, NSCalendarIdentifierPersian, NSCalendarIdentifierCoptic,
        NSCalendarIdentifierEthiopicAmeteAlem, NSCalendarIdentifierEthiopicAmeteMihret,
        NSCalendarIdentifierIndian, NSCalendarIdentifierIslamicCivil, NSCalendarIdentifierIslamicTabular,
        NSCalendarIdentifierIslamicUmmAlQura, NSCalendarIdentifierRepublicOfChina
    ];
}

@interface Calendars : XCTestCase
@end

@implementation Calendars

- (void)testFieldsAgreeWithTheCLibrary {
    NSCalendar *calendar = gregorian(@"UTC");
    for (int i = 0; i < 200; i++) {
        time_t seconds = (time_t)random_below(20000000000) - 10000000000;
        struct tm expected;
        gmtime_r(&seconds, &expected);
        NSDate *date = [NSDate dateWithTimeIntervalSince1970:(double)seconds + 0.25];
        NSDateComponents *found = [calendar components:NSUIntegerMax fromDate:date];
        XCTAssertEqualObjects((@[
                                  @(found.year - 1900), @(found.month - 1), @(found.day), @(found.hour),
                                  @(found.second), @(found.weekday - 1), @(found.nanosecond)
                              ]),
                              (@[
                                  @(expected.tm_year), @(expected.tm_mon), @(expected.tm_mday),
                                  @(expected.tm_hour), @(expected.tm_sec), @(expected.tm_wday), @250000000
                              ]));
        XCTAssertEqual([calendar ordinalityOfUnit:day inUnit:year forDate:date], expected.tm_yday + 1UL);
        XCTAssertEqualObjects(found.date, date);
        XCTAssert(found.validDate);
    }
}

- (void)testDatesFromFields {
    NSCalendar *calendar = gregorian(@"Europe/Paris");
    XCTAssertEqualObjects([calendar dateFromComponents:components(@{@"year" : @2021, @"month" : @7})],
                          at(@"2021-07-01T00:00:00+02:00"));
    NSDateComponents *overflowing =
        components(@{@"year" : @2021, @"month" : @2, @"day" : @30, @"weekday" : @1});
    XCTAssertEqualObjects([calendar dateFromComponents:overflowing], at(@"2021-03-02T00:00:00+01:00"));
    XCTAssertFalse([overflowing isValidDateInCalendar:calendar]);
    XCTAssertEqualObjects([calendar dateFromComponents:components(@{
                                        @"year" : @2021,
                                        @"month" : @11,
                                        @"weekday" : @5,
                                        @"weekdayOrdinal" : @4
                                    })],
                          at(@"2021-11-25T00:00:00+01:00"));
    XCTAssertEqualObjects([calendar dateBySettingHour:9 minute:30 second:0 ofDate:at(@"2021-03-28T20:00:00Z")
                                              options:0],
                          at(@"2021-03-28T09:30:00+02:00"));
    XCTAssertEqualObjects([gregorian(@"UTC") dateFromComponents:components(@{})], NSDate.distantPast);
    XCTAssertNil([calendar dateFromComponents:components(@{@"year" : @(INT32_MAX)})]);
    XCTAssertEqual([calendar component:year fromDate:[NSDate dateWithTimeIntervalSince1970:NAN]],
                   NSDateComponentUndefined);
}

- (void)testWeeks {
    NSDate *date = at(@"2021-01-03T12:00:00Z");
    NSCalendar *iso = calendar_in(@"UTC", NSCalendarIdentifierISO8601), *plain = gregorian(@"UTC");
    NSDateComponents *found =
        [iso components:week | NSCalendarUnitYearForWeekOfYear | NSCalendarUnitWeekday | hour fromDate:date];
    XCTAssertEqualObjects(
        found,
        components(@{@"yearForWeekOfYear" : @2020, @"weekOfYear" : @53, @"weekday" : @1, @"hour" : @12}));
    XCTAssertEqualObjects([iso dateFromComponents:found], date);
    XCTAssertEqual([plain component:week fromDate:date], 2);
    plain.locale = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
    XCTAssertEqual(plain.firstWeekday, 2UL);
    ASSERT_TEXT(plain.monthSymbols[2], "März");
    XCTAssert([plain isDateInWeekend:date]);
    plain.firstWeekday = 7;
    XCTAssertEqual([plain ordinalityOfUnit:NSCalendarUnitWeekday inUnit:week forDate:date], 2UL);
}

- (void)testArithmetic {
    NSCalendar *calendar = gregorian(@"Europe/Paris");
    NSDate *start = at(@"2021-01-31T12:00:00+01:00"), *end = at(@"2022-03-29T13:00:00+02:00");
    XCTAssertEqualObjects([calendar dateByAddingUnit:month value:1 toDate:start options:0],
                          at(@"2021-02-28T12:00:00+01:00"));
    XCTAssertEqualObjects([calendar dateByAddingUnit:day value:1 toDate:start
                                             options:NSCalendarWrapComponents],
                          at(@"2021-01-01T12:00:00+01:00"));
    NSDateComponents *difference = [calendar components:year | month | day | hour fromDate:start toDate:end
                                                options:0];
    XCTAssertEqualObjects(difference, components(@{@"year" : @1, @"month" : @1, @"day" : @29, @"hour" : @1}));
    XCTAssertEqualObjects([calendar dateByAddingComponents:difference toDate:start options:0], end);
    XCTAssertEqual([calendar components:day fromDate:end toDate:start options:0].day, -422);
    XCTAssertEqual([calendar components:NSCalendarUnitSecond fromDate:[start dateByAddingTimeInterval:0.75]
                                 toDate:[start dateByAddingTimeInterval:2.5]
                                options:0]
                       .second,
                   1);
}

- (void)testPeriods {
    NSCalendar *calendar = gregorian(@"Europe/Paris");
    NSDate *date = at(@"2021-03-28T12:34:56+02:00"), *start;
    NSTimeInterval length;
    XCTAssert([calendar rangeOfUnit:day startDate:&start interval:&length forDate:date]);
    XCTAssertEqualObjects(start, at(@"2021-03-28T00:00:00+01:00"));
    XCTAssertEqual(length, 23 * 3600.0);
    XCTAssert([calendar rangeOfUnit:NSCalendarUnitQuarter startDate:&start interval:&length forDate:date]);
    XCTAssertEqual(length, 90 * 86400.0 - 3600);
    XCTAssertEqualObjects([gregorian(@"America/Sao_Paulo") startOfDayForDate:at(@"2017-10-15T12:00:00Z")],
                          at(@"2017-10-15T01:00:00-02:00"));
    ASSERT_TEXT(NSStringFromRange([calendar rangeOfUnit:day inUnit:month
                                                forDate:at(@"2020-02-03T00:00:00Z")]),
                "{1, 29}");
    ASSERT_TEXT(NSStringFromRange([calendar rangeOfUnit:day inUnit:year forDate:date]), "{1, 365}");
    ASSERT_TEXT(NSStringFromRange([calendar rangeOfUnit:week inUnit:month forDate:date]), "{10, 5}");
    ASSERT_TEXT(NSStringFromRange([calendar minimumRangeOfUnit:day]), "{1, 28}");
    XCTAssertEqual([calendar rangeOfUnit:year inUnit:day forDate:date].location, (NSUInteger)NSNotFound);
    XCTAssert([calendar isDate:date inSameDayAsDate:at(@"2021-03-27T23:00:00Z")]);
    XCTAssertEqual([calendar compareDate:date toDate:at(@"2021-03-28T11:00:00Z") toUnitGranularity:hour],
                   NSOrderedAscending);
    XCTAssertFalse([calendar isDateInToday:date]);
}

- (void)testSkippedAndRepeatedTimes {
    NSCalendar *calendar = gregorian(@"America/New_York");
    XCTAssertEqualObjects([calendar dateWithEra:1 year:2021 month:3 day:14 hour:2 minute:30 second:0
                                     nanosecond:0],
                          at(@"2021-03-14T03:30:00-04:00"));
    XCTAssertEqualObjects([calendar dateWithEra:1 year:2021 month:11 day:7 hour:1 minute:30 second:0
                                     nanosecond:0],
                          at(@"2021-11-07T01:30:00-04:00"));
    const struct {
        NSString *start;
        NSCalendarUnit unit;
        NSInteger count;
        NSString *end;
    } sums[] = {
        {@"2021-03-13T02:30:00-05:00", day, 1, @"2021-03-14T03:30:00-04:00"},
        {@"2021-03-15T02:30:00-04:00", day, -1, @"2021-03-14T03:30:00-04:00"},
        {@"2021-03-13T12:00:00-05:00", hour, 24, @"2021-03-14T13:00:00-04:00"},
        {@"2021-03-13T12:00:00-05:00", week, 1, @"2021-03-20T12:00:00-04:00"},
        {@"2021-11-06T01:30:00-04:00", day, 1, @"2021-11-07T01:30:00-04:00"},
        {@"2021-11-08T01:30:00-05:00", day, -1, @"2021-11-07T01:30:00-05:00"},
        {@"2021-11-07T01:30:00-05:00", month, 0, @"2021-11-07T01:30:00-05:00"},
        {@"2021-11-07T01:30:00-04:00", hour, 1, @"2021-11-07T01:30:00-05:00"},
    };
    for (size_t i = 0; i < sizeof sums / sizeof *sums; i++)
        XCTAssertEqualObjects([calendar dateByAddingUnit:sums[i].unit value:sums[i].count
                                                  toDate:at(sums[i].start)
                                                 options:0],
                              at(sums[i].end), @"%zu", i);

    NSDictionary<NSNumber *, NSString *> *skipped = @{
        @0 : @"2021-03-14T03:00:00-04:00",
        @(NSCalendarMatchStrictly) : @"2021-03-15T02:30:00-04:00",
        @(NSCalendarMatchNextTimePreservingSmallerUnits) : @"2021-03-14T03:30:00-04:00",
        @(NSCalendarMatchPreviousTimePreservingSmallerUnits) : @"2021-03-14T01:30:00-05:00"
    };
    for (NSNumber *options in skipped)
        XCTAssertEqualObjects([calendar dateBySettingHour:2 minute:30 second:0
                                                   ofDate:at(@"2021-03-14T20:00:00Z")
                                                  options:options.unsignedIntegerValue],
                              at(skipped[options]));
    XCTAssertEqualObjects([calendar dateBySettingHour:1 minute:30 second:0 ofDate:at(@"2021-11-07T20:00:00Z")
                                              options:NSCalendarMatchLast],
                          at(@"2021-11-07T01:30:00-05:00"));

    // Samoa left out 30 December 2011, and Lord Howe Island skips half an hour.
    XCTAssertEqualObjects([gregorian(@"Pacific/Apia") dateByAddingUnit:day value:-1
                                                                toDate:at(@"2011-12-31T12:00:00+14:00")
                                                               options:0],
                          at(@"2011-12-29T12:00:00-10:00"));
    NSTimeInterval length;
    XCTAssert([gregorian(@"Australia/Lord_Howe") rangeOfUnit:hour startDate:NULL interval:&length
                                                     forDate:at(@"2021-10-03T02:45:00+11:00")]);
    XCTAssertEqual(length, 1800.0);
}

- (void)testQuarters {
    NSCalendar *calendar = gregorian(@"UTC");
    NSDate *start = at(@"2021-01-31T00:00:00Z"), *end = at(@"2022-11-05T00:00:00Z");
    XCTAssertEqualObjects([calendar dateFromComponents:components(@{@"year" : @2021, @"quarter" : @3})],
                          at(@"2021-07-01T00:00:00Z"));
    XCTAssertEqualObjects(
        [calendar dateFromComponents:components(@{@"year" : @2021, @"quarter" : @3, @"month" : @8})],
        at(@"2021-08-01T00:00:00Z"));
    XCTAssertEqualObjects([calendar dateByAddingUnit:quarter value:1 toDate:start options:0],
                          at(@"2021-04-30T00:00:00Z"));
    XCTAssertEqualObjects([calendar dateByAddingUnit:quarter value:-1 toDate:start
                                             options:NSCalendarWrapComponents],
                          at(@"2021-10-31T00:00:00Z"));
    XCTAssertEqualObjects([calendar components:year | quarter | day fromDate:start toDate:end options:0],
                          components(@{@"year" : @1, @"quarter" : @3, @"day" : @5}));
    XCTAssertEqualObjects([calendar components:quarter | month fromDate:start toDate:end options:0],
                          components(@{@"quarter" : @0, @"month" : @21}));
}

- (void)testOrdinalitiesAndRanges {
    // A Sunday on which the clocks went back, in a year and a quarter that began on a Friday.
    NSDate *date = [at(@"2021-11-07T15:04:05-05:00") dateByAddingTimeInterval:0.5];
    const NSCalendarUnit ordinal = NSCalendarUnitWeekdayOrdinal, month_week = NSCalendarUnitWeekOfMonth,
                         minute = NSCalendarUnitMinute, second = NSCalendarUnitSecond;
    const struct {
        NSCalendarUnit smaller, larger;
        NSUInteger place, first, count;
    } rows[] = {
        {quarter, era, 8084, 1, 4},
        {month, era, 24251, 1, 12},
        {day, era, 738103, 1, 31},
        {quarter, year, 4, 1, 4},
        {month, year, 11, 1, 12},
        {week, year, 46, 1, 53},
        {weekday, year, 45, 1, 7},
        {ordinal, year, 45, 1, 53},
        {day, year, 311, 1, 365},
        {week, week_year, 46, 1, 52},
        {day, week_year, 316, 1, 364},
        {month, quarter, 2, 10, 3},
        {week, quarter, 7, 40, 14},
        {day, quarter, 38, 1, 92},
        {month_week, month, 2, 1, 5},
        {weekday, month, 1, 1, 7},
        {ordinal, month, 1, 1, 5},
        {day, month, 7, 1, 30},
        {hour, month, 160, 0, 24},
        {weekday, week, 1, 1, 7},
        {day, month_week, 1, 7, 7},
        {hour, day, 16, 0, 24},
        {minute, day, 905, 0, 60},
        {second, hour, 246, 0, 60},
        {NSCalendarUnitNanosecond, second, 500000001, 0, 1000000000},
        {month, week_year, NSNotFound, NSNotFound, NSNotFound},
        {day, weekday, NSNotFound, NSNotFound, NSNotFound},
        {day, day, NSNotFound, NSNotFound, NSNotFound},
    };
    NSCalendar *calendar = gregorian(@"America/New_York");
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        XCTAssertEqual([calendar ordinalityOfUnit:rows[i].smaller inUnit:rows[i].larger forDate:date],
                       rows[i].place, @"row %zu", i);
        ASSERT_RANGE([calendar rangeOfUnit:rows[i].smaller inUnit:rows[i].larger forDate:date], rows[i].first,
                     rows[i].count);
    }
    ASSERT_RANGE([calendar rangeOfUnit:day inUnit:month_week forDate:at(@"2021-11-29T12:00:00Z")], 28, 3);
    ASSERT_RANGE([calendar_in(@"UTC", NSCalendarIdentifierChinese) rangeOfUnit:year inUnit:era forDate:date],
                 1, 60);
    ASSERT_RANGE([calendar maximumRangeOfUnit:ordinal], 1, 5);
    NSCalendar *iso = calendar_in(@"UTC", NSCalendarIdentifierISO8601);
    XCTAssertEqual([iso ordinalityOfUnit:week inUnit:year forDate:at(@"2021-01-03T00:00:00Z")], 0UL);
    XCTAssertEqual([iso ordinalityOfUnit:week inUnit:year forDate:at(@"2021-01-04T00:00:00Z")], 1UL);
}

- (void)testErasAndTheReform {
    NSCalendar *calendar = gregorian(@"UTC"), *japanese = calendar_in(@"UTC", NSCalendarIdentifierJapanese);
    NSDate *date = at(@"2000-06-01T00:00:00Z"), *start;
    NSTimeInterval length;
    XCTAssert([calendar rangeOfUnit:era startDate:&start interval:&length forDate:date]);
    XCTAssertEqualObjects(start, NSDate.distantPast);
    XCTAssertEqual([calendar ordinalityOfUnit:year inUnit:era forDate:date], 2000UL);
    XCTAssert([calendar rangeOfUnit:era startDate:&start interval:&length
                            forDate:[start dateByAddingTimeInterval:-1]]);
    XCTAssertEqualObjects([start dateByAddingTimeInterval:length], NSDate.distantPast);
    XCTAssert([japanese rangeOfUnit:era startDate:&start interval:&length forDate:date]);
    XCTAssertEqualObjects(start, at(@"1989-01-08T00:00:00Z"));
    XCTAssertEqualObjects([start dateByAddingTimeInterval:length], at(@"2019-05-01T00:00:00Z"));
    XCTAssertFalse([japanese isDate:date equalToDate:at(@"2020-01-01T00:00:00Z") toUnitGranularity:era]);
    XCTAssert([calendar rangeOfUnit:month startDate:&start interval:&length
                            forDate:at(@"1582-10-20T00:00:00Z")]);
    XCTAssertEqualObjects(start, at(@"1582-10-01T00:00:00Z"));
    XCTAssertEqual(length, 21 * 86400.0);
}

- (void)testEveryCalendarHoldsTogether {
    const NSCalendarUnit units[] = {year, quarter, month, week, day, hour};
    for (NSCalendarIdentifier identifier in every_identifier()) {
        NSCalendar *calendar = calendar_in(@"Europe/Lisbon", identifier);
        for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
            NSDate *date = [NSDate dateWithTimeIntervalSince1970:(double)random_below(2000000000)], *start,
                   *next;
            NSDate *other = [date dateByAddingTimeInterval:(double)random_below(200000000) - 100000000];
            NSTimeInterval length;
            XCTAssert([calendar rangeOfUnit:units[i] startDate:&start interval:&length forDate:date]);
            NSTimeInterval into = [date timeIntervalSinceDate:start];
            XCTAssert(into >= 0 && into < length, @"%@ %@", identifier, date);
            XCTAssert([calendar rangeOfUnit:units[i] startDate:&next interval:NULL
                                    forDate:[start dateByAddingTimeInterval:length]]);
            XCTAssertEqual([next timeIntervalSinceDate:start], length, @"%@ %@", identifier, date);

            NSDateComponents *difference = [calendar components:units[i] | day | NSCalendarUnitSecond
                                                       fromDate:date
                                                         toDate:other
                                                        options:0];
            XCTAssertEqualObjects([calendar dateByAddingComponents:difference toDate:date options:0], other,
                                  @"%@", identifier);
        }
    }
}

- (void)testComponents {
    NSCalendar *calendar = gregorian(@"UTC");
    NSDate *date = [at(@"2021-02-03T04:05:06Z") dateByAddingTimeInterval:0.5];
    NSInteger fields[8];
    [calendar getEra:fields year:fields + 1 month:fields + 2 day:fields + 3 fromDate:date];
    [calendar getHour:fields + 4 minute:fields + 5 second:fields + 6 nanosecond:fields + 7 fromDate:date];
    XCTAssert(!memcmp(fields, (NSInteger[]){1, 2021, 2, 3, 4, 5, 6, 500000000}, sizeof fields));
    NSDateComponents *found = [calendar components:year | NSCalendarUnitTimeZone fromDate:date],
                     *copy = [found copy];
    XCTAssert([found isEqual:copy] && found.hash == copy.hash);
    XCTAssert([found.description hasSuffix:@"{\n    Calendar Year: 2021\n}"]);
    XCTAssert([calendar isEqual:[calendar copy]] && ![calendar isEqual:gregorian(@"Asia/Tokyo")]);
    XCTAssertEqual([calendar components:NSCalendarUnitNanosecond fromDate:date
                                 toDate:at(@"2021-02-03T04:05:05Z")
                                options:0]
                       .nanosecond,
                   -1500000000);
    XCTAssertEqualObjects([calendar dateByAddingUnit:hour value:-5 toDate:at(@"2021-02-03T04:00:00Z")
                                             options:NSCalendarWrapComponents],
                          at(@"2021-02-03T23:00:00Z"));
}

- (void)testOtherCalendars {
    NSDate *date = at(@"2021-01-01T00:00:00Z");
    NSCalendar *buddhist = calendar_in(@"UTC", NSCalendarIdentifierBuddhist);
    XCTAssertEqual([buddhist component:year fromDate:date], 2564);
    XCTAssertEqual([calendar_in(@"UTC", NSCalendarIdentifierHebrew) component:year fromDate:date], 5781);
    XCTAssertNil([NSCalendar calendarWithIdentifier:@"discordian"]);
    NSCalendar *chinese = calendar_in(@"UTC", NSCalendarIdentifierChinese);
    NSDateComponents *leap = [chinese components:era | year | month | day
                                        fromDate:at(@"2020-06-01T00:00:00Z")];
    XCTAssert(leap.month == 4 && leap.leapMonth && [leap isValidDateInCalendar:chinese]);
    XCTAssertFalse([components(@{@"year" : @2020, @"month" : @4, @"leapMonth" : @YES})
        isValidDateInCalendar:gregorian(@"UTC")]);
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.dateFormat = @"yyyy";
    formatter.timeZone = buddhist.timeZone;
    formatter.calendar = buddhist;
    NSDateFormatter *read =
        [NSKeyedUnarchiver unarchiveObjectWithData:[NSKeyedArchiver archivedDataWithRootObject:formatter]];
    ASSERT_TEXT([read stringFromDate:date], "2564");
}

@end
