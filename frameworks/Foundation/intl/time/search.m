#include "intl/time/search.h"
#include <dispatch/dispatch.h>

// The rarest dates, such as a Monday that is 29 February, are 40 years apart.
enum { MAX_DAYS_SEARCHED = 100 * 366, MAX_YEAR = 1000000 };

// These units have one value throughout a month, unless an era starts in it.
static const NSCalendarUnit month_units = NSCalendarUnitQuarter | NSCalendarUnitMonth;
static const NSCalendarUnit year_units = NSCalendarUnitEra | NSCalendarUnitYear;
static const NSCalendarUnit week_units = NSCalendarUnitYearForWeekOfYear | NSCalendarUnitWeekOfYear |
                                         NSCalendarUnitWeekOfMonth | NSCalendarUnitWeekdayOrdinal |
                                         NSCalendarUnitWeekday;
static const NSCalendarUnit day_units = year_units | month_units | week_units | NSCalendarUnitDay;
static const NSCalendarUnit time_units =
    NSCalendarUnitHour | NSCalendarUnitMinute | NSCalendarUnitSecond | NSCalendarUnitNanosecond;

struct search {
    struct fnd_wall_calendar *calendar;
    NSCalendarOptions options;
    int direction;  // 1 or -1.
    NSCalendarUnit given;
    NSInteger values[FND_UNIT_COUNT];
    bool is_leap_month;
    NSTimeInterval start, fraction;
    // No wall time on the near side of `first_wall` can match, and none beyond `last_wall` can improve on
    // `best`.
    int64_t first_wall, last_wall;
    struct fnd_search_result best;
};

static NSInteger wanted_value(const struct search *search, NSCalendarUnit unit) {
    return search->values[fnd_unit_find(unit) - fnd_units];
}

static void go_to_day(const struct search *search, int64_t day) {
    fnd_icu_calendar_move(&search->calendar->icu, (double)day * U_MILLIS_PER_DAY);
}

static int32_t field_on(const struct search *search, int64_t day, UCalendarDateFields field) {
    go_to_day(search, day);
    return fnd_icu_calendar_get(&search->calendar->icu, field);
}

// Returns whether those of the units that are given have their values at a wall time.
static bool holds_at(const struct search *search, int64_t wall, NSCalendarUnit units) {
    units &= search->given & ~NSCalendarUnitNanosecond;
    fnd_icu_calendar_move(&search->calendar->icu, (double)wall * 1000);
    FND_EACH_UNIT(unit)
        if (units & unit->unit &&
            fnd_wall_calendar_get(search->calendar, unit->unit) != search->values[unit - fnd_units])
            return false;
    return !(units & NSCalendarUnitMonth) ||
           fnd_icu_calendar_get(&search->calendar->icu, UCAL_IS_LEAP_MONTH) == search->is_leap_month;
}

static bool holds_on(const struct search *search, int64_t day, NSCalendarUnit units) {
    return holds_at(search, day * FND_SECONDS_PER_DAY, units);
}

// Returns the earliest or the latest wall time that any time near this one could have.
static int64_t wall_bound(const struct search *search, int64_t time, int direction) {
    int64_t bound = INT32_MIN;
    for (int64_t days = -2; days <= 2; days++) {
        int64_t offset =
            fnd_zone_period_at(search->calendar->rules, time + days * FND_SECONDS_PER_DAY).offset;
        bound = MAX(bound, direction * offset);
    }
    return time + direction * bound;
}

static void offer(struct search *search, int64_t time, NSTimeInterval fraction, bool is_exact) {
    NSTimeInterval found = (double)time - NSTimeIntervalSince1970 + fraction;
    if ((found - search->start) * search->direction <= 0) return;
    if (search->best.is_found && found == search->best.time) search->best.is_exact |= is_exact;
    if (search->best.is_found && (found - search->best.time) * search->direction >= 0) return;
    search->best = (struct fnd_search_result){found, true, is_exact};
    search->last_wall = wall_bound(search, time, search->direction);
}

// A minute or a second without an hour matches in every hour that really passes.
static bool is_hourly(const struct search *search) {
    return search->given & time_units && !(search->given & NSCalendarUnitHour);
}

