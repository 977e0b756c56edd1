#include "intl/phrases.h"
#include "intl/time/date_patterns.h"
#include "intl/time/icu_time.h"
#include <unicode/uchar.h>
#include <unicode/udateintervalformat.h>
#include <unicode/udatpg.h>
#include <unicode/ulistformatter.h>
#include <unicode/unumberformatter.h>

static const char *identifier_of(NSLocale *locale) { return [[locale localeIdentifier] UTF8String]; }

static NSString *repeated(NSString *character, NSUInteger count) {
    return [@"" stringByPaddingToLength:count withString:character startingAtIndex:0];
}

// Describes the quantity in ICU's language of number skeletons.
static NSString *skeleton_of(struct fnd_quantity quantity) {
    static const char modes[][10] = {"ceiling", "floor", "down", "up", "half-even", "half-down", "half-up"};
    // ICU knows a bare degree only by its old name, which starts with the dimension.
    const char *stem = strcmp(quantity.unit, "temperature-generic") == 0 ? "measure-unit" : "unit";
    NSNumberFormatter *numbers = quantity.numbers;
    bool is_significant = [numbers usesSignificantDigits];
    NSUInteger least =
        is_significant ? MAX([numbers minimumSignificantDigits], 1) : [numbers minimumFractionDigits];
    NSUInteger most =
        MAX(least, is_significant ? [numbers maximumSignificantDigits] : [numbers maximumFractionDigits]);
    const char *width = quantity.style == NSFormattingUnitStyleShort  ? "narrow"
                        : quantity.style == NSFormattingUnitStyleLong ? "full-name"
                                                                      : "short";
    return
        [NSString stringWithFormat:@"%s/%s unit-width-%s rounding-mode-%s %s%@%@", stem, quantity.unit, width,
                                   modes[MIN([numbers roundingMode], NSNumberFormatterRoundHalfUp)],
                                   is_significant ? "" : ".", repeated(is_significant ? @"@" : @"0", least),
                                   repeated(@"#", most - least)];
}

// Returns the range from the first field of the number to the last. Some phrases have none, such as the
// Arabic for "two days".
static NSRange range_of_number(const UFormattedNumber *formatted, UErrorCode *status) {
    NSRange range = {0, 0};
    UFieldPositionIterator *fields = ufieldpositer_open(status);
    unumf_resultGetAllFieldPositions(formatted, fields, status);
    for (int32_t kind, start, end;
         U_SUCCESS(*status) && (kind = ufieldpositer_next(fields, &start, &end)) >= 0;) {
        NSRange field = NSMakeRange(start, end - start);
        if (kind != UNUM_MEASURE_UNIT_FIELD && kind != UNUM_PERCENT_FIELD)
            range = range.length ? NSUnionRange(range, field) : field;
    }
    ufieldpositer_close(fields);
    return range;
}

// ICU's C interface cannot write a unit with another formatter's number, so its own number is replaced.
static NSString *quantity_with_number(struct fnd_quantity quantity, NSString *number) {
    FND_ICU_BORROW(skeleton, skeleton_of(quantity));
    __block NSRange range;
    NSString *phrase = fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        UNumberFormatter *format =
            unumf_openForSkeletonAndLocale(skeleton, skeleton_length, identifier_of(quantity.locale), status);
        UFormattedNumber *formatted = unumf_openResult(status);
        unumf_formatDouble(format, quantity.value, formatted, status);
        range = range_of_number(formatted, status);
        int32_t length = unumf_resultToString(formatted, buffer, capacity, status);
        unumf_closeResult(formatted);
        unumf_close(format);
        return length;
    });
    if (!phrase) return nil;
    if (range.length == 0)
        return quantity.value<0 && [number length]> 0
                   ? [[quantity.numbers minusSign] stringByAppendingString:phrase]
                   : phrase;
    // A sign may follow a mark of the writing direction, which the new number has too.
    while (range.location > 0 && u_charType([phrase characterAtIndex:range.location - 1]) == U_FORMAT_CHAR &&
           [number hasPrefix:[phrase substringWithRange:NSMakeRange(range.location - 1, 1)]])
        range = NSMakeRange(range.location - 1, range.length + 1);
    return [phrase stringByReplacingCharactersInRange:range withString:number];
}

NSString *fnd_phrase_quantity(struct fnd_quantity quantity) {
    return quantity_with_number(quantity, [quantity.numbers stringFromNumber:@(quantity.value)] ?: @"");
}

NSString *fnd_phrase_unit(struct fnd_quantity quantity) {
    return [quantity_with_number(quantity, @"")
        stringByTrimmingCharactersInSet:[NSCharacterSet whitespaceCharacterSet]];
}

NSNumberFormatter *fnd_phrase_decimal_formatter(NSLocale *locale) {
    NSNumberFormatter *formatter = [[NSNumberFormatter new] autorelease];
    [formatter setLocale:locale];
    [formatter setNumberStyle:NSNumberFormatterDecimalStyle];
    [formatter setMaximumFractionDigits:3];  // en_US_POSIX alone has six.
    return formatter;
}

