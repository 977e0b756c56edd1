// Converts between dates and the fields of a calendar. Threads may share a calendar.
#pragma once
#include <Foundation/NSDate.h>
#include <Foundation/NSRange.h>

@class NSArray<ObjectType>, NSDateComponents, NSLocale, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSCalendarIdentifier NS_TYPED_EXTENSIBLE_ENUM;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierGregorian;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierISO8601;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierBuddhist;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierChinese;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierHebrew;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamic;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierJapanese;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierPersian;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierCoptic;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierEthiopicAmeteAlem;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierEthiopicAmeteMihret;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIndian;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamicCivil;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamicTabular;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamicUmmAlQura;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierRepublicOfChina;
#define NSGregorianCalendar NSCalendarIdentifierGregorian
#define NSBuddhistCalendar NSCalendarIdentifierBuddhist
#define NSChineseCalendar NSCalendarIdentifierChinese
#define NSHebrewCalendar NSCalendarIdentifierHebrew
#define NSIslamicCalendar NSCalendarIdentifierIslamic
#define NSIslamicCivilCalendar NSCalendarIdentifierIslamicCivil
#define NSJapaneseCalendar NSCalendarIdentifierJapanese
#define NSRepublicOfChinaCalendar NSCalendarIdentifierRepublicOfChina
#define NSPersianCalendar NSCalendarIdentifierPersian
#define NSIndianCalendar NSCalendarIdentifierIndian
#define NSISO8601Calendar NSCalendarIdentifierISO8601

typedef NS_OPTIONS(NSUInteger, NSCalendarUnit) {
    NSCalendarUnitEra = 1 << 1,
    NSCalendarUnitYear = 1 << 2,
    NSCalendarUnitMonth = 1 << 3,
    NSCalendarUnitDay = 1 << 4,
    NSCalendarUnitHour = 1 << 5,
    NSCalendarUnitMinute = 1 << 6,
    NSCalendarUnitSecond = 1 << 7,
    NSCalendarUnitWeekday = 1 << 9,
    NSCalendarUnitWeekdayOrdinal = 1 << 10,
    NSCalendarUnitQuarter = 1 << 11,
    NSCalendarUnitWeekOfMonth = 1 << 12,
    NSCalendarUnitWeekOfYear = 1 << 13,
    NSCalendarUnitYearForWeekOfYear = 1 << 14,
    NSCalendarUnitNanosecond = 1 << 15,
    NSCalendarUnitCalendar = 1 << 20,
    NSCalendarUnitTimeZone = 1 << 21,

    NSEraCalendarUnit = NSCalendarUnitEra,
    NSYearCalendarUnit = NSCalendarUnitYear,
    NSMonthCalendarUnit = NSCalendarUnitMonth,
    NSDayCalendarUnit = NSCalendarUnitDay,
    NSHourCalendarUnit = NSCalendarUnitHour,
    NSMinuteCalendarUnit = NSCalendarUnitMinute,
    NSSecondCalendarUnit = NSCalendarUnitSecond,
    NSWeekCalendarUnit = 1 << 8,  // This is taken as the week of the year.
    NSWeekdayCalendarUnit = NSCalendarUnitWeekday,
    NSWeekdayOrdinalCalendarUnit = NSCalendarUnitWeekdayOrdinal,
    NSQuarterCalendarUnit = NSCalendarUnitQuarter,
    NSWeekOfMonthCalendarUnit = NSCalendarUnitWeekOfMonth,
    NSWeekOfYearCalendarUnit = NSCalendarUnitWeekOfYear,
    NSYearForWeekOfYearCalendarUnit = NSCalendarUnitYearForWeekOfYear,
    NSCalendarCalendarUnit = NSCalendarUnitCalendar,
    NSTimeZoneCalendarUnit = NSCalendarUnitTimeZone,
};

typedef NS_OPTIONS(NSUInteger, NSCalendarOptions) {
    // When adding, a field wraps around instead of changing the larger fields.
    NSCalendarWrapComponents = 1,
    NSWrapCalendarComponents = NSCalendarWrapComponents,
    NSCalendarSearchBackwards = 1 << 2,
    // These four options apply to a time that the clocks skip, such as 2:30. In order, they give 2:30 on the
    // next day, 1:30, 3:30 and 3:00. In a search they also apply to a day that a month lacks. For 29 February
    // at noon they give the next leap year's, 28 February at noon, 1 March at noon and the start of 1 March.
    // NSCalendarMatchNextTime is the default.
    NSCalendarMatchStrictly = 1 << 1,
    NSCalendarMatchPreviousTimePreservingSmallerUnits = 1 << 8,
    NSCalendarMatchNextTimePreservingSmallerUnits = 1 << 9,
    NSCalendarMatchNextTime = 1 << 10,
    // These two options apply to a time that occurs twice in one day. NSCalendarMatchFirst is the
    // default.
    NSCalendarMatchFirst = 1 << 12,
    NSCalendarMatchLast = 1 << 13,
};