static void offer_skipped(struct search *search, struct fnd_zone_times times, bool is_exact) {
    int64_t wall = times.change + fnd_zone_period_at(search->calendar->rules, times.change).offset;
    // A day whose midnight is skipped still has a start.
    if (holds_at(search, wall, day_units | time_units))
        return offer(search, times.change, search->fraction, is_exact);
    if (search->options & NSCalendarMatchStrictly || is_hourly(search)) return;
    if (search->options & NSCalendarMatchNextTimePreservingSmallerUnits)
        offer(search, times.later, search->fraction, false);
    else if (search->options & NSCalendarMatchPreviousTimePreservingSmallerUnits)
        offer(search, times.earlier, search->fraction, false);
    else
        offer(search, times.change, 0, false);
}

static bool is_past_best(const struct search *search, int64_t wall) {
    return search->best.is_found && (wall - search->last_wall) * search->direction > 0;
}

static void offer_wall_time(struct search *search, int64_t wall, bool is_exact) {
    if ((wall - search->first_wall) * search->direction < 0 || is_past_best(search, wall)) return;
    struct fnd_zone_times times = fnd_zone_times_of(search->calendar->rules, wall);
    if (times.is_skipped) return offer_skipped(search, times, is_exact);
    bool wants_last = search->options & NSCalendarMatchLast;
    if (!wants_last || is_hourly(search)) offer(search, times.earlier, search->fraction, is_exact);
    if (wants_last || is_hourly(search)) offer(search, times.later, search->fraction, is_exact);
}

// The values that the hour, the minute or the second can take: the given one, any if a smaller unit is given,
// and otherwise 0.
static NSRange values_of(const struct search *search, NSCalendarUnit unit, NSUInteger count) {
    if (search->given & unit) return NSMakeRange(wanted_value(search, unit), 1);
    NSCalendarUnit smaller = time_units & ~(2 * unit - 1);
    return NSMakeRange(0, search->given & smaller ? count : 1);
}

static void offer_day(struct search *search, int64_t day, bool is_exact) {
    NSRange hours = values_of(search, NSCalendarUnitHour, 24),
            minutes = values_of(search, NSCalendarUnitMinute, 60),
            seconds = values_of(search, NSCalendarUnitSecond, 60);
    NSUInteger count = hours.length * minutes.length * seconds.length;
    for (NSUInteger step = 0; step < count; step++) {
        NSUInteger i = search->direction > 0 ? step : count - 1 - step;
        NSUInteger hour = hours.location + i / seconds.length / minutes.length;
        NSUInteger minute = minutes.location + i / seconds.length % minutes.length;
        int64_t wall = day * FND_SECONDS_PER_DAY +
                       (int64_t)((hour * 60 + minute) * 60 + seconds.location + i % seconds.length);
        if (is_past_best(search, wall)) return;
        offer_wall_time(search, wall, is_exact);
    }
}

// Returns whether the wanted day of the month would come between this day and the next, as 30 February would.
static bool is_before_missing_day(const struct search *search, int64_t day) {
    if (search->options & NSCalendarMatchStrictly || !(search->given & NSCalendarUnitDay) ||
        search->given & week_units)
        return false;
    NSInteger wanted = wanted_value(search, NSCalendarUnitDay), number = field_on(search, day, UCAL_DATE);
    if (number >= wanted) return false;
    NSInteger next = field_on(search, day + 1, UCAL_DATE);
    return (next > wanted || next < number) && holds_on(search, day, year_units | month_units);
}

static void offer_for_missing_day(struct search *search, int64_t day) {
    if (search->options & NSCalendarMatchNextTimePreservingSmallerUnits)
        return offer_day(search, day + 1, false);
    if (search->options & NSCalendarMatchPreviousTimePreservingSmallerUnits)
        return offer_day(search, day, false);
    struct fnd_zone_times times = fnd_zone_times_of(search->calendar->rules, (day + 1) * FND_SECONDS_PER_DAY);
    offer(search, times.is_skipped ? times.change : times.earlier, 0, false);
}

// If only a week, a month or a larger unit is given, its first day alone matches.
static bool is_matching_day(const struct search *search, int64_t day) {
    if (!holds_on(search, day, day_units)) return false;
    return search->given & (time_units | NSCalendarUnitDay | NSCalendarUnitWeekday) ||
           !holds_on(search, day - 1, day_units);
}

// Passes over most of a month that cannot match. No month has fewer than five days.
static int64_t next_day(const struct search *search, int64_t day) {
    if (!(search->given & month_units) || holds_on(search, day, month_units)) return day + search->direction;
    int64_t further = day + 5 * (int64_t)search->direction;
    return holds_on(search, further, month_units) ? day + search->direction : further;
}

