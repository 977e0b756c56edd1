// A named zone from the system's tzdata, or a fixed offset from GMT.
#pragma once
#include <Foundation/NSDate.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSLocale;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSTimeZoneNameStyle) {
    NSTimeZoneNameStyleStandard,
    NSTimeZoneNameStyleShortStandard,
    NSTimeZoneNameStyleDaylightSaving,
    NSTimeZoneNameStyleShortDaylightSaving,
    NSTimeZoneNameStyleGeneric,
    NSTimeZoneNameStyleShortGeneric,
};

// +resetSystemTimeZone posts this if it finds that the zone has changed. The object is the old zone.
FOUNDATION_EXPORT NSString *const NSSystemTimeZoneDidChangeNotification;

FOUNDATION_CLASS_EXPORT
@interface NSTimeZone : NSObject <NSCopying>
// The name is like "Europe/Paris" or "GMT+0530", or is a key of +abbreviationDictionary. An unknown name
// gives nil.
+ (nullable instancetype)timeZoneWithName:(NSString *)name;
- (nullable instancetype)initWithName:(NSString *)name;
// A key of +abbreviationDictionary, or an offset such as "GMT+2".
+ (nullable instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation;
// The offset is rounded to the nearest minute. An offset of more than 18 hours gives nil.
+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds;

// The system's zone comes from TZ or /etc/localtime, and is cached until +resetSystemTimeZone.
@property(class, readonly, copy) NSTimeZone *systemTimeZone;
+ (void)resetSystemTimeZone;
// The default zone is the system's zone, unless the program has set another.
@property(class, null_resettable, copy) NSTimeZone *defaultTimeZone;
// This object always acts as the default zone, even after the default changes.
@property(class, readonly, copy) NSTimeZone *localTimeZone;
@property(class, readonly, copy) NSArray<NSString *> *knownTimeZoneNames;
@property(class, readonly, copy) NSDictionary<NSString *, NSString *> *abbreviationDictionary;

@property(readonly, copy) NSString *name;
- (BOOL)isEqualToTimeZone:(NSTimeZone *)other;
- (nullable NSString *)localizedName:(NSTimeZoneNameStyle)style locale:(nullable NSLocale *)locale;

- (NSInteger)secondsFromGMTForDate:(NSDate *)date;
// Returns the current locale's abbreviation for the zone at that date, such as "PDT". If there is none, it
// returns an offset such as "GMT+2".
- (nullable NSString *)abbreviationForDate:(NSDate *)date;
- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date;
- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date;
- (nullable NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date;

// These properties give the same answers as the methods above, for the current time.
@property(readonly) NSInteger secondsFromGMT;
@property(nullable, readonly, copy) NSString *abbreviation;
@property(readonly, getter=isDaylightSavingTime) BOOL daylightSavingTime;
@property(readonly) NSTimeInterval daylightSavingTimeOffset;
@property(nullable, readonly, copy) NSDate *nextDaylightSavingTimeTransition;
@end

NS_ASSUME_NONNULL_END
