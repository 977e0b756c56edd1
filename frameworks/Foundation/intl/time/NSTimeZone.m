// A time zone is a name and its rules. Neither changes, so threads may share a zone.
#include "System/lock/lock.h"
#include "intl/time/NSTimeZone+Private.h"
#include "intl/time/icu_time.h"
#include "intl/time/tzdata.h"
#include "intl/time/zone_names.h"
#include <Foundation/Foundation.h>

static struct isa_lock zones_lock;

// @synchronized on the NSTimeZone class guards these two variables.
static NSTimeZone *system_zone ISA_GUARDED_BY(zones_lock);
static NSTimeZone *default_zone ISA_GUARDED_BY(zones_lock);

enum { MAX_OFFSET = 18 * 3600, MAX_NAME_LENGTH = 128 };

@interface __NSLocalTimeZone : NSTimeZone
@end

// Returns ICU's canonical name for the zone, which for an offset is like "GMT+05:30". Returns nil if ICU does
// not know the zone.
static NSString *canonical_name(NSString *name, UBool *is_named) {
    FND_ICU_BORROW(units, name);
    NSString *canonical = fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        return ucal_getCanonicalTimeZoneID(units, units_length, buffer, capacity, is_named, status);
    });
    return [canonical isEqual:@UCAL_UNKNOWN_ZONE_ID] ? nil : canonical;
}

static NSInteger offset_in_canonical_name(NSString *name) {
    char sign = '+';
    int hours = 0, minutes = 0, seconds = 0;
    sscanf([name UTF8String], "GMT%c%2d:%2d:%2d", &sign, &hours, &minutes, &seconds);
    return (sign == '-' ? -1 : 1) * (hours * 3600 + minutes * 60 + seconds);
}

@implementation NSTimeZone {
    NSString *_name;
    struct fnd_zone_rules *_rules;
}

// Takes ownership of the rules. If they are NULL, it releases the zone and returns nil.
static id initialize(NSTimeZone *self, NSString *name, struct fnd_zone_rules *rules) {
    self->_name = [name copy];
    self->_rules = rules;
    if (rules) return self;
    [self release];
    return nil;
}

// As on a Mac, UTC is called GMT, and an offset has no colon.
static id initialize_with_offset(NSTimeZone *self, NSInteger offset) {
    NSString *name = [fnd_icu_zone_with_offset((int32_t)offset) stringByReplacingOccurrencesOfString:@":"
                                                                                          withString:@""];
    return initialize(self, name, fnd_zone_rules_with_offset((int32_t)offset));
}

// ICU parses the various ways to write an offset. It also knows old names, such as "US/Pacific", which some
// systems leave out.
static id initialize_with_name(NSTimeZone *self, NSString *name, bool may_be_rule) {
    if (!name || [name length] > MAX_NAME_LENGTH) return initialize(self, nil, NULL);
    if ([name isEqual:@"GMT"] || [name isEqual:@"UTC"]) return initialize_with_offset(self, 0);
    struct fnd_zone_rules *rules = fnd_tzdata_read_zone(name);
    if (rules) return initialize(self, name, rules);
    UBool is_named = false;
    NSString *canonical = canonical_name(name, &is_named);
    if (canonical && !is_named) return initialize_with_offset(self, offset_in_canonical_name(canonical));
    if (canonical) rules = fnd_tzdata_read_zone(canonical);
    // The name of a zone that came from TZ can be a POSIX rule. So can the last part of an ICU name such as
    // "SystemV/EST5".
    NSString *rule = [name stringByReplacingOccurrencesOfString:@"SystemV/" withString:@""];
    if (!rules && may_be_rule) rules = fnd_zone_rules_from_posix([rule UTF8String] ?: "");
    return initialize(self, name, rules);
}

// This reads TZ as the C library does: as a file, then as a rule, and otherwise as GMT.
static NSTimeZone *create_system_zone(void) {
    const char *setting = secure_getenv("TZ") ?: "/etc/localtime";
    setting += *setting == ':';
    NSString *name = fnd_string_from_name(setting);
    struct fnd_zone_rules *rules =
        *setting == '/' ? fnd_tzdata_read_file(setting) : fnd_tzdata_read_zone(name);
    if (rules && *setting == '/') name = fnd_tzdata_name_of_file(setting) ?: name;
    bool is_named = rules && ![name hasPrefix:@"/"] && ![name isEqual:@"UTC"];
    if (!rules) rules = fnd_zone_rules_from_posix(setting) ?: fnd_zone_rules_with_offset(0);
    if (is_named || rules->has_yearly_rule || rules->count > 1)
        return initialize([NSTimeZone alloc], name, rules);
    int32_t offset = rules->periods[0].offset;
    free(rules);
    return initialize_with_offset([NSTimeZone alloc], offset);
}