enum : NSInteger {
    NSDateComponentUndefined = NSIntegerMax,
    NSUndefinedDateComponent = NSDateComponentUndefined
};

// A date outside the calendar's range, or a field that does not fit in 32 bits, gives nil or
// NSDateComponentUndefined.
FOUNDATION_CLASS_EXPORT
@interface NSCalendar : NSObject <NSCopying>
// A new calendar with the current locale, of the kind that the locale uses.
@property(class, readonly, copy) NSCalendar *currentCalendar;
@property(class, readonly, strong) NSCalendar *autoupdatingCurrentCalendar;
+ (nullable NSCalendar *)calendarWithIdentifier:(NSCalendarIdentifier)identifier;
- (nullable instancetype)initWithCalendarIdentifier:(NSCalendarIdentifier)identifier;

@property(readonly, copy) NSCalendarIdentifier calendarIdentifier;
@property(nullable, copy) NSLocale *locale;
@property(copy) NSTimeZone *timeZone;
// These values come from the locale until you set them to a number from 1 to 7. Sunday is weekday 1.
@property NSUInteger firstWeekday, minimumDaysInFirstWeek;
@property(readonly, copy) NSArray<NSString *> *monthSymbols, *shortMonthSymbols, *weekdaySymbols,
    *shortWeekdaySymbols, *eraSymbols, *standaloneMonthSymbols, *longEraSymbols, *veryShortMonthSymbols,
    *shortStandaloneMonthSymbols, *veryShortStandaloneMonthSymbols, *veryShortWeekdaySymbols,
    *standaloneWeekdaySymbols, *shortStandaloneWeekdaySymbols, *veryShortStandaloneWeekdaySymbols,
    *quarterSymbols, *shortQuarterSymbols, *standaloneQuarterSymbols, *shortStandaloneQuarterSymbols;
@property(readonly, copy) NSString *AMSymbol, *PMSymbol;

- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date;
- (NSDateComponents *)components:(NSCalendarUnit)units fromDate:(NSDate *)date;
- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)zone fromDate:(NSDate *)date;
- (void)getEra:(nullable NSInteger *)era
          year:(nullable NSInteger *)year
         month:(nullable NSInteger *)month
           day:(nullable NSInteger *)day
      fromDate:(NSDate *)date;
- (void)getEra:(nullable NSInteger *)era
    yearForWeekOfYear:(nullable NSInteger *)year
           weekOfYear:(nullable NSInteger *)week
              weekday:(nullable NSInteger *)weekday
             fromDate:(NSDate *)date;
- (void)getHour:(nullable NSInteger *)hour
         minute:(nullable NSInteger *)minute
         second:(nullable NSInteger *)second
     nanosecond:(nullable NSInteger *)nanosecond
       fromDate:(NSDate *)date;

// A missing field gets its first value. A field that is beyond its range carries over into the larger fields.
// The quarter is used only if there is no month. If a time occurs twice, the result is the earlier one. A
// time that the clocks skip moves forward by as much as the clocks do.
- (nullable NSDate *)dateFromComponents:(NSDateComponents *)components;
- (nullable NSDate *)dateWithEra:(NSInteger)era
                            year:(NSInteger)year
                           month:(NSInteger)month
                             day:(NSInteger)day
                            hour:(NSInteger)hour
                          minute:(NSInteger)minute
                          second:(NSInteger)second
                      nanosecond:(NSInteger)nanosecond;
- (nullable NSDate *)dateWithEra:(NSInteger)era
               yearForWeekOfYear:(NSInteger)year
                      weekOfYear:(NSInteger)week
                         weekday:(NSInteger)weekday
                            hour:(NSInteger)hour
                          minute:(NSInteger)minute
                          second:(NSInteger)second
                      nanosecond:(NSInteger)nanosecond;
- (nullable NSDate *)dateBySettingHour:(NSInteger)hour
                                minute:(NSInteger)minute
                                second:(NSInteger)second
                                ofDate:(NSDate *)date
                               options:(NSCalendarOptions)options;

// Larger units are added first.
- (nullable NSDate *)dateByAddingComponents:(NSDateComponents *)components
                                     toDate:(NSDate *)date
                                    options:(NSCalendarOptions)options;
