#include "time/icu_time.h"
#include <Foundation/NSTimeZone.h>

struct fnd_icu_calendar fnd_icu_calendar_open(NSTimeZone *zone, NSString *locale_identifier) {
    FND_ICU_BORROW(name, [zone name]);
    UErrorCode status = U_ZERO_ERROR;
    UCalendar *handle = ucal_open(name, name_length, [locale_identifier UTF8String], UCAL_DEFAULT, &status);
    if (!handle)
        fnd_raise(NSInvalidArgumentException, @"No calendar can be made for the locale '%@': %s",
                  locale_identifier, u_errorName(status));
    return (struct fnd_icu_calendar){handle, status};
}
