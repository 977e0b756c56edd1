#include "intl/time/zone_names.h"
#include "intl/time/NSTimeZone+Private.h"
#include <Foundation/Foundation.h>
#include <unicode/uchar.h>
#include <unicode/ufieldpositer.h>

static bool is_unknown_zone(struct fnd_icu_calendar *calendar) {
    return [fnd_icu_calendar_zone(calendar) isEqual:@UCAL_UNKNOWN_ZONE_ID];
}

// Sets the calendar to the named zone, and to a time within a year at which ICU has the offset and the saving
// that tzdata has at `time`. Returns false if there is none.
static bool find_stand_in(struct fnd_icu_calendar *calendar, NSTimeZone *zone, UDate time) {
    fnd_icu_calendar_set_zone(calendar, [zone name]);
    if (is_unknown_zone(calendar)) return false;
    const struct fnd_zone_rules *rules = [zone _rules];
    int32_t offset = fnd_zone_period_at(rules, fnd_icu_seconds(time)).offset;
    bool is_daylight = fnd_zone_daylight_saving(rules, fnd_icu_seconds(time)) != 0;
    for (int months = 0; months < 12; months += 2) {
        fnd_icu_calendar_move(calendar, time - months * 30 * (double)U_MILLIS_PER_DAY);
        int32_t saving = fnd_icu_calendar_get(calendar, UCAL_DST_OFFSET);
        if (fnd_icu_calendar_get(calendar, UCAL_ZONE_OFFSET) + saving == offset * 1000 &&
            (saving != 0) == is_daylight)
            return U_SUCCESS(calendar->status);
    }
    return false;
}

// A field of a written date that gives the zone.
struct field {
    UDateFormatField kind;
    NSRange range;
};

static bool is_name(UDateFormatField kind) {
    return kind == UDAT_TIMEZONE_FIELD || kind == UDAT_TIMEZONE_GENERIC_FIELD ||
           kind == UDAT_TIMEZONE_SPECIAL_FIELD;
}

// Appends a `struct field` to `found` for each name, and for each offset that can start with "GMT".
static NSString *format_finding_fields(UDateFormat *format, UCalendar *calendar, NSMutableData *found) {
    UErrorCode open_status = U_ZERO_ERROR;
    UFieldPositionIterator *fields = ufieldpositer_open(&open_status);
    NSString *text = fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        return udat_formatCalendarForFields(format, calendar, buffer, capacity, fields, status);
    });
    for (int32_t kind, start, end;
         text && fields && (kind = ufieldpositer_next(fields, &start, &end)) >= 0;) {
        bool is_offset =
            kind == UDAT_TIMEZONE_LOCALIZED_GMT_OFFSET_FIELD ||
            (kind == UDAT_TIMEZONE_RFC_FIELD && end - start > 1 && u_isalpha([text characterAtIndex:start]));
        if (is_name(kind) || is_offset)
            [found appendBytes:&(struct field){kind, NSMakeRange(start, end - start)}
                        length:sizeof(struct field)];
    }
    ufieldpositer_close(fields);
    return text;
}

// Newer versions of ICU write "GMT+0" where macOS 10.15 writes "GMT".
static NSString *without_zero_offset(NSString *name) {
    if (![name containsString:@"+"] || [name containsString:@"/"]) return name;
    return [name stringByReplacingOccurrencesOfString:@"(?<=\\p{L})[\\s\\p{Cf}]*\\+[\\d:.\\p{Cf}]+"
                                           withString:@""
                                              options:NSRegularExpressionSearch
                                                range:NSMakeRange(0, [name length])];
}

void fnd_offset_calendars_clear(struct fnd_offset_calendars *calendars) {
    ucal_close(calendars->recent[0].handle);
    ucal_close(calendars->recent[1].handle);
    *calendars = (struct fnd_offset_calendars){0};
}

