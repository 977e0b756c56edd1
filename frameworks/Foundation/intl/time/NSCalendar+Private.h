// What the files of NSCalendar share.
#pragma once
#include "intl/time/wall_calendar.h"

// Opens a wall calendar with the calendar's settings, at the date. If `zone` is nil, the calendar's is used.
struct fnd_wall_calendar fnd_calendar_open_at(NSCalendar *calendar, NSDate *date, NSTimeZone *zone);

// The old NSWeekCalendarUnit is the week of the year.
static inline NSCalendarUnit fnd_calendar_modern_units(NSCalendarUnit units) {
    return units & NSWeekCalendarUnit ? (units & ~NSWeekCalendarUnit) | NSCalendarUnitWeekOfYear : units;
}
