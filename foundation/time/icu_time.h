// Between Foundation's dates and zones and ICU's.
#pragma once
#include "locale/icu.h"
#include <Foundation/NSDate.h>
#include <math.h>
#include <unicode/ucal.h>

// ICU counts milliseconds from 1970. Rounding keeps 0.123 s, which a double holds inexactly, from showing as
// .122.
static inline UDate fnd_icu_time(NSDate *date) { return floor([date timeIntervalSince1970] * 1000 + 0.5); }

static inline NSDate *fnd_icu_date(UDate time) { return [NSDate dateWithTimeIntervalSince1970:time / 1000]; }

// ICU's calendars reach some five million years each way. False for NaN.
static inline bool fnd_icu_time_is_valid(UDate time) { return fabs(time) < 1.8e17; }

// One of ICU's calendars. After a failure, which `status` keeps, ICU's functions do nothing.
struct fnd_icu_calendar {
    UCalendar *handle;
    UErrorCode status;
};

@class NSTimeZone;
struct fnd_icu_calendar fnd_icu_calendar_open(NSTimeZone *zone, NSString *locale_identifier);
static inline void fnd_icu_calendar_close(struct fnd_icu_calendar *calendar) { ucal_close(calendar->handle); }
#define FND_ICU_CALENDAR __attribute__((cleanup(fnd_icu_calendar_close))) struct fnd_icu_calendar

static inline void fnd_icu_calendar_move(struct fnd_icu_calendar *calendar, UDate time) {
    if (!fnd_icu_time_is_valid(time)) calendar->status = U_ILLEGAL_ARGUMENT_ERROR;
    ucal_setMillis(calendar->handle, time, &calendar->status);
}

static inline int32_t fnd_icu_calendar_get(struct fnd_icu_calendar *calendar, UCalendarDateFields field) {
    return ucal_get(calendar->handle, field, &calendar->status);
}
