// Searching a calendar, date intervals, measurements, and the formatters that only write.
// modes: -O0
// env: LC_ALL=en_US.UTF-8
#import "../support/assertions.h"
#import "support/dates.h"
#import <XCTest/XCTest.h>

static NSCalendar *calendar_in(NSString *name) {
    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
    calendar.timeZone = zone(name);
    return calendar;
}

static NSDateComponents *fields(NSDictionary *values) {
    NSDateComponents *components = [NSDateComponents new];
    [components setValuesForKeysWithDictionary:values];
    return components;
}

static NSDate *date(NSString *text) { return [formatter_for(@"y-MM-dd HH:mmX") dateFromString:text]; }

static id unarchived(id<NSSecureCoding> object) {
    NSData *data = [NSKeyedArchiver archivedDataWithRootObject:object requiringSecureCoding:YES error:NULL];
    return [NSKeyedUnarchiver unarchivedObjectOfClass:[(id)object class] fromData:data error:NULL];
}

// Lists the first matches in local time. A "~" marks one that is not exact.
static NSString *matches(NSCalendar *calendar, NSString *start, NSDictionary *wanted,
                         NSCalendarOptions options, NSUInteger count) {
    NSDateFormatter *formatter = formatter_for(@"y-MM-dd HH:mmX");
    formatter.timeZone = calendar.timeZone;
    NSMutableArray *list = [NSMutableArray array];
    [calendar
        enumerateDatesStartingAfterDate:date(start)
                     matchingComponents:fields(wanted)
                                options:options
                             usingBlock:^(NSDate *found, BOOL isExact, BOOL *stop) {
                                 [list
                                     addObject:[isExact ? @"" : @"~"
                                                   stringByAppendingString:[formatter stringFromDate:found]]];
                                 *stop = list.count == count;
                             }];
    return [list componentsJoinedByString:@", "];
}

#define ASSERT_MATCHES(start, options, expected, ...)                                                        \
    ASSERT_TEXT(matches(calendar, @start, (@{__VA_ARGS__}), options,                                         \
                        [@expected componentsSeparatedByString:@","].count),                                 \
                expected)

static const NSCalendarOptions strictly = NSCalendarMatchStrictly, backwards = NSCalendarSearchBackwards,
                               next = NSCalendarMatchNextTime,
                               later = NSCalendarMatchNextTimePreservingSmallerUnits,
                               earlier = NSCalendarMatchPreviousTimePreservingSmallerUnits;

@interface Searching : XCTestCase
@end

@implementation Searching

- (void)testComponents {
    NSCalendar *calendar = calendar_in(@"UTC");
    ASSERT_MATCHES("2021-03-15 09:00Z", next, "2021-03-16 09:00Z", @"hour" : @9);
    ASSERT_MATCHES("2021-03-15 09:00Z", next, "2021-03-22 00:00Z", @"weekday" : @2);
    ASSERT_MATCHES("2021-03-15 09:00Z", backwards, "2021-03-01 00:00Z, 2020-03-01 00:00Z", @"month" : @3);
    ASSERT_MATCHES("2021-03-15 09:00Z", next, "2021-08-13 00:00Z, 2022-05-13 00:00Z", @"weekday"
                   : @6, @"day"
                   : @13);
    ASSERT_MATCHES("2021-03-15 09:00Z", next, "2021-11-25 00:00Z", @"month"
                   : @11, @"weekday"
                   : @5, @"weekdayOrdinal"
                   : @4);
    ASSERT_MATCHES("2021-03-15 09:00Z", next, "2021-12-26 00:00Z", @"weekOfYear" : @1);
    ASSERT_MATCHES("2021-03-15 09:00Z", next, "2021-10-01 00:00Z", @"quarter" : @4);
    ASSERT_MATCHES("2021-03-15 09:00Z", next, "9000-01-01 00:00Z", @"year" : @9000);
    ASSERT_MATCHES("2021-03-15 09:00Z", backwards, "1700-01-03 00:00Z", @"yearForWeekOfYear"
                   : @1700, @"week"
                   : @2);
    ASSERT_MATCHES("2021-03-15 09:00Z", next, "", @"year" : @2020, @"month" : @1);
    ASSERT_MATCHES("2021-03-15 09:00Z", next, "", @"hour" : @24);
    ASSERT_MATCHES("2021-03-15 09:00Z", next, "");
    NSDate *start = date(@"2021-03-15 09:10Z");
    XCTAssertEqual([[calendar nextDateAfterDate:start matchingUnit:NSCalendarUnitNanosecond value:250000000
                                        options:next | backwards] timeIntervalSinceDate:start],
                   -0.75);
    XCTAssertEqualObjects([calendar nextDateAfterDate:start matchingHour:9 minute:11 second:0 options:next],
                          date(@"2021-03-15 09:11Z"));
    XCTAssertEqualObjects([calendar dateBySettingUnit:NSCalendarUnitHour value:9 ofDate:start options:0],
                          start);
    XCTAssertEqualObjects([calendar dateBySettingUnit:NSCalendarUnitHour value:8 ofDate:start options:0],
                          date(@"2021-03-16 08:00Z"));
    XCTAssert([calendar date:start matchesComponents:fields(@{@"month" : @3, @"weekday" : @2})]);
    XCTAssertFalse([calendar date:start matchesComponents:fields(@{@"month" : @3, @"hour" : @0})]);

    calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierChinese];
    calendar.timeZone = zone(@"UTC");
    ASSERT_MATCHES("2020-02-01 00:00Z", strictly, "2020-05-23 00:00Z", @"month" : @4, @"leapMonth" : @YES);
}