- (nullable NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                                value:(NSInteger)value
                               toDate:(NSDate *)date
                              options:(NSCalendarOptions)options;
// Adding the result to the start date gives the end date. The quarter is 0 if you also ask for months, and
// the era is always 0.
- (NSDateComponents *)components:(NSCalendarUnit)units
                        fromDate:(NSDate *)start
                          toDate:(NSDate *)end
                         options:(NSCalendarOptions)options;
// Each set of components is read in its own calendar, if it has one.
- (NSDateComponents *)components:(NSCalendarUnit)units
              fromDateComponents:(NSDateComponents *)start
                toDateComponents:(NSDateComponents *)end
                         options:(NSCalendarOptions)options;

// Finds the era, year, month or other period that contains the date.
- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(NSDate *_Nullable *_Nullable)start
           interval:(nullable NSTimeInterval *)interval
            forDate:(NSDate *)date;
- (NSDate *)startOfDayForDate:(NSDate *)date;
// -rangeOfUnit:inUnit:forDate: returns the values that the smaller unit can have within the larger one.
// -ordinalityOfUnit:inUnit:forDate: returns its position there, counted from 1. Both give NSNotFound for a
// pair of units that has no such answer. For a weekday in a month or a year, the position counts only that
// weekday, as in "the second Monday".
- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date;
- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date;
- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit;
- (NSRange)maximumRangeOfUnit:(NSCalendarUnit)unit;

- (NSComparisonResult)compareDate:(NSDate *)first
                           toDate:(NSDate *)second
                toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)first equalToDate:(NSDate *)second toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)first inSameDayAsDate:(NSDate *)second;
- (BOOL)isDateInToday:(NSDate *)date;
- (BOOL)isDateInYesterday:(NSDate *)date;
- (BOOL)isDateInTomorrow:(NSDate *)date;
- (BOOL)isDateInWeekend:(NSDate *)date;
@end

// A date matches if it has every component that is given, and is the start of the smallest of them: a month
// matches only at midnight on its first day. The result is never the date from which the search starts. It is
// nil if nothing matches within 100 years of that date, or of a year that is given.
@interface NSCalendar (NSCalendarSearching)
- (nullable NSDate *)nextDateAfterDate:(NSDate *)date
                    matchingComponents:(NSDateComponents *)components
                               options:(NSCalendarOptions)options;
- (nullable NSDate *)nextDateAfterDate:(NSDate *)date
                          matchingUnit:(NSCalendarUnit)unit
                                 value:(NSInteger)value
                               options:(NSCalendarOptions)options;
- (nullable NSDate *)nextDateAfterDate:(NSDate *)date
                          matchingHour:(NSInteger)hour
                                minute:(NSInteger)minute
                                second:(NSInteger)second
                               options:(NSCalendarOptions)options;
// A match is not exact if it stands in for a time that does not exist.
- (void)enumerateDatesStartingAfterDate:(NSDate *)start
                     matchingComponents:(NSDateComponents *)components
                                options:(NSCalendarOptions)options
                             usingBlock:
                                 (void(NS_NOESCAPE ^)(NSDate *_Nullable date, BOOL isExact, BOOL *stop))block;
// Returns the date itself if it has the value, and otherwise the next match. So, as on a Mac, the smaller
// units are reset and the larger ones may change.
- (nullable NSDate *)dateBySettingUnit:(NSCalendarUnit)unit
                                 value:(NSInteger)value
                                ofDate:(NSDate *)date
                               options:(NSCalendarOptions)options;
// Here the date need not be the start of anything.
- (BOOL)date:(NSDate *)date matchesComponents:(NSDateComponents *)components;

- (BOOL)rangeOfWeekendStartDate:(NSDate *_Nullable *_Nullable)start
                       interval:(nullable NSTimeInterval *)interval
                 containingDate:(NSDate *)date;
// A weekend that contains the date is passed over, in either direction.
- (BOOL)nextWeekendStartDate:(NSDate *_Nullable *_Nullable)start
                    interval:(nullable NSTimeInterval *)interval
                     options:(NSCalendarOptions)options
                   afterDate:(NSDate *)date;
@end

// Each field starts as NSDateComponentUndefined.
FOUNDATION_CLASS_EXPORT
@interface NSDateComponents : NSObject <NSCopying>
@property(nullable, copy) NSCalendar *calendar;
@property(nullable, copy) NSTimeZone *timeZone;
@property NSInteger era, year, month, day, hour, minute, second, nanosecond;
@property NSInteger weekday, weekdayOrdinal, quarter, weekOfMonth, weekOfYear, yearForWeekOfYear;
@property NSInteger week;  // The old name of weekOfYear.
@property(getter=isLeapMonth) BOOL leapMonth;
- (NSInteger)valueForComponent:(NSCalendarUnit)unit;
- (void)setValue:(NSInteger)value forComponent:(NSCalendarUnit)unit;

// `date` and `validDate` need the `calendar` property to be set.
@property(nullable, readonly, copy) NSDate *date;
@property(readonly, getter=isValidDate) BOOL validDate;
- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar;
@end

NS_ASSUME_NONNULL_END
