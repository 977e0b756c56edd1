// Writes lengths of time, such as "1 hr, 5 min". Threads may share a formatter.
#pragma once
#include <Foundation/NSCalendar.h>
#include <Foundation/NSFormatter.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSDateComponentsFormatterUnitsStyle) {
    NSDateComponentsFormatterUnitsStylePositional,   // 1:05:00
    NSDateComponentsFormatterUnitsStyleAbbreviated,  // 1h 5m
    NSDateComponentsFormatterUnitsStyleShort,        // 1 hr, 5 min
    NSDateComponentsFormatterUnitsStyleFull,         // 1 hour, 5 minutes
    NSDateComponentsFormatterUnitsStyleSpellOut,     // one hour, five minutes
    NSDateComponentsFormatterUnitsStyleBrief,        // 1hr 5min
};

// By default, the positional style drops leading zeros, and the other styles drop all zeros.
typedef NS_OPTIONS(NSUInteger, NSDateComponentsFormatterZeroFormattingBehavior) {
    NSDateComponentsFormatterZeroFormattingBehaviorNone = 0,
    NSDateComponentsFormatterZeroFormattingBehaviorDefault = 1 << 0,
    NSDateComponentsFormatterZeroFormattingBehaviorDropLeading = 1 << 1,
    NSDateComponentsFormatterZeroFormattingBehaviorDropMiddle = 1 << 2,
    NSDateComponentsFormatterZeroFormattingBehaviorDropTrailing = 1 << 3,
    NSDateComponentsFormatterZeroFormattingBehaviorDropAll = 7 << 1,
    NSDateComponentsFormatterZeroFormattingBehaviorPad = 1 << 16,  // 01:05
};

FOUNDATION_CLASS_EXPORT
@interface NSDateComponentsFormatter : NSFormatter <NSSecureCoding>
- (nullable NSString *)stringFromDateComponents:(NSDateComponents *)components;
- (nullable NSString *)stringFromDate:(NSDate *)start toDate:(NSDate *)end;
// An interval that is not finite raises NSInternalInconsistencyException.
- (nullable NSString *)stringFromTimeInterval:(NSTimeInterval)interval;
+ (nullable NSString *)localizedStringFromDateComponents:(NSDateComponents *)components
                                              unitsStyle:(NSDateComponentsFormatterUnitsStyle)style;

@property NSDateComponentsFormatterUnitsStyle unitsStyle;
// Any of the year, month, week of the month, day, hour, minute and second. Another unit raises
// NSInvalidArgumentException. 0 allows them all or, for components, those that are set.
@property NSCalendarUnit allowedUnits;
@property NSDateComponentsFormatterZeroFormattingBehavior zeroFormattingBehavior;
// The text is in the calendar's locale.
@property(nullable, copy) NSCalendar *calendar;
// Intervals and components are counted from this date or, if it is nil, from the start of 2001 in GMT.
@property(nullable, copy) NSDate *referenceDate;
// The last unit is rounded if there would be more than this many. 0 means no limit.
@property NSInteger maximumUnitCount;
// Whether to write "1.5h" if minutes are not allowed.
@property BOOL allowsFractionalUnits;
// Whether to write "63s" for "1m 3s".
@property BOOL collapsesLargestUnit;
// These add the English words "About" and "remaining".
@property BOOL includesApproximationPhrase, includesTimeRemainingPhrase;
@property NSFormattingContext formattingContext;
@end

NS_ASSUME_NONNULL_END