+ (instancetype)timeZoneWithName:(NSString *)name {
    return [[[self alloc] initWithName:name] autorelease];
}

- (instancetype)init {
    return [self initWithName:@"GMT"];
}

- (instancetype)initWithName:(NSString *)name {
    if (name) name = [NSTimeZone abbreviationDictionary][name] ?: name;
    return (self = [super init]) ? initialize_with_name(self, name, false) : nil;
}

- (instancetype)_initWithStoredName:(NSString *)name {
    return (self = [super init]) ? initialize_with_name(self, name, true) : nil;
}

- (void)dealloc {
    [_name release];
    free(_rules);
    [super dealloc];
}

// A subclass can stand for another zone by giving that zone's name.
- (const struct fnd_zone_rules *)_rules {
    NSString *name = [self name];
    if (_rules && (name == _name || [name isEqual:_name])) return _rules;
    return [[NSTimeZone timeZoneWithName:name] ?: [NSTimeZone timeZoneWithName:@"GMT"] _rules];
}

+ (instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation {
    if (!abbreviation) return nil;
    if ([abbreviation hasPrefix:@"GMT"] || [abbreviation hasPrefix:@"UTC"])
        return [self timeZoneWithName:[@"GMT" stringByAppendingString:[abbreviation substringFromIndex:3]]];
    return [self timeZoneWithName:[self abbreviationDictionary][abbreviation]];
}

+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds {
    if (seconds < -MAX_OFFSET || seconds > MAX_OFFSET) return nil;
    NSInteger minutes = (seconds + (seconds < 0 ? -30 : 30)) / 60;
    return [self timeZoneWithName:fnd_icu_zone_with_offset((int32_t)minutes * 60)];
}

+ (NSTimeZone *)systemTimeZone {
    ISA_HOLD(&zones_lock);
    if (!system_zone) system_zone = create_system_zone();
    return [[system_zone retain] autorelease];
}

NSString *const NSSystemTimeZoneDidChangeNotification = @"kCFTimeZoneSystemTimeZoneDidChangeNotification";

static NSTimeZone *forget_system_zone(void) {
    ISA_HOLD(&zones_lock);
    NSTimeZone *old = [system_zone autorelease];
    system_zone = nil;
    return old;
}

+ (void)resetSystemTimeZone {
    NSTimeZone *old = forget_system_zone();
    if (old && ![old isEqual:[create_system_zone() autorelease]])
        [[NSNotificationCenter defaultCenter] postNotificationName:NSSystemTimeZoneDidChangeNotification
                                                            object:old];
}

static NSTimeZone *chosen_zone(void) {
    ISA_HOLD(&zones_lock);
    return [[default_zone retain] autorelease];
}

+ (NSTimeZone *)defaultTimeZone {
    return chosen_zone() ?: [self systemTimeZone];
}

+ (void)setDefaultTimeZone:(NSTimeZone *)zone {
    if ([zone isKindOfClass:[__NSLocalTimeZone class]]) return;  // It would refer to itself.
    NSTimeZone *copy = [zone copy];
    ISA_HOLD(&zones_lock);
    [default_zone autorelease];
    default_zone = copy;
}

+ (NSTimeZone *)localTimeZone {
    static NSTimeZone *local;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        local = [__NSLocalTimeZone new];
    });
    return local;
}

+ (NSArray *)knownTimeZoneNames {
    return [[fnd_tzdata_names() arrayByAddingObject:@"GMT"] sortedArrayUsingSelector:@selector(compare:)];
}

+ (NSDictionary *)abbreviationDictionary {
    static NSDictionary *names;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        // clang-format off
        names = [@{
            @"ADT": @"America/Halifax", @"AKDT": @"America/Juneau", @"AKST": @"America/Juneau",
            @"ART": @"America/Argentina/Buenos_Aires", @"AST": @"America/Halifax", @"BDT": @"Asia/Dhaka",
            @"BRST": @"America/Sao_Paulo", @"BRT": @"America/Sao_Paulo", @"BST": @"Europe/London",
            @"CAT": @"Africa/Harare", @"CDT": @"America/Chicago", @"CEST": @"Europe/Paris",
            @"CET": @"Europe/Paris", @"CLST": @"America/Santiago", @"CLT": @"America/Santiago",
            @"COT": @"America/Bogota", @"CST": @"America/Chicago", @"EAT": @"Africa/Addis_Ababa",
            @"EDT": @"America/New_York", @"EEST": @"Europe/Athens", @"EET": @"Europe/Athens",
            @"EST": @"America/New_York", @"GMT": @"GMT", @"GST": @"Asia/Dubai", @"HKT": @"Asia/Hong_Kong",
            @"HST": @"Pacific/Honolulu", @"ICT": @"Asia/Bangkok", @"IRST": @"Asia/Tehran",
            @"IST": @"Asia/Kolkata", @"JST": @"Asia/Tokyo", @"KST": @"Asia/Seoul",
            @"MDT": @"America/Denver", @"MSD": @"Europe/Moscow", @"MSK": @"Europe/Moscow",
            @"MST": @"America/Phoenix", @"NDT": @"America/St_Johns", @"NST": @"America/St_Johns",
            @"NZDT": @"Pacific/Auckland", @"NZST": @"Pacific/Auckland", @"PDT": @"America/Los_Angeles",
            @"PET": @"America/Lima", @"PHT": @"Asia/Manila", @"PKT": @"Asia/Karachi",
            @"PST": @"America/Los_Angeles", @"SGT": @"Asia/Singapore", @"TRT": @"Europe/Istanbul",
            @"UTC": @"UTC", @"WAT": @"Africa/Lagos", @"WEST": @"Europe/Lisbon", @"WET": @"Europe/Lisbon",
            @"WIT": @"Asia/Jakarta",
        } retain];
        // clang-format on
    });
    return names;
}

