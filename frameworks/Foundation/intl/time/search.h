// Finds the next time at which a calendar's fields have given values. The search goes through the days of the
// wall calendar, and the zone's rules then turn each wall time of a matching day into none, one or two times.
#pragma once
#include "intl/time/wall_calendar.h"

// Times here are in seconds from 2001, as an NSDate holds them.
struct fnd_search_result {
    NSTimeInterval time;
    bool is_found;
    bool is_exact;  // False if the time stands in for one that does not exist.
};

// Finds the nearest match after `start`, or before it with NSCalendarSearchBackwards. The calendar must be at
// `start`, and is left at another time.
struct fnd_search_result fnd_search(struct fnd_wall_calendar *calendar, NSTimeInterval start,
                                    NSDateComponents *wanted, NSCalendarOptions options);