static UCalendar *calendar_with_offset(struct fnd_offset_calendars *calendars, UDateFormat *format,
                                       int32_t offset) {
    struct fnd_offset_calendar *recent = calendars->recent, other = recent[1];
    if (recent[0].handle && recent[0].offset == offset) return recent[0].handle;
    if (!other.handle || other.offset != offset) {
        struct fnd_icu_calendar made = fnd_icu_calendar_copy(udat_getCalendar(format));
        fnd_icu_calendar_set_zone(&made, fnd_icu_zone_with_offset(offset));
        ucal_close(other.handle);
        other = (struct fnd_offset_calendar){made.handle, offset};
    }
    recent[1] = recent[0];
    recent[0] = other;
    return other.handle;
}

NSString *fnd_zone_format_date(UDateFormat *format, struct fnd_offset_calendars *calendars, NSTimeZone *zone,
                               UDate time) {
    int32_t offset = fnd_zone_period_at([zone _rules], fnd_icu_seconds(time)).offset;
    struct fnd_icu_calendar fixed = {.handle = calendar_with_offset(calendars, format, offset)};
    fnd_icu_calendar_move(&fixed, time);
    NSMutableData *places = [NSMutableData data];
    NSString *text = format_finding_fields(format, fixed.handle, places);
    if ([places length] == 0) return text;

    FND_ICU_CALENDAR calendar = fnd_icu_calendar_copy(fixed.handle);
    bool has_stand_in = find_stand_in(&calendar, zone, time);
    NSMutableData *names = [NSMutableData data];
    NSString *source = format_finding_fields(format, calendar.handle, names);
    if ([names length] != [places length]) return text;
    NSMutableString *result = [[text mutableCopy] autorelease];
    for (size_t i = [places length] / sizeof(struct field); i-- > 0;) {
        struct field place = ((const struct field *)[places bytes])[i];
        NSString *name = [source substringWithRange:((const struct field *)[names bytes])[i].range];
        // The fields of "V" identify the zone, so they are right even when ICU's offset is not.
        bool is_identifier = place.kind == UDAT_TIMEZONE_SPECIAL_FIELD;
        if (is_identifier && [name isEqual:@UCAL_UNKNOWN_ZONE_ID])
            name = [zone name];
        else if (!has_stand_in && (!is_identifier || is_unknown_zone(&calendar)))
            name = [text substringWithRange:place.range];
        [result replaceCharactersInRange:place.range
                              withString:offset == 0 ? without_zero_offset(name) : name];
    }
    return result;
}

NSString *fnd_zone_name_at(NSTimeZone *zone, int64_t time, NSString *pattern, NSString *locale_identifier) {
    ISA_DELAY_FORK;
    FND_ICU_BORROW(units, pattern);
    UErrorCode status = U_ZERO_ERROR;
    const char *locale = [fnd_icu_locale_with_keyword(locale_identifier, @"calendar",
                                                      NSCalendarIdentifierGregorian) UTF8String];
    UDateFormat *format =
        udat_open(UDAT_PATTERN, UDAT_PATTERN, locale, u"GMT", -1, units, units_length, &status);
    if (!format) return nil;
    struct fnd_offset_calendars calendars = {0};
    NSString *name = fnd_zone_format_date(format, &calendars, zone, (double)time * 1000);
    fnd_offset_calendars_clear(&calendars);
    udat_close(format);
    return name;
}

NSString *fnd_zone_unused_name(NSTimeZone *zone, int64_t time, bool is_daylight, bool is_short,
                               NSString *locale_identifier) {
    ISA_DELAY_FORK;
    FND_ICU_CALENDAR calendar = fnd_icu_calendar_open(@"GMT", @"");
    if (!find_stand_in(&calendar, zone, (double)time * 1000))
        return fnd_zone_name_at(zone, time, is_short ? @"z" : @"zzzz", locale_identifier);
    UCalendarDisplayNameType type = is_daylight ? (is_short ? UCAL_SHORT_DST : UCAL_DST)
                                                : (is_short ? UCAL_SHORT_STANDARD : UCAL_STANDARD);
    return fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        return ucal_getTimeZoneDisplayName(calendar.handle, type, [locale_identifier UTF8String], buffer,
                                           capacity, status);
    });
}