- (void)testMissingDays {
    NSCalendar *calendar = calendar_in(@"UTC");
#define LEAP_NOON @"month" : @2, @"day" : @29, @"hour" : @12
    ASSERT_MATCHES("2023-01-01 00:00Z", strictly, "2024-02-29 12:00Z", LEAP_NOON);
    ASSERT_MATCHES("2023-01-01 00:00Z", next, "~2023-03-01 00:00Z, 2024-02-29 12:00Z", LEAP_NOON);
    ASSERT_MATCHES("2023-03-01 06:00Z", later, "~2023-03-01 12:00Z", LEAP_NOON);
    ASSERT_MATCHES("2023-06-01 00:00Z", earlier | backwards, "~2023-02-28 12:00Z, ~2022-02-28 12:00Z",
                   LEAP_NOON);
    ASSERT_MATCHES("2023-01-31 00:00Z", earlier, "~2023-02-28 00:00Z, 2023-03-31 00:00Z", @"day" : @31);
    ASSERT_MATCHES("2023-01-01 00:00Z", strictly, "", @"month" : @2, @"day" : @30);
}

- (void)testChangesOfTheClocks {
    NSCalendar *calendar = calendar_in(@"America/New_York");
#define HALF_PAST(hour) @"hour" : @(hour), @"minute" : @30
    ASSERT_MATCHES("2021-03-14 00:00-05", strictly, "2021-03-15 02:30-04", HALF_PAST(2));
    ASSERT_MATCHES("2021-03-14 00:00-05", next, "~2021-03-14 03:00-04, 2021-03-15 02:30-04", HALF_PAST(2));
    ASSERT_MATCHES("2021-03-14 03:10-04", later, "~2021-03-14 03:30-04", HALF_PAST(2));
    ASSERT_MATCHES("2021-03-14 01:40-05", earlier | backwards, "~2021-03-14 01:30-05", HALF_PAST(2));
    ASSERT_MATCHES("2021-03-14 01:00-05", next, "2021-03-14 01:30-05, 2021-03-14 03:30-04", @"minute" : @30);
    ASSERT_MATCHES("2021-11-07 00:00-04", next, "2021-11-07 01:30-04, 2021-11-08 01:30-05", HALF_PAST(1));
    ASSERT_MATCHES("2021-11-07 01:45-04", next | NSCalendarMatchLast,
                   "2021-11-07 01:30-05, 2021-11-08 01:30-05", HALF_PAST(1));
    ASSERT_MATCHES("2021-11-07 02:00-05", backwards, "2021-11-07 01:30-05, 2021-11-07 01:30-04", @"minute"
                   : @30);
    calendar = calendar_in(@"America/Sao_Paulo");
    ASSERT_MATCHES("2017-10-14 00:00-03", strictly, "2017-10-15 01:00-02", @"weekday" : @1);
    calendar = calendar_in(@"Pacific/Apia");
    ASSERT_MATCHES("2011-12-01 00:00-10", strictly, "2012-01-30 00:00+14", @"day" : @30);
}

