// What locales and formatters need of a calendar.
#pragma once
#include <Foundation/NSCalendar.h>

@interface NSCalendar ()
// Returns a new calendar that has this locale, and is of the kind that the locale uses.
+ (NSCalendar *)_calendarOfLocale:(NSLocale *)locale;
@end
