// An object of each of Foundation's classes that can be archived securely and compared. The stored archives
// hold these, so an object may be added at the end but never changed.
#pragma once
#import <Foundation/Foundation.h>

static inline NSArray *every_class(void) {
    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(5, 1UL << 40)];
    [indexes addIndex:1];
    NSError *cause = [NSError errorWithDomain:NSPOSIXErrorDomain code:2 userInfo:nil];
    NSMapTable *map = [NSMapTable mapTableWithKeyOptions:NSMapTableCopyIn
                                            valueOptions:NSMapTableStrongMemory];
    [map setObject:@1 forKey:@"a"];
    NSHashTable *table = [NSHashTable hashTableWithOptions:NSHashTableStrongMemory];
    [table addObject:@"a"];
    NSPointerArray *pointers = [NSPointerArray strongObjectsPointerArray];
    pointers.count = 1;
    [pointers addPointer:@"a"];
    NSDateComponents *components = [NSDateComponents new];
    components.year = 2001;
    components.calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierISO8601];
    components.calendar.timeZone = [NSTimeZone timeZoneForSecondsFromGMT:3600];
    NSMutableAttributedString *marked = [[NSMutableAttributedString alloc] initWithString:@"marked"];
    [marked addAttribute:@"weight" value:@2 range:NSMakeRange(1, 2)];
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
        [NSOrderedSet orderedSetWithObjects:@2, @1, nil],
        [NSMutableOrderedSet orderedSet],
        [NSIndexPath indexPathWithIndexes:(NSUInteger[]){3, 1} length:2],
        [NSSortDescriptor sortDescriptorWithKey:@"length" ascending:NO],
        map,
        table,
        pointers,
        components,
        components.calendar,
        marked,
        [marked copy],
        [[NSUUID alloc] initWithUUIDString:@"E621E1F8-C36C-495A-93FC-0C247A3E6E5F"],
        [NSCharacterSet characterSetWithCharactersInString:@"aé"],
        [NSRegularExpression regularExpressionWithPattern:@"a+" options:NSRegularExpressionCaseInsensitive
                                                    error:NULL],
        [NSURLQueryItem queryItemWithName:@"a" value:@"b"],
        [NSPredicate predicateWithFormat:@"ANY a.b BEGINSWITH[c] $v OR NOT SELF IN {1, nil}"],
        [NSTextCheckingResult
            regularExpressionCheckingResultWithRanges:&(NSRange){1, 2}
                                                count:1
                                    regularExpression:[NSRegularExpression
                                                          regularExpressionWithPattern:@"a"
                                                                               options:0
                                                                                 error:NULL]],
        [NSValue value:(int[]){1, 2} withObjCType:"[2i]"],
        [NSURLRequest requestWithURL:[NSURL URLWithString:@"scheme://host/"]],
    ];
}