// Near a change of the clocks, a search must stop at the first quarter of an hour that has the components.
- (void)testAgreesWithStepping {
    NSArray *zones = @[ @"America/New_York", @"Australia/Lord_Howe", @"America/Havana", @"Europe/Dublin" ];
    for (int round = 0; round < 60; round++) {
        NSCalendar *calendar = calendar_in(zones[random_below(zones.count)]);
        NSDate *change = [calendar.timeZone
            nextDaylightSavingTimeTransitionAfterDate:at(random_below(2) ? winter : summer)];
        NSDate *start = [change dateByAddingTimeInterval:900 * ((double)random_below(17) - 8)],
               *expected = start;
        NSDateComponents *wanted = fields(@{@"minute" : @(15 * random_below(4))});
        bool is_backwards = random_below(2);
        do expected = [expected dateByAddingTimeInterval:is_backwards ? -900 : 900];
        while (![calendar date:expected matchesComponents:wanted]);
        XCTAssertEqualObjects([calendar nextDateAfterDate:start matchingComponents:wanted
                                                  options:is_backwards ? backwards : next],
                              expected, @"%@ %@ %@", calendar.timeZone, start, wanted);
    }
}

- (void)testWeekends {
    NSCalendar *calendar = calendar_in(@"America/New_York");
    NSDate *start, *sunday = date(@"2021-03-14 12:00-04");
    NSTimeInterval length;
    XCTAssert([calendar rangeOfWeekendStartDate:&start interval:&length containingDate:sunday]);
    XCTAssertEqualObjects(start, date(@"2021-03-13 00:00-05"));
    XCTAssertEqual(length, 47 * 3600);
    XCTAssert([calendar nextWeekendStartDate:&start interval:NULL options:backwards afterDate:sunday]);
    XCTAssertEqualObjects(start, date(@"2021-03-06 00:00-05"));
    calendar.locale = locale(@"he_IL");
    XCTAssertFalse([calendar rangeOfWeekendStartDate:NULL interval:NULL containingDate:sunday]);
    XCTAssert([calendar nextWeekendStartDate:&start interval:NULL options:0 afterDate:sunday]);
    XCTAssertEqualObjects(start, date(@"2021-03-19 00:00-04"));
}

- (void)testWeeksAndZones {
    NSCalendar *calendar = calendar_in(@"UTC");
    NSDate *monday = [calendar dateWithEra:1 yearForWeekOfYear:2021 weekOfYear:1 weekday:2 hour:0 minute:0
                                    second:0
                                nanosecond:0];
    XCTAssertEqualObjects(monday, date(@"2020-12-28 00:00Z"));
    NSInteger era, year, week, weekday;
    [calendar getEra:&era yearForWeekOfYear:&year weekOfYear:&week weekday:&weekday fromDate:monday];
    ASSERT_ITEMS((@[ @(era), @(year), @(week), @(weekday) ]), "1|2021|1|2");
    XCTAssertEqual([calendar components:NSWeekCalendarUnit fromDate:at(summer)].week, 27);
    XCTAssertEqual([calendar ordinalityOfUnit:NSWeekCalendarUnit inUnit:NSCalendarUnitMonth forDate:monday],
                   5);
    XCTAssertEqual([calendar components:NSWeekCalendarUnit fromDateComponents:fields(@{@"year" : @2020})
                         toDateComponents:fields(@{@"year" : @2021})
                                  options:0]
                       .week,
                   52);

    CFTimeZoneRef paris = CFAutorelease(CFTimeZoneCreateWithName(NULL, CFSTR("Europe/Paris"), true));
    CFAbsoluteTime july = at(summer).timeIntervalSinceReferenceDate;
    XCTAssertEqual(CFGetTypeID(paris), CFTimeZoneGetTypeID());
    XCTAssert(CFTimeZoneGetSecondsFromGMT(paris, july) == 7200 &&
              CFTimeZoneIsDaylightSavingTime(paris, july));
    XCTAssertEqual(CFTimeZoneGetNextDaylightSavingTimeTransition(paris, july),
                   date(@"2021-10-31 01:00Z").timeIntervalSinceReferenceDate);
    ASSERT_TEXT(
        (__bridge id)CFTimeZoneGetName(CFAutorelease(CFTimeZoneCreateWithTimeIntervalFromGMT(NULL, 3600))),
        "GMT+0100");

    NSTimeZone *old = CFBridgingRelease(CFTimeZoneCopySystem());
    [self expectationForNotification:NSSystemTimeZoneDidChangeNotification object:old handler:nil];
    setenv("TZ", "Pacific/Chatham", true);
    CFTimeZoneResetSystem();
    [self waitForExpectationsWithTimeout:0 handler:nil];
}

