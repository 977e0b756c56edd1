// Writes ranges of dates, such as "Jan 1 – 5, 2021". Threads may share a formatter.
#pragma once
#include <Foundation/NSFormatter.h>

@class NSCalendar, NSDate, NSDateInterval, NSLocale, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSDateIntervalFormatterStyle) {
    NSDateIntervalFormatterNoStyle,
    NSDateIntervalFormatterShortStyle,
    NSDateIntervalFormatterMediumStyle,
    NSDateIntervalFormatterLongStyle,
    NSDateIntervalFormatterFullStyle,
};

FOUNDATION_CLASS_EXPORT
@interface NSDateIntervalFormatter : NSFormatter <NSSecureCoding>
- (NSString *)stringFromDate:(NSDate *)start toDate:(NSDate *)end;
- (nullable NSString *)stringFromDateInterval:(NSDateInterval *)interval;

// Both styles start as short. A template such as "yMMMd" takes their place unless it is empty.
@property NSDateIntervalFormatterStyle dateStyle, timeStyle;
@property(null_resettable, copy) NSString *dateTemplate;
@property(null_resettable, copy) NSLocale *locale;
@property(null_resettable, copy) NSCalendar *calendar;
@property(null_resettable, copy) NSTimeZone *timeZone;
@end

NS_ASSUME_NONNULL_END
