// Conversions between Foundation's dates and ICU's. ICU never decides an offset from GMT: see zone_rules.h.
#pragma once
#include "core/locale/icu.h"
#include <Foundation/NSDate.h>
#include <math.h>
#include <unicode/ucal.h>

// ICU's calendars reach some five million years each way from 1970. This limit is within that range.
#define FND_MAX_SECONDS INT64_C(180000000000000)

// Stores the seconds since 1970, rounded down. Returns false for nil, NaN and a date that is out of range.
static inline bool fnd_whole_seconds(NSDate *date, int64_t *time) {
    double seconds = floor([date timeIntervalSinceReferenceDate]) + NSTimeIntervalSince1970;
    bool is_valid = date && fabs(seconds) < FND_MAX_SECONDS;
    *time = is_valid ? (int64_t)seconds : 0;
    return is_valid;
}

// ICU counts milliseconds from 1970. Rounding keeps 0.123 s, which a double holds inexactly, from showing as
// .122.
static inline UDate fnd_icu_time(NSDate *date) { return floor([date timeIntervalSince1970] * 1000 + 0.5); }

// Returns false for a time that is out of range or NaN.
static inline bool fnd_icu_time_is_valid(UDate time) { return fabs(time) < FND_MAX_SECONDS * 1000.0; }

static inline int64_t fnd_icu_seconds(UDate time) { return (int64_t)floor(time / 1000); }

// ICU's name for a fixed offset, such as "GMT" or "GMT+05:30".
NSString *fnd_icu_zone_with_offset(int32_t offset);

// One of ICU's calendars. After a failure, which `status` keeps, ICU's functions do nothing.
struct fnd_icu_calendar {
    UCalendar *handle;
    UErrorCode status;
};

struct fnd_icu_calendar fnd_icu_calendar_open(NSString *zone, NSString *locale_identifier);
struct fnd_icu_calendar fnd_icu_calendar_copy(const UCalendar *original);
static inline void fnd_icu_calendar_close(struct fnd_icu_calendar *calendar) { ucal_close(calendar->handle); }
#define FND_ICU_CALENDAR __attribute__((cleanup(fnd_icu_calendar_close))) struct fnd_icu_calendar

// A zone that ICU does not know is GMT, under the name UCAL_UNKNOWN_ZONE_ID.
void fnd_icu_calendar_set_zone(struct fnd_icu_calendar *calendar, NSString *zone);
NSString *fnd_icu_calendar_zone(const struct fnd_icu_calendar *calendar);

static inline void fnd_icu_calendar_move(struct fnd_icu_calendar *calendar, UDate time) {
    if (!fnd_icu_time_is_valid(time)) calendar->status = U_ILLEGAL_ARGUMENT_ERROR;
    ucal_setMillis(calendar->handle, time, &calendar->status);
}

static inline int32_t fnd_icu_calendar_get(struct fnd_icu_calendar *calendar, UCalendarDateFields field) {
    return ucal_get(calendar->handle, field, &calendar->status);
}

// The locale in which ICU gives the names and the patterns of a kind of calendar.
NSString *fnd_icu_calendar_locale(NSString *locale_identifier, NSString *calendar_identifier);
