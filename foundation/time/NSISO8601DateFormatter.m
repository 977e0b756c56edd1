// The options choose a pattern for an NSDateFormatter.
#include <Foundation/Foundation.h>

static NSString *date_pattern(NSISO8601DateFormatOptions options) {
    bool has_week = options & NSISO8601DateFormatWithWeekOfYear,
         has_month = options & NSISO8601DateFormatWithMonth;
    NSMutableArray *fields = [NSMutableArray array];
    if (options & NSISO8601DateFormatWithYear) [fields addObject:has_week ? @"YYYY" : @"yyyy"];
    if (has_month) [fields addObject:@"MM"];
    if (has_week) [fields addObject:@"'W'ww"];
    if (options & NSISO8601DateFormatWithDay)
        [fields addObject:has_week ? @"ee" : has_month ? @"dd" : @"DDD"];
    return
        [fields componentsJoinedByString:options & NSISO8601DateFormatWithDashSeparatorInDate ? @"-" : @""];
}

static NSString *pattern(NSISO8601DateFormatOptions options) {
    NSMutableString *pattern = [NSMutableString stringWithString:date_pattern(options)];
    if (options & NSISO8601DateFormatWithTime) {
        if ([pattern length] > 0)
            [pattern appendString:options & NSISO8601DateFormatWithSpaceBetweenDateAndTime ? @" " : @"'T'"];
        [pattern
            appendString:options & NSISO8601DateFormatWithColonSeparatorInTime ? @"HH:mm:ss" : @"HHmmss"];
        if (options & NSISO8601DateFormatWithFractionalSeconds) [pattern appendString:@".SSS"];
    }
    if (options & NSISO8601DateFormatWithTimeZone)
        [pattern appendString:options & NSISO8601DateFormatWithColonSeparatorInTimeZone ? @"XXXXX" : @"XXXX"];
    return pattern;
}

@implementation NSISO8601DateFormatter {
    NSDateFormatter *_formatter;
    _Atomic NSISO8601DateFormatOptions _options;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _formatter = [NSDateFormatter new];
    // This calendar's weeks start on Monday, and its first has four days or more.
    [_formatter setLocale:[NSLocale localeWithLocaleIdentifier:@"en_US_POSIX@calendar=iso8601"]];
    [self setTimeZone:nil];
    [self setFormatOptions:NSISO8601DateFormatWithInternetDateTime];
    return self;
}

- (void)dealloc {
    [_formatter release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    NSISO8601DateFormatter *copy = [super copyWithZone:zone];
    [copy setTimeZone:[self timeZone]];
    [copy setFormatOptions:[self formatOptions]];
    return copy;
}

- (NSTimeZone *)timeZone {
    return [_formatter timeZone];
}

- (void)setTimeZone:(NSTimeZone *)zone {
    [_formatter setTimeZone:zone ? zone : [NSTimeZone timeZoneForSecondsFromGMT:0]];
}

- (NSISO8601DateFormatOptions)formatOptions {
    return _options;
}

- (void)setFormatOptions:(NSISO8601DateFormatOptions)options {
    _options = options;
    [_formatter setDateFormat:pattern(options)];
}

- (NSString *)stringFromDate:(NSDate *)date {
    return [_formatter stringFromDate:date];
}

- (NSDate *)dateFromString:(NSString *)string {
    return [_formatter dateFromString:string];
}

- (NSString *)stringForObjectValue:(id)object {
    return [_formatter stringForObjectValue:object];
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
      errorDescription:(out NSString **)description {
    return [_formatter getObjectValue:object forString:string errorDescription:description];
}

+ (NSString *)stringFromDate:(NSDate *)date
                    timeZone:(NSTimeZone *)timeZone
               formatOptions:(NSISO8601DateFormatOptions)options {
    NSISO8601DateFormatter *formatter = [[self new] autorelease];
    [formatter setTimeZone:timeZone];
    [formatter setFormatOptions:options];
    return [formatter stringFromDate:date];
}

@end