- (void)testIntervals {
    NSDateInterval *first = [[NSDateInterval alloc] initWithStartDate:at(0) duration:10],
                   *second = [[NSDateInterval alloc] initWithStartDate:at(10) endDate:at(30)];
    XCTAssert([first containsDate:at(10)] && ![first containsDate:at(11)] && second.duration == 20);
    XCTAssertEqual([first compare:second], NSOrderedAscending);
    XCTAssertEqualObjects([second intersectionWithDateInterval:first],
                          [[NSDateInterval alloc] initWithStartDate:at(10) duration:0]);
    XCTAssertNil([first intersectionWithDateInterval:[NSDateInterval new]]);
    XCTAssert([[NSSet setWithObject:[first copy]] containsObject:unarchived(first)]);
    XCTAssert([first.description containsString:@"(Duration) 10.000000 seconds"]);
    ASSERT_RAISES(NSGenericException, "later",
                  (void)[[NSDateInterval alloc] initWithStartDate:at(1) endDate:at(0)]);
}

@end

// Sets up a new formatter with the properties, and checks its text for a value, before and after archiving.
#define ASSERT_WRITES(Class, value, expected, ...)                                                           \
    ASSERT_TEXT(written([Class new], value, (@{__VA_ARGS__})), expected)

static NSString *written(NSFormatter<NSSecureCoding> *formatter, id value, NSDictionary *settings) {
    [formatter setValuesForKeysWithDictionary:settings];
    NSString *text = [formatter stringForObjectValue:value];
    return [text isEqual:[[unarchived(formatter) copy] stringForObjectValue:value]] ? text
                                                                                    : @"changed by archiving";
}

static NSMeasurement *measure(double value, NSUnit *unit) {
    return [[NSMeasurement alloc] initWithDoubleValue:value unit:unit];
}

static NSNumberFormatter *numbers_in(NSString *identifier, NSUInteger digits) {
    NSNumberFormatter *numbers = [NSNumberFormatter new];
    numbers.locale = locale(identifier);
    numbers.minimumFractionDigits = numbers.maximumFractionDigits = digits;
    return numbers;
}

@interface Formatters : XCTestCase
@end

@implementation Formatters

- (void)testByteCounts {
#define BYTES(count, ...) ASSERT_WRITES(NSByteCountFormatter, @(count), __VA_ARGS__)
    BYTES(0, "Zero KB", );
    BYTES(0, "0 bytes", @"allowsNonnumericFormatting" : @NO);
    BYTES(1, "1 byte", );
    BYTES(999, "999 bytes", );
    BYTES(-1500, "-2 KB", );
    BYTES(999999, "1 MB", );
    BYTES(1234567890, "1.23 GB", );
    BYTES(INT64_MAX, "9.22 EB", );
    BYTES(1234, "1.23 KB", @"adaptive" : @NO);
    BYTES(1000000, "1.0 MB (1,000,000 bytes)", @"zeroPadsFractionDigits"
          : @YES, @"includesActualByteCount"
          : @YES);
    BYTES(5000000000, "5,000", @"allowedUnits" : @(NSByteCountFormatterUseMB), @"includesUnit" : @NO);
    BYTES(5000, "KB", @"includesCount" : @NO);
    ASSERT_TEXT([NSByteCountFormatter stringFromByteCount:1023
                                               countStyle:NSByteCountFormatterCountStyleMemory],
                "1,023 bytes");
    ASSERT_TEXT([NSByteCountFormatter stringFromMeasurement:measure(1, NSUnitInformationStorage.gibibytes)
                                                 countStyle:NSByteCountFormatterCountStyleFile],
                "1.07 GB");
    XCTAssertFalse([[NSByteCountFormatter new] getObjectValue:NULL forString:@"1 KB" errorDescription:NULL]);
}

