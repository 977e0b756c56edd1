#include "cf/conventions.h"
#include "cf/kept.h"
#include "cf/type_id.h"
#include <Foundation/Foundation.h>

CFTypeID CFTimeZoneGetTypeID(void) { return FND_TYPE_ID_TIME_ZONE; }

CFTimeZoneRef CFTimeZoneCopySystem(void) { return FND_CF_OWNED(NSTimeZone.systemTimeZone); }

void CFTimeZoneResetSystem(void) {
    @autoreleasepool {
        [NSTimeZone resetSystemTimeZone];
    }
}

CFTimeZoneRef CFTimeZoneCopyDefault(void) { return FND_CF_OWNED(NSTimeZone.defaultTimeZone); }

void CFTimeZoneSetDefault(CFTimeZoneRef zone) {
    @autoreleasepool {
        NSTimeZone.defaultTimeZone = (NSTimeZone *)zone;
    }
}

CFArrayRef CFTimeZoneCopyKnownNames(void) { return FND_CF_OWNED(NSTimeZone.knownTimeZoneNames); }

CFDictionaryRef CFTimeZoneCopyAbbreviationDictionary(void) {
    return FND_CF_OWNED(NSTimeZone.abbreviationDictionary);
}

CFTimeZoneRef CFTimeZoneCreateWithName(CFAllocatorRef allocator, CFStringRef name,
                                       Boolean triesAbbreviations) {
    return FND_CF_OWNED([NSTimeZone timeZoneWithName:(NSString *)name]);
}

CFTimeZoneRef CFTimeZoneCreateWithTimeIntervalFromGMT(CFAllocatorRef allocator, CFTimeInterval offset) {
    return fabs(offset) < INT32_MAX ? FND_CF_OWNED([NSTimeZone timeZoneForSecondsFromGMT:(NSInteger)offset])
                                    : NULL;
}

CFStringRef CFTimeZoneGetName(CFTimeZoneRef zone) { return FND_CF_KEPT([(NSTimeZone *)zone name]); }

CFTimeInterval CFTimeZoneGetSecondsFromGMT(CFTimeZoneRef zone, CFAbsoluteTime time) {
    @autoreleasepool {
        return (CFTimeInterval)
            [(NSTimeZone *)zone secondsFromGMTForDate:[NSDate dateWithTimeIntervalSinceReferenceDate:time]];
    }
}

CFStringRef CFTimeZoneCopyAbbreviation(CFTimeZoneRef zone, CFAbsoluteTime time) {
    return FND_CF_OWNED(
        [(NSTimeZone *)zone abbreviationForDate:[NSDate dateWithTimeIntervalSinceReferenceDate:time]]);
}

Boolean CFTimeZoneIsDaylightSavingTime(CFTimeZoneRef zone, CFAbsoluteTime time) {
    @autoreleasepool {
        return [(NSTimeZone *)zone
            isDaylightSavingTimeForDate:[NSDate dateWithTimeIntervalSinceReferenceDate:time]];
    }
}

CFTimeInterval CFTimeZoneGetDaylightSavingTimeOffset(CFTimeZoneRef zone, CFAbsoluteTime time) {
    @autoreleasepool {
        return [(NSTimeZone *)zone
            daylightSavingTimeOffsetForDate:[NSDate dateWithTimeIntervalSinceReferenceDate:time]];
    }
}

CFAbsoluteTime CFTimeZoneGetNextDaylightSavingTimeTransition(CFTimeZoneRef zone, CFAbsoluteTime time) {
    @autoreleasepool {
        return [[(NSTimeZone *)zone
            nextDaylightSavingTimeTransitionAfterDate:[NSDate dateWithTimeIntervalSinceReferenceDate:time]]
            timeIntervalSinceReferenceDate];
    }
}