// Returns the day from which to search: this one, or one near the wanted year if that is far ahead.
static int64_t first_day(const struct search *search, int64_t day) {
    if (!(search->given & (year_units | NSCalendarUnitYearForWeekOfYear))) return day;
    struct fnd_icu_calendar *icu = &search->calendar->icu;
    NSInteger era = search->given & NSCalendarUnitEra ? wanted_value(search, NSCalendarUnitEra)
                                                      : field_on(search, day, UCAL_ERA);
    ucal_clear(icu->handle);
    if (search->given & NSCalendarUnitYearForWeekOfYear) {
        ucal_set(icu->handle, UCAL_EXTENDED_YEAR,
                 (int32_t)wanted_value(search, NSCalendarUnitYearForWeekOfYear));
    } else {
        ucal_set(icu->handle, UCAL_ERA, (int32_t)era);
        ucal_set(icu->handle, UCAL_YEAR,
                 search->given & NSCalendarUnitYear ? (int32_t)wanted_value(search, NSCalendarUnitYear) : 1);
    }
    // Without a year, a backward search must start from the era's end, which is not known here.
    bool has_year = search->given & (NSCalendarUnitYear | NSCalendarUnitYearForWeekOfYear);
    bool is_for_start = !(search->given & ~NSCalendarUnitEra);
    if (!has_year && !is_for_start && search->direction < 0) return day;
    // No year is as long as 400 days.
    int64_t near = (int64_t)floor(ucal_getMillis(icu->handle, &icu->status) / U_MILLIS_PER_DAY) -
                   400 * (int64_t)search->direction;
    return (near - day) * search->direction > 0 ? near : day;
}

static bool is_possible(struct fnd_wall_calendar *calendar, const struct fnd_unit *unit, NSInteger value) {
    if (unit->unit == NSCalendarUnitNanosecond) return value >= 0 && value < (NSInteger)NSEC_PER_SEC;
    if (unit->unit == NSCalendarUnitQuarter) return value >= 1 && value <= 4;
    if (unit->unit & (NSCalendarUnitYear | NSCalendarUnitYearForWeekOfYear))
        return value >= -MAX_YEAR && value <= MAX_YEAR;
    NSInteger most = ucal_getLimit(calendar->icu.handle, unit->field, UCAL_MAXIMUM, &calendar->icu.status);
    bool counts_from_zero = unit->unit & (time_units | NSCalendarUnitEra | NSCalendarUnitWeekOfMonth);
    return value >= !counts_from_zero && value <= most + unit->offset;
}

struct fnd_search_result fnd_search(struct fnd_wall_calendar *calendar, NSTimeInterval start,
                                    NSDateComponents *wanted, NSCalendarOptions options) {
    struct search search = {.calendar = calendar,
                            .options = options,
                            .direction = options & NSCalendarSearchBackwards ? -1 : 1,
                            .is_leap_month = [wanted isLeapMonth],
                            .start = start};
    FND_EACH_UNIT(unit) {
        NSInteger value = search.values[unit - fnd_units] = [wanted valueForComponent:unit->unit];
        if (!wanted || value == NSDateComponentUndefined) continue;
        if (!is_possible(calendar, unit, value)) return search.best;
        search.given |= unit->unit;
    }
    if (!search.given || fnd_wall_calendar_failed(calendar)) return search.best;
    if (search.given & NSCalendarUnitNanosecond) search.fraction = (double)[wanted nanosecond] / 1e9;
    search.first_wall = wall_bound(&search, calendar->time, -search.direction);

    // A missing day is noticed on the day before it, so the search starts and ends a day further out.
    int64_t first = first_day(&search, fnd_day_of(search.first_wall) - search.direction);
    for (int64_t day = first; llabs(day - first) < MAX_DAYS_SEARCHED; day = next_day(&search, day)) {
        if (fnd_wall_calendar_failed(calendar)) return (struct fnd_search_result){0};
        if (is_past_best(&search, (day + (search.direction < 0 ? 2 : 0)) * FND_SECONDS_PER_DAY)) break;
        if (is_matching_day(&search, day))
            offer_day(&search, day, true);
        else if (is_before_missing_day(&search, day))
            offer_for_missing_day(&search, day);
    }
    return search.best;
}