- (void)testLengthsOfTime {
#define TIME(seconds, ...) ASSERT_WRITES(NSDateComponentsFormatter, @(seconds), __VA_ARGS__)
#define STYLE(name) @"unitsStyle" : @(NSDateComponentsFormatterUnitsStyle##name)
#define ZEROS(name) @"zeroFormattingBehavior" : @(NSDateComponentsFormatterZeroFormattingBehavior##name)
    TIME(65, "1:05", );
    TIME(-90005, "-1d 1:00:05", );
    TIME(3605, "1:00:05", ZEROS(DropAll));
    TIME(-5, "-00:05", ZEROS(Pad), @"allowedUnits" : @(NSCalendarUnitMinute | NSCalendarUnitSecond));
    TIME(32 * 86400 + 5, "1mo 1d 5s", STYLE(Abbreviated));
    TIME(3900, "1 hr, 5 min", STYLE(Short));
    TIME(3900, "1hr 5min", STYLE(Brief));
    TIME(3900, "One hour, five minutes", STYLE(SpellOut), @"formattingContext"
         : @(NSFormattingContextBeginningOfSentence));
    TIME(0, "0 seconds", STYLE(Full));
    TIME(4230, "1 hour, 11 minutes", STYLE(Full), @"maximumUnitCount" : @2);
    TIME(86399, "About 1 day remaining", STYLE(Full), @"maximumUnitCount"
         : @1, @"includesApproximationPhrase"
         : @YES, @"includesTimeRemainingPhrase"
         : @YES);
    TIME(5400, "1.5h", STYLE(Abbreviated), @"allowedUnits"
         : @(NSCalendarUnitHour), @"allowsFractionalUnits"
         : @YES);
    TIME(63, "63s", STYLE(Abbreviated), @"collapsesLargestUnit" : @YES);
    TIME(28 * 86400, "1 month", STYLE(Full), @"referenceDate"
         : date(@"2021-02-01 12:00Z"), @"calendar"
         : calendar_in(@"UTC"));
    NSDateComponentsFormatter *formatter = [NSDateComponentsFormatter new];
    NSCalendar *russian = calendar_in(@"UTC");
    russian.locale = locale(@"ru");
    TIME(5 * 3600, "5 часов", STYLE(Full), @"calendar" : russian);
    ASSERT_TEXT([formatter stringFromDate:at(0) toDate:at(61)], "1:01");
    ASSERT_TEXT([NSDateComponentsFormatter
                    localizedStringFromDateComponents:fields(@{@"day" : @10, @"hour" : @2})
                                           unitsStyle:NSDateComponentsFormatterUnitsStyleFull],
                "10 days, 2 hours");
    XCTAssertNil([formatter stringFromTimeInterval:1e300]);
    ASSERT_RAISES(NSInternalInconsistencyException, "finite", [formatter stringFromTimeInterval:NAN]);
    ASSERT_RAISES(NSInvalidArgumentException, "allowed", formatter.allowedUnits = NSCalendarUnitEra);
}

- (void)testRangesAndRelativeTimes {
    NSDateInterval *days = [[NSDateInterval alloc] initWithStartDate:at(winter) duration:4 * 86400],
                   *hour = [[NSDateInterval alloc] initWithStartDate:at(summer) duration:3600];
    ASSERT_WRITES(NSDateIntervalFormatter, days, "Jan 1 – 5, 2021", @"dateTemplate"
                  : @"yMMMd", @"timeZone"
                  : zone(@"UTC"));
    ASSERT_WRITES(NSDateIntervalFormatter, hour, "2:00 – 3:00 AM", @"dateStyle"
                  : @0, @"timeZone"
                  : zone(@"Europe/Paris"));
    ASSERT_WRITES(NSDateIntervalFormatter, hour, "7/1/21", @"timeStyle" : @0, @"timeZone" : zone(@"UTC"));
    ASSERT_WRITES(NSDateIntervalFormatter, hour, "05:30–06:30", @"dateTemplate"
                  : @"Hm", @"timeZone"
                  : zone(@"GMT+0530"), @"locale"
                  : locale(@"en_GB"));

    NSRelativeDateTimeFormatter *relative = [NSRelativeDateTimeFormatter new];
    ASSERT_TEXT([relative localizedStringFromTimeInterval:120], "in 2 minutes");
    ASSERT_TEXT([relative localizedStringForDate:at(winter) relativeToDate:at(winter + 15 * 86400)],
                "2 weeks ago");
    relative.unitsStyle = NSRelativeDateTimeFormatterUnitsStyleSpellOut;
    ASSERT_TEXT([relative localizedStringFromDateComponents:fields(@{@"day" : @-1})], "one day ago");
    relative.dateTimeStyle = NSRelativeDateTimeFormatterStyleNamed;
    relative.formattingContext = NSFormattingContextBeginningOfSentence;
    ASSERT_TEXT([relative localizedStringFromTimeInterval:0], "Now");
    relative.locale = locale(@"de");
    ASSERT_TEXT([relative localizedStringFromDateComponents:fields(@{@"day" : @-2})], "Vorgestern");
}

