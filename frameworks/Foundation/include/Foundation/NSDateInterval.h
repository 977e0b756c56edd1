// The time between two dates, with both ends included.
#pragma once
#include <Foundation/NSDate.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_CLASS_EXPORT
@interface NSDateInterval : NSObject <NSCopying, NSSecureCoding>
// An end before the start raises NSGenericException. -init gives an empty interval at the current time.
- (instancetype)initWithStartDate:(NSDate *)start duration:(NSTimeInterval)duration;
- (instancetype)initWithStartDate:(NSDate *)start endDate:(NSDate *)end;
@property(readonly, copy) NSDate *startDate, *endDate;
@property(readonly) NSTimeInterval duration;

// Intervals are ordered by their starts, and then by their durations.
- (NSComparisonResult)compare:(NSDateInterval *)other;
- (BOOL)isEqualToDateInterval:(NSDateInterval *)other;
- (BOOL)containsDate:(NSDate *)date;
- (BOOL)intersectsDateInterval:(NSDateInterval *)other;
- (nullable NSDateInterval *)intersectionWithDateInterval:(NSDateInterval *)other;
@end

NS_ASSUME_NONNULL_END
