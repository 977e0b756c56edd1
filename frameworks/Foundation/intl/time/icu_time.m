#include "intl/time/icu_time.h"
#include "core/support/memory.h"
#include <Foundation/NSCalendar.h>

NSString *fnd_icu_zone_with_offset(int32_t offset) {
    if (offset == 0) return @"GMT";
    int32_t size = abs(offset);
    NSString *name =
        [NSString stringWithFormat:@"GMT%c%02d:%02d", offset < 0 ? '-' : '+', size / 3600, size / 60 % 60];
    return size % 60 ? [name stringByAppendingFormat:@":%02d", size % 60] : name;
}

struct fnd_icu_calendar fnd_icu_calendar_open(NSString *zone, NSString *locale_identifier) {
    FND_ICU_BORROW(name, zone);
    UErrorCode status = U_ZERO_ERROR;
    UCalendar *handle = ucal_open(name, name_length, [locale_identifier UTF8String], UCAL_DEFAULT, &status);
    if (!handle)
        fnd_raise(NSInvalidArgumentException, @"No calendar can be made for the locale '%@': %s",
                  locale_identifier, u_errorName(status));
    return (struct fnd_icu_calendar){handle, status};
}

struct fnd_icu_calendar fnd_icu_calendar_copy(const UCalendar *original) {
    UErrorCode status = U_ZERO_ERROR;
    UCalendar *handle = ucal_clone(original, &status);
    if (!handle) fnd_memory_refuse(sizeof handle);
    return (struct fnd_icu_calendar){handle, status};
}

void fnd_icu_calendar_set_zone(struct fnd_icu_calendar *calendar, NSString *zone) {
    FND_ICU_BORROW(name, zone);
    ucal_setTimeZone(calendar->handle, name, name_length, &calendar->status);
}

NSString *fnd_icu_calendar_zone(const struct fnd_icu_calendar *calendar) {
    return fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        return ucal_getTimeZoneID(calendar->handle, buffer, capacity, status);
    });
}

// On a Mac the ISO 8601 calendar is the Gregorian one with other weeks. Newer versions of ICU give it
// patterns of its own, and no names for its months.
NSString *fnd_icu_calendar_locale(NSString *locale_identifier, NSString *calendar_identifier) {
    bool is_iso = [calendar_identifier isEqual:NSCalendarIdentifierISO8601];
    return fnd_icu_locale_with_keyword(locale_identifier, @"calendar",
                                       is_iso ? NSCalendarIdentifierGregorian : calendar_identifier);
}