- (void)testListsAndNames {
    ASSERT_TEXT(([NSListFormatter localizedStringByJoiningStrings:@[ @"{0}", @"😀", @"c" ]]), "{0}, 😀, and c");
    ASSERT_WRITES(NSListFormatter, (@[ @1, @"b" ]), "1.0 et b", @"locale"
                  : locale(@"fr"), @"itemFormatter"
                  : numbers_in(@"en", 1));
    ASSERT_WRITES(NSListFormatter, @[], "", );
    NSPersonNameComponents *name = [NSPersonNameComponents new], *chinese = [NSPersonNameComponents new];
    [name setValuesForKeysWithDictionary:@{
        @"namePrefix" : @"Dr.",
        @"givenName" : @"Given",
        @"middleName" : @"Middle",
        @"familyName" : @"Family",
        @"nickname" : @"Nick"
    }];
    [chinese setValuesForKeysWithDictionary:@{
        @"givenName" : @"名",
        @"familyName" : @"姓",
        @"phoneticRepresentation" : name
    }];
    NSMutableArray *styles = [NSMutableArray array];
    for (NSInteger style = 0; style < 5; style++)
        [styles addObject:[NSPersonNameComponentsFormatter localizedStringFromPersonNameComponents:name
                                                                                             style:style
                                                                                           options:0]];
    ASSERT_ITEMS(styles, "Given Family|Nick|Given Family|Dr. Given Middle Family|GF");
    ASSERT_WRITES(NSPersonNameComponentsFormatter, chinese, "姓名", );
    ASSERT_WRITES(NSPersonNameComponentsFormatter, chinese, "Given Family", @"phonetic" : @YES);
    XCTAssert([[NSSet setWithObject:chinese] containsObject:unarchived(chinese)]);
    XCTAssertNotEqualObjects(name, chinese);
}

