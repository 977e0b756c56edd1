// The units of a calendar, which old code gives to NSCalendar. There is no CFCalendarRef.
#pragma once
#include <CoreFoundation/CFBase.h>

typedef CF_OPTIONS(CFOptionFlags, CFCalendarUnit) {
    kCFCalendarUnitEra = 1UL << 1,
    kCFCalendarUnitYear = 1UL << 2,
    kCFCalendarUnitMonth = 1UL << 3,
    kCFCalendarUnitDay = 1UL << 4,
    kCFCalendarUnitHour = 1UL << 5,
    kCFCalendarUnitMinute = 1UL << 6,
    kCFCalendarUnitSecond = 1UL << 7,
    kCFCalendarUnitWeek = 1UL << 8,
    kCFCalendarUnitWeekday = 1UL << 9,
    kCFCalendarUnitWeekdayOrdinal = 1UL << 10,
    kCFCalendarUnitQuarter = 1UL << 11,
    kCFCalendarUnitWeekOfMonth = 1UL << 12,
    kCFCalendarUnitWeekOfYear = 1UL << 13,
    kCFCalendarUnitYearForWeekOfYear = 1UL << 14,
};
