// An object of each of Foundation's classes that can be archived securely and compared. version1.archive
// holds these, so an object may be added at the end but never changed.
#pragma once
#import <Foundation/Foundation.h>

static inline NSArray *every_class(void) {
    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(5, 1UL << 40)];
    [indexes addIndex:1];
    NSError *cause = [NSError errorWithDomain:NSPOSIXErrorDomain code:2 userInfo:nil];
    return @[
        @"é😀",
        @"$null",
        [@"mutable" mutableCopy],
        @(UINT64_MAX),
        @(INT64_MIN),
        @0.1,
        @YES,
        [NSDecimalNumber decimalNumberWithString:@"-1234567890.12345678901234567891"],
        [NSValue valueWithRange:NSMakeRange(1, 2)],
        [NSValue valueWithRect:NSMakeRect(1, 2, 3, 0.1)],
        [NSNull null],
        [NSData dataWithBytes:"\0\1" length:2],
        [NSMutableData dataWithLength:3],
        @[ @1, @"a" ],
        [@[] mutableCopy],
        @{@1 : @"a",
          @"b" : @2},
        [@{} mutableCopy],
        [NSSet setWithObjects:@1, @"a", nil],
        [NSMutableSet setWithObject:@2],
        [[NSCountedSet alloc] initWithArray:@[ @1, @1, @2 ]],
        [indexes copy],
        indexes,
        [NSError errorWithDomain:@"Domain" code:-1 userInfo:@{
            NSUnderlyingErrorKey : cause,
            @"list" : @[ @1 ]
        }],
        [NSDate dateWithTimeIntervalSinceReferenceDate:0.25],
        NSDate.distantFuture,
        [NSLocale localeWithLocaleIdentifier:@"fr_CA"],
        [NSTimeZone timeZoneWithName:@"Asia/Tokyo"],
        [NSURL URLWithString:@"../b?c" relativeToURL:[NSURL URLWithString:@"scheme://host/a/"]],
    ];
}