- (void)testMeasurements {
    XCTAssertEqualWithAccuracy(
        [measure(100, NSUnitTemperature.celsius) measurementByConvertingToUnit:NSUnitTemperature.fahrenheit]
            .doubleValue,
        212, 1e-9);
    XCTAssertEqualWithAccuracy([measure(10, NSUnitFuelEfficiency.litersPer100Kilometers)
                                   measurementByConvertingToUnit:NSUnitFuelEfficiency.milesPerGallon]
                                   .doubleValue,
                               23.52, 0.01);
    NSMeasurement *kilometer = measure(1, NSUnitLength.kilometers);
    XCTAssertEqualObjects([kilometer measurementByAddingMeasurement:measure(5, NSUnitLength.baseUnit)],
                          measure(1005, NSUnitLength.meters));
    XCTAssertEqualObjects([kilometer measurementBySubtractingMeasurement:kilometer],
                          measure(0, NSUnitLength.kilometers));
    ASSERT_RAISES(NSInvalidArgumentException, "differing",
                  [kilometer measurementByConvertingToUnit:NSUnitMass.grams]);
    XCTAssertEqual(NSUnitLength.meters, NSUnitLength.baseUnit);
    XCTAssertFalse([NSUnitMass respondsToSelector:@selector(meters)]);
    for (NSUnit *unit in @[
             NSUnitFuelEfficiency.milesPerGallon,
             [NSUnitConcentrationMass millimolesPerLiterWithGramsPerMole:180],
             [[NSUnit alloc] initWithSymbol:@"x"]
         ])
        XCTAssert([[NSSet setWithObject:measure(2, unit)] containsObject:unarchived(measure(2, unit))]);

#define MEASURE(value, unit, ...) ASSERT_WRITES(NSMeasurementFormatter, measure(value, unit), __VA_ARGS__)
#define OPTION(name) NSMeasurementFormatterUnitOptions##name
    MEASURE(5, NSUnitLength.kilometers, "3.107 mi", );
    MEASURE(1, NSUnitLength.miles, "1,609 Kilometer", @"locale"
            : locale(@"de_DE"), @"unitStyle"
            : @(NSFormattingUnitStyleLong));
    MEASURE(1500, NSUnitLength.meters, "1.5 km", @"unitOptions"
            : @(OPTION(ProvidedUnit) | OPTION(NaturalScale)));
    MEASURE(0.1524, NSUnitLength.meters, "6 in", @"unitOptions" : @(OPTION(NaturalScale)));
    MEASURE(1, NSUnitLength.meters, "1.0 meters", @"unitOptions"
            : @(OPTION(ProvidedUnit)), @"numberFormatter"
            : numbers_in(@"en", 1), @"unitStyle"
            : @(NSFormattingUnitStyleLong));
    MEASURE(-40, NSUnitTemperature.celsius, "-40°F", );
    MEASURE(20, NSUnitTemperature.celsius, "20°", @"unitOptions" : @(OPTION(TemperatureWithoutUnit)));
    MEASURE(-3, NSUnitDuration.hours, "\u200e-3 שעות", @"locale"
            : locale(@"he"), @"unitStyle"
            : @(NSFormattingUnitStyleLong));
    MEASURE(-2, NSUnitDuration.hours, "\u200e-שעתיים", @"locale"
            : locale(@"he"), @"unitStyle"
            : @(NSFormattingUnitStyleLong));
    MEASURE(2, NSUnitElectricCharge.ampereHours, "2 Ah", );
    ASSERT_WRITES(NSMeasurementFormatter, NSUnitSpeed.knots, "knots", @"unitStyle"
                  : @(NSFormattingUnitStyleLong));
}

- (void)testLengthsMassesAndEnergies {
    ASSERT_WRITES(NSLengthFormatter, @2000, "1.243 mi", );
    ASSERT_WRITES(NSLengthFormatter, @1.828, "6 ft, 0 in", @"forPersonHeightUse"
                  : @YES, @"numberFormatter"
                  : numbers_in(@"en_US", 0));
    ASSERT_WRITES(NSLengthFormatter, @1.8, "180 cm", @"forPersonHeightUse"
                  : @YES, @"numberFormatter"
                  : numbers_in(@"en_AU", 0));
    ASSERT_WRITES(NSMassFormatter, @70, "11 st, 0 lb", @"forPersonMassUse"
                  : @YES, @"numberFormatter"
                  : numbers_in(@"en_GB", 0));
    ASSERT_WRITES(NSMassFormatter, @70, "154.324 lb", );
    ASSERT_WRITES(NSEnergyFormatter, @418400, "100 Cal", @"forFoodEnergyUse" : @YES);
    NSMassFormatter *masses = [NSMassFormatter new];
    masses.numberFormatter.locale = locale(@"en_CA");
    masses.unitStyle = NSFormattingUnitStyleLong;
    NSMassFormatterUnit unit;
    ASSERT_TEXT([masses unitStringFromKilograms:0.001 usedUnit:&unit], "gram");
    XCTAssertEqual(unit, NSMassFormatterUnitGram);
}

