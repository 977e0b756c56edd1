// Both the end and the duration are stored, because rounding keeps either from being computed from the other.
#include "core/coding/coding.h"
#include "core/support/misuse.h"

@implementation NSDateInterval
FND_SECURE_CODING_METHODS

static id initialize(struct fnd_call call, NSDateInterval *self, NSDate *start, NSDate *end,
                     NSTimeInterval duration) {
    if (!start || !end) fnd_misuse(call, NSInvalidArgumentException, @"nil date");
    if (!(duration >= 0))
        fnd_misuse(call, NSGenericException, @"Start date cannot be later in time than end date!");
    self->_startDate = [start copy];
    self->_endDate = [end copy];
    self->_duration = duration;
    return self;
}

- (instancetype)init {
    return [self initWithStartDate:[NSDate date] duration:0];
}

- (instancetype)initWithStartDate:(NSDate *)start duration:(NSTimeInterval)duration {
    self = [super init];
    return initialize(FND_CALL, self, start, [start dateByAddingTimeInterval:duration], duration);
}

- (instancetype)initWithStartDate:(NSDate *)start endDate:(NSDate *)end {
    self = [super init];
    return initialize(FND_CALL, self, start, end,
                      end.timeIntervalSinceReferenceDate - start.timeIntervalSinceReferenceDate);
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSDate *start = fnd_coding_part(coder, [NSDate class], @"NS.startDate"),
           *end = fnd_coding_part(coder, [NSDate class], @"NS.endDate");
    NSTimeInterval elapsed = end.timeIntervalSinceReferenceDate - start.timeIntervalSinceReferenceDate;
    if (!start || !end || !(elapsed >= 0)) {
        fnd_coding_fail(coder, @"The archive's NSDateInterval has no start, or no end after it");
        return nil;
    }
    NSTimeInterval duration = [coder decodeDoubleForKey:@"NS.duration"];
    self = [super init];
    bool is_consistent = duration >= 0 && [[start dateByAddingTimeInterval:duration] isEqual:end];
    return initialize(FND_CALL, self, start, end, is_consistent ? duration : elapsed);
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodePart:self.startDate forKey:@"NS.startDate"];
    [coder _encodePart:self.endDate forKey:@"NS.endDate"];
    [coder encodeDouble:self.duration forKey:@"NS.duration"];
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (NSComparisonResult)compare:(NSDateInterval *)other {
    return [self.startDate compare:other.startDate] ?: [self.endDate compare:other.endDate];
}

- (BOOL)isEqualToDateInterval:(NSDateInterval *)other {
    return other && [self compare:other] == NSOrderedSame;
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSDateInterval class]] && [self isEqualToDateInterval:other];
}

- (NSUInteger)hash {
    return self.startDate.hash * 31 + self.endDate.hash;
}

- (BOOL)containsDate:(NSDate *)date {
    return date && [self.startDate compare:date] != NSOrderedDescending &&
           [self.endDate compare:date] != NSOrderedAscending;
}

- (BOOL)intersectsDateInterval:(NSDateInterval *)other {
    return [self containsDate:other.startDate] || [other containsDate:self.startDate];
}

- (NSDateInterval *)intersectionWithDateInterval:(NSDateInterval *)other {
    if (![self intersectsDateInterval:other]) return nil;
    return [[NSDateInterval alloc] initWithStartDate:[self.startDate laterDate:other.startDate]
                                             endDate:[self.endDate earlierDate:other.endDate]];
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@ (Start Date) %@ + (Duration) %f seconds = (End Date) %@",
                                      super.description, self.startDate, self.duration, self.endDate];
}

@end