static NSString *join(NSArray<NSString *> *items, UListFormatterType type, UListFormatterWidth width,
                      NSLocale *locale) {
    NSUInteger count = [items count];
    if (count == 0) return @"";
    const UChar **strings = [[NSMutableData dataWithLength:count * sizeof *strings] mutableBytes];
    int32_t *lengths = [[NSMutableData dataWithLength:count * sizeof *lengths] mutableBytes];
    FND_ICU_BORROW(units, [items componentsJoinedByString:@""]);
    for (NSUInteger i = 0, start = 0; i < count; start += lengths[i++]) {
        strings[i] = units + start;
        lengths[i] = MIN((int32_t)[items[i] length], units_length - (int32_t)start);
    }
    return fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        UListFormatter *format = ulistfmt_openForType(identifier_of(locale), type, width, status);
        int32_t length = ulistfmt_format(format, strings, lengths, (int32_t)count, buffer, capacity, status);
        ulistfmt_close(format);
        return length;
    });
}

NSString *fnd_phrase_list(NSArray<NSString *> *items, NSLocale *locale) {
    return join(items, ULISTFMT_TYPE_AND, ULISTFMT_WIDTH_WIDE, locale);
}

NSString *fnd_phrase_parts(NSArray<NSString *> *parts, NSFormattingUnitStyle style, NSLocale *locale) {
    UListFormatterWidth width = style == NSFormattingUnitStyleShort  ? ULISTFMT_WIDTH_NARROW
                                : style == NSFormattingUnitStyleLong ? ULISTFMT_WIDTH_WIDE
                                                                     : ULISTFMT_WIDTH_SHORT;
    return join(parts, ULISTFMT_TYPE_UNITS, width, locale);
}

NSString *fnd_phrase_relative(NSInteger count, URelativeDateTimeUnit unit,
                              NSRelativeDateTimeFormatterUnitsStyle style, bool wants_name,
                              NSFormattingContext context, NSLocale *locale) {
    // ICU's narrow style has changed from "2 mo. ago", which macOS 10.15 writes in English, to "2mo ago".
    bool is_narrow =
        style == NSRelativeDateTimeFormatterUnitsStyleAbbreviated && ![[locale languageCode] isEqual:@"en"];
    UDateRelativeDateTimeFormatterStyle width = is_narrow ? UDAT_STYLE_NARROW
                                                : style >= NSRelativeDateTimeFormatterUnitsStyleShort
                                                    ? UDAT_STYLE_SHORT
                                                    : UDAT_STYLE_LONG;
    return fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        // The relative formatter takes ownership of the number format.
        UNumberFormat *numbers = style == NSRelativeDateTimeFormatterUnitsStyleSpellOut
                                     ? unum_open(UNUM_SPELLOUT, NULL, 0, identifier_of(locale), NULL, status)
                                     : NULL;
        URelativeDateTimeFormatter *format = ureldatefmt_open(identifier_of(locale), numbers, width,
                                                              fnd_phrase_capitalization(context), status);
        int32_t length = (wants_name ? ureldatefmt_format : ureldatefmt_formatNumeric)(
            format, (double)count, unit, buffer, capacity, status);
        ureldatefmt_close(format);
        return length;
    });
}

static bool icu_agrees(NSTimeZone *zone, NSDate *date) {
    ISA_DELAY_FORK;
    FND_ICU_CALENDAR calendar = fnd_icu_calendar_open([zone name], @"en");
    fnd_icu_calendar_move(&calendar, fnd_icu_time(date));
    int32_t offset =
        fnd_icu_calendar_get(&calendar, UCAL_ZONE_OFFSET) + fnd_icu_calendar_get(&calendar, UCAL_DST_OFFSET);
    return offset == 1000 * [zone secondsFromGMTForDate:date];
}

// Returns a zone in which ICU gives both dates the offsets that tzdata gives them, or nil if there is none.
static NSString *icu_zone_for(NSTimeZone *zone, NSDate *start, NSDate *end) {
    if (icu_agrees(zone, start) && icu_agrees(zone, end)) return [zone name];
    NSInteger offset = [zone secondsFromGMTForDate:start];
    return offset == [zone secondsFromGMTForDate:end] ? fnd_icu_zone_with_offset((int32_t)offset) : nil;
}

NSString *fnd_phrase_date_range(NSDate *start, NSDate *end, NSDateFormatter *formatter) {
    if (!fnd_icu_time_is_valid(fnd_icu_time(start)) || !fnd_icu_time_is_valid(fnd_icu_time(end))) return @"";
    FND_ICU_BORROW(pattern, [formatter dateFormat]);
    if (pattern_length == 0) return @"";
    NSString *zone_name = icu_zone_for([formatter timeZone], start, end);
    NSString *first = [formatter stringFromDate:start], *last = [formatter stringFromDate:end];
    if ([first isEqual:last]) return first;
    if (!zone_name) return [NSString stringWithFormat:@"%@ – %@", first, last];
    FND_ICU_BORROW(zone, zone_name);
    FND_ICU_BORROW(skeleton, fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
                       return udatpg_getSkeleton(NULL, pattern, pattern_length, buffer, capacity, status);
                   }) ?: @"");
    NSString *locale = fnd_icu_calendar_locale([[formatter locale] localeIdentifier],
                                               [[formatter calendar] calendarIdentifier]);
    NSString *text = fnd_icu_string(^(UChar *buffer, int32_t capacity, UErrorCode *status) {
        UDateIntervalFormat *format =
            udtitvfmt_open([locale UTF8String], skeleton, skeleton_length, zone, zone_length, status);
        int32_t length =
            udtitvfmt_format(format, fnd_icu_time(start), fnd_icu_time(end), buffer, capacity, NULL, status);
        udtitvfmt_close(format);
        return length;
    });
    // ICU 72 began to put thin spaces around the dash.
    return [fnd_date_plain_spaces(text) stringByReplacingOccurrencesOfString:@"\u2009" withString:@" "]
               ?: @"";
}