- (void)testDateAndNumberFormatters {
    NSDateFormatter *dates = formatter_for(@"QQQ EEEEE");
    dates.shortQuarterSymbols = @[ @"first" ];
    ASSERT_TEXT([dates stringFromDate:at(winter)], "first F");
    ASSERT_ITEMS(calendar_in(@"UTC").veryShortWeekdaySymbols, "S|M|T|W|T|F|S");
    dates.dateFormat = @"y-M-d";
    id value;
    NSError *error;
    NSRange range = {3, 11};
    XCTAssert([dates getObjectValue:&value forString:@"on 2021-1-1 at" range:&range error:NULL]);
    XCTAssertEqualObjects(value, at(winter));
    ASSERT_RANGE(range, 3, 8);
    XCTAssertFalse([dates getObjectValue:&value forString:@"2021-1-45" range:(&(NSRange){0, 9})error:&error]);
    XCTAssertEqual(error.code, NSFormattingError);
    ASSERT_WRITES(NSDateFormatter, at(summer + 86400), "Juillet", @"locale"
                  : locale(@"fr"), @"dateFormat"
                  : @"MMMM", @"formattingContext"
                  : @(NSFormattingContextBeginningOfSentence));
    ASSERT_WRITES(NSNumberFormatter, @INFINITY, "lots", @"positiveInfinitySymbol" : @"lots");
    ASSERT_WRITES(NSNumberFormatter, @0.5, "500pm", @"positiveFormat" : @"0‰", @"perMillSymbol" : @"pm");
    ASSERT_WRITES(NSNumberFormatter, @-1234, "(1'234)", @"format"
                  : @"#,##0;none;(#,##0)", @"thousandSeparator"
                  : @"'");
    NSNumberFormatter *numbers = [NSNumberFormatter new];
    numbers.format = @"0.0";
    ASSERT_TEXT(numbers.format, "0.0;0.0;-0.0");
    ASSERT_TEXT([numbers editingStringForObjectValue:@2], "2.0");
}

static NSDictionary *rule(NSString *type, NSDictionary *forms) {
    NSMutableDictionary *whole = [forms mutableCopy];
    whole[@"NSStringFormatSpecTypeKey"] = @"NSStringPluralRuleType";
    whole[@"NSStringFormatValueTypeKey"] = type;
    return whole;
}

- (void)testPlurals {
    NSString *folder = [NSTemporaryDirectory() stringByAppendingPathComponent:NSUUID.UUID.UUIDString],
             *russian = [folder stringByAppendingPathComponent:@"ru.lproj"];
    [NSFileManager.defaultManager createDirectoryAtPath:russian withIntermediateDirectories:YES attributes:nil
                                                  error:NULL];
    NSString *key = @"NSStringLocalizedFormatKey";
    NSDictionary *files = rule(
        @"ld", @{@"zero" : @"ничего", @"one" : @"%d файл", @"few" : @"%ld файла", @"other" : @"%ld файлов"});
    [@{
        @"files" : @{key : @"%@: %#@files@, %d%%", @"files" : files},
        @"nested" : @{
            key : @"%#@hours@",
            @"hours" : rule(@"f", @{@"one" : @"час и %2$#@files@", @"other" : @"%.1f часа"}),
            @"files" : files
        },
        @"endless" : @{key : @"%#@a@", @"a" : rule(@"d", @{@"other" : @"%#@a@"})},
        @"missing" : @{key : @"%#@a@"},
        @"mistyped" : @{key : @"%#@a@", @"a" : rule(@"d", @{@"other" : @"%@"})},
        @"plain" : @1,
    } writeToFile:[russian stringByAppendingPathComponent:@"Localizable.stringsdict"]
        atomically:NO];
    [@"plain = text; files = old;" writeToFile:[russian stringByAppendingPathComponent:@"Localizable.strings"]
                                    atomically:NO];
    NSBundle *bundle = [NSBundle bundleWithPath:folder];
#define FORMAT(key, ...)                                                                                     \
    format_unchecked([[bundle localizedStringForKey:@key value:nil table:nil] copy], __VA_ARGS__)
    ASSERT_TEXT(FORMAT("files", @"a", 21L, 5), "a: 21 файл, 5%");
    ASSERT_TEXT(FORMAT("files", @"a", 0L, 5), "a: ничего, 5%");
    ASSERT_TEXT(FORMAT("files", @"a", 11L, 5), "a: 11 файлов, 5%");
    ASSERT_TEXT(FORMAT("nested", 1.0, 3L), "час и 3 файла");
    ASSERT_TEXT(FORMAT("nested", 1.5, 3L), "1.5 часа");
    ASSERT_TEXT(FORMAT("plain", 1), "text");
    ASSERT_RAISES(NSInvalidArgumentException, "nested too deeply", FORMAT("endless", 1));
    ASSERT_RAISES(NSInvalidArgumentException, "no plural rule", FORMAT("missing", 1));
    ASSERT_RAISES(NSInvalidArgumentException, "two different types", FORMAT("mistyped", 1));
    [NSFileManager.defaultManager removeItemAtPath:folder error:NULL];
}

@end
