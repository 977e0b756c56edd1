// Writes times such as "in 2 days", with the largest unit that is not zero. Threads may share a formatter.
#pragma once
#include <Foundation/NSDate.h>
#include <Foundation/NSFormatter.h>

@class NSCalendar, NSDateComponents, NSLocale;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSRelativeDateTimeFormatterStyle) {
    NSRelativeDateTimeFormatterStyleNumeric,  // 1 day ago
    NSRelativeDateTimeFormatterStyleNamed,    // yesterday
};

typedef NS_ENUM(NSInteger, NSRelativeDateTimeFormatterUnitsStyle) {
    NSRelativeDateTimeFormatterUnitsStyleFull,
    NSRelativeDateTimeFormatterUnitsStyleSpellOut,
    NSRelativeDateTimeFormatterUnitsStyleShort,
    NSRelativeDateTimeFormatterUnitsStyleAbbreviated,
};

FOUNDATION_CLASS_EXPORT
@interface NSRelativeDateTimeFormatter : NSFormatter <NSSecureCoding>
- (NSString *)localizedStringFromDateComponents:(NSDateComponents *)components;
- (NSString *)localizedStringFromTimeInterval:(NSTimeInterval)interval;
- (NSString *)localizedStringForDate:(NSDate *)date relativeToDate:(NSDate *)reference;

@property NSRelativeDateTimeFormatterStyle dateTimeStyle;
@property NSRelativeDateTimeFormatterUnitsStyle unitsStyle;
@property NSFormattingContext formattingContext;
@property(null_resettable, copy) NSCalendar *calendar;
// Until you set it, this is the calendar's locale.
@property(null_resettable, copy) NSLocale *locale;
@end

NS_ASSUME_NONNULL_END