- (NSString *)name {
    return _name;
}

- (NSString *)localizedName:(NSTimeZoneNameStyle)style locale:(NSLocale *)locale {
    if ((NSUInteger)style > NSTimeZoneNameStyleShortGeneric) return nil;
    NSString *identifier = [locale ? locale : [NSLocale currentLocale] localeIdentifier];
    int64_t now = (int64_t)[[NSDate date] timeIntervalSince1970];
    if (style >= NSTimeZoneNameStyleGeneric)
        return fnd_zone_name_at(self, now, style == NSTimeZoneNameStyleGeneric ? @"vvvv" : @"v", identifier);

    bool is_daylight = style >= NSTimeZoneNameStyleDaylightSaving, is_short = style % 2;
    const struct fnd_zone_rules *rules = [self _rules];
    int64_t times[] = {now, fnd_zone_next_change(rules, now)};
    for (size_t i = 0; i < 2 && times[i] != INT64_MAX; i++)
        if ((fnd_zone_daylight_saving(rules, times[i]) != 0) == is_daylight)
            return fnd_zone_name_at(self, times[i], is_short ? @"z" : @"zzzz", identifier);
    return fnd_zone_unused_name(self, now, is_daylight, is_short, identifier);
}

- (NSInteger)secondsFromGMTForDate:(NSDate *)date {
    int64_t time;
    return fnd_whole_seconds(date, &time) ? fnd_zone_period_at([self _rules], time).offset : 0;
}

- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date {
    int64_t time;
    return fnd_whole_seconds(date, &time) ? fnd_zone_daylight_saving([self _rules], time) : 0;
}

- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date {
    return [self daylightSavingTimeOffsetForDate:date] != 0;
}

- (NSString *)abbreviationForDate:(NSDate *)date {
    int64_t time;
    if (!fnd_whole_seconds(date, &time)) return nil;
    return fnd_zone_name_at(self, time, @"z", [[NSLocale currentLocale] localeIdentifier]);
}

- (NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date {
    int64_t time;
    if (!fnd_whole_seconds(date, &time)) return nil;
    int64_t next = fnd_zone_next_change([self _rules], time);
    return next == INT64_MAX ? nil : [NSDate dateWithTimeIntervalSince1970:(double)next];
}

- (NSInteger)secondsFromGMT {
    return [self secondsFromGMTForDate:[NSDate date]];
}

- (NSString *)abbreviation {
    return [self abbreviationForDate:[NSDate date]];
}

- (BOOL)isDaylightSavingTime {
    return [self isDaylightSavingTimeForDate:[NSDate date]];
}

- (NSTimeInterval)daylightSavingTimeOffset {
    return [self daylightSavingTimeOffsetForDate:[NSDate date]];
}

- (NSDate *)nextDaylightSavingTimeTransition {
    return [self nextDaylightSavingTimeTransitionAfterDate:[NSDate date]];
}

- (BOOL)isEqualToTimeZone:(NSTimeZone *)other {
    return [[self name] isEqual:[other name]];
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSTimeZone class]] && [self isEqualToTimeZone:other];
}

- (NSUInteger)hash {
    return [[self name] hash];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (NSString *)description {
    return
        [NSString stringWithFormat:@"%@ (%@) offset %ld%s", [self name], [self abbreviation],
                                   [self secondsFromGMT], [self isDaylightSavingTime] ? " (Daylight)" : ""];
}

@end

@implementation __NSLocalTimeZone

- (NSString *)name {
    return [[NSTimeZone defaultTimeZone] name];
}

- (const struct fnd_zone_rules *)_rules {
    return [[NSTimeZone defaultTimeZone] _rules];
}

- (Class)classForCoder {
    return [NSTimeZone class];
}

- (NSString *)description {
    return [NSString stringWithFormat:@"Local Time Zone (%@)", [super description]];
}

@end
