// Converts between dates and text, using the patterns of Unicode's UTS #35. Threads may share a formatter.
#pragma once
#include <Foundation/NSFormatter.h>

@class NSArray<ObjectType>, NSCalendar, NSDate, NSError, NSLocale, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSDateFormatterStyle) {
    NSDateFormatterNoStyle,
    NSDateFormatterShortStyle,
    NSDateFormatterMediumStyle,
    NSDateFormatterLongStyle,
    NSDateFormatterFullStyle,
};

// The two values have the same effect.
typedef NS_ENUM(NSUInteger, NSDateFormatterBehavior) {
    NSDateFormatterBehaviorDefault = 0,
    NSDateFormatterBehavior10_4 = 1040,
};

FOUNDATION_CLASS_EXPORT
@interface NSDateFormatter : NSFormatter
- (NSString *)stringFromDate:(NSDate *)date;
// Returns nil unless the whole string is a date. Missing fields come from defaultDate or, if that is nil,
// from the start of 2000 in the formatter's time zone.
- (nullable NSDate *)dateFromString:(NSString *)string;
// With a range, this reads a value from the start of that range, and shortens the range to the text that it
// read.
- (BOOL)getObjectValue:(out id _Nullable *_Nullable)object
             forString:(NSString *)string
                 range:(inout nullable NSRange *)range
                 error:(out NSError **)error;
+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle;

// Setting a style discards the format.
@property(null_resettable, copy) NSString *dateFormat;
@property NSDateFormatterStyle dateStyle;
@property NSDateFormatterStyle timeStyle;
// Returns the locale's format for the fields of a template such as "yMMMd".
+ (nullable NSString *)dateFormatFromTemplate:(NSString *)fields
                                      options:(NSUInteger)options
                                       locale:(nullable NSLocale *)locale;
- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields;

@property(null_resettable, copy) NSLocale *locale;
@property(null_resettable, copy) NSTimeZone *timeZone;
// The formatter uses the calendar's identifier and its rules for weeks, but not its time zone.
@property(null_resettable, copy) NSCalendar *calendar;
// Whether a field beyond its range, such as 30 February, carries over.
@property(getter=isLenient) BOOL lenient;
@property BOOL doesRelativeDateFormatting;
@property(nullable, copy) NSDate *defaultDate;
// Two-digit years are read as years in the century that starts at this date. The default is in 1950.
@property(nullable, copy) NSDate *twoDigitStartDate;
@property NSDateFormatterBehavior formatterBehavior;
@property(class) NSDateFormatterBehavior defaultFormatterBehavior;
@property NSFormattingContext formattingContext;

// Setting a list of symbols does not change its length. Extra symbols are ignored.
@property(null_resettable, copy) NSArray<NSString *> *eraSymbols;
@property(null_resettable, copy) NSArray<NSString *> *monthSymbols;
@property(null_resettable, copy) NSArray<NSString *> *shortMonthSymbols;
@property(null_resettable, copy) NSArray<NSString *> *standaloneMonthSymbols;
@property(null_resettable, copy) NSArray<NSString *> *weekdaySymbols;
@property(null_resettable, copy) NSArray<NSString *> *shortWeekdaySymbols;
@property(null_resettable, copy) NSArray<NSString *> *longEraSymbols, *veryShortMonthSymbols,
    *shortStandaloneMonthSymbols, *veryShortStandaloneMonthSymbols, *veryShortWeekdaySymbols,
    *standaloneWeekdaySymbols, *shortStandaloneWeekdaySymbols, *veryShortStandaloneWeekdaySymbols,
    *quarterSymbols, *shortQuarterSymbols, *standaloneQuarterSymbols, *shortStandaloneQuarterSymbols;
@property(null_resettable, copy) NSString *AMSymbol;
@property(null_resettable, copy) NSString *PMSymbol;
@end

NS_ASSUME_NONNULL_END
