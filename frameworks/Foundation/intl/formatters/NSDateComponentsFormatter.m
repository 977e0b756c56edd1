// Every input becomes two dates. The calendar divides the time between them into the allowed units, and each
// unit that is shown becomes a part of the text.
#include "core/support/misuse.h"
#include "intl/formatter.h"
#include "intl/phrases.h"

// From the largest down.
static const struct {
    NSCalendarUnit unit;
    char name[8];  // ICU's.
} units[] = {
    {NSCalendarUnitYear, "year"},     {NSCalendarUnitMonth, "month"}, {NSCalendarUnitWeekOfMonth, "week"},
    {NSCalendarUnitDay, "day"},       {NSCalendarUnitHour, "hour"},   {NSCalendarUnitMinute, "minute"},
    {NSCalendarUnitSecond, "second"},
};

enum { MONTH = 1, HOUR = 4, MINUTE, SECOND, UNIT_COUNT };

static const NSCalendarUnit all_units = NSCalendarUnitYear | NSCalendarUnitMonth | NSCalendarUnitWeekOfMonth |
                                        NSCalendarUnitDay | NSCalendarUnitHour | NSCalendarUnitMinute |
                                        NSCalendarUnitSecond;

// A length of time, divided into units.
struct parts {
    int count;  // 0 if the dates are out of the calendar's range.
    struct part {
        int unit;      // An index into `units`.
        double value;  // Never negative.
    } at[UNIT_COUNT];
    int sign;
    double rest;  // What is left over, as a fraction of the last unit.
};

static NSDateComponents *components_of(const struct parts *parts, int count, NSInteger extra) {
    NSDateComponents *components = [NSDateComponents new];
    for (int i = 0; i < count; i++)
        [components setValue:parts->sign * ((NSInteger)parts->at[i].value + (i == count - 1 ? extra : 0))
                forComponent:units[parts->at[i].unit].unit];
    return components;
}

// Returns the date that the first `count` parts reach, with `extra` more of the last of them.
static NSDate *date_after(NSCalendar *calendar, NSDate *start, const struct parts *parts, int count,
                          NSInteger extra) {
    return [calendar dateByAddingComponents:components_of(parts, count, extra) toDate:start options:0];
}

// Returns how far the end is beyond the first `count` parts, as a fraction of the last of them.
static double rest_after(NSCalendar *calendar, NSDate *start, NSDate *end, const struct parts *parts,
                         int count) {
    NSDate *reached = date_after(calendar, start, parts, count, 0),
           *next = date_after(calendar, start, parts, count, 1);
    return reached && next ? [end timeIntervalSinceDate:reached] / [next timeIntervalSinceDate:reached] : 0;
}

static struct parts divide(NSCalendar *calendar, NSDate *start, NSDate *end, NSCalendarUnit allowed) {
    struct parts parts = {.sign = [end compare:start] == NSOrderedAscending ? -1 : 1};
    NSDateComponents *components = [calendar components:allowed fromDate:start toDate:end options:0];
    for (int i = 0; i < UNIT_COUNT; i++) {
        if (!(allowed & units[i].unit)) continue;
        NSInteger value = [components valueForComponent:units[i].unit];
        if (value == NSDateComponentUndefined) return (struct parts){0};
        parts.at[parts.count++] = (struct part){i, fabs((double)value)};
    }
    parts.rest = rest_after(calendar, start, end, &parts, parts.count);
    return parts;
}

// Returns the index of the first part that is not zero, or else of the last part.
static int first_nonzero(const struct parts *parts) {
    int first = 0;
    while (first < parts->count - 1 && parts->at[first].value == 0) first++;
    return first;
}

// Returns how many parts can stay, if only `limit` of them may be other than zero. In the positional style
// the zeros after the first such part count too, since they are shown.
static int count_within(const struct parts *parts, NSInteger limit, bool is_positional) {
    int count = first_nonzero(parts);
    for (; count < parts->count && limit > 0; count++) limit -= is_positional || parts->at[count].value != 0;
    return count;
}

static NSCalendarUnit units_of(const struct parts *parts, int start, int end) {
    NSCalendarUnit mask = 0;
    for (int i = start; i < end; i++) mask |= units[parts->at[i].unit].unit;
    return mask;
}

@implementation NSDateComponentsFormatter
FND_WRITING_FORMATTER(NSDateComponentsFormatter)

static bool is_positional(NSDateComponentsFormatter *self) {
    return self.unitsStyle == NSDateComponentsFormatterUnitsStylePositional;
}

static struct parts parts_between(NSDateComponentsFormatter *self, NSCalendar *calendar, NSDate *start,
                                  NSDate *end, NSCalendarUnit allowed) {
    struct parts parts = divide(calendar, start, end, allowed);
    int first = first_nonzero(&parts);
    if (self.collapsesLargestUnit && first < parts.count - 1 && parts.at[first].value == 1) {
        double rest = rest_after(calendar, start, end, &parts, first + 1);
        if (rest > 0 && rest < 0.1)
            parts = divide(calendar, start, end, units_of(&parts, first + 1, parts.count));
    }
    NSInteger limit = self.maximumUnitCount;
    int count = limit > 0 ? count_within(&parts, limit, is_positional(self)) : parts.count;
    if (count < parts.count) {
        bool rounds_up =
            !self.allowsFractionalUnits && rest_after(calendar, start, end, &parts, count) >= 0.5;
        parts = divide(calendar, start, rounds_up ? date_after(calendar, start, &parts, count, 1) : end,
                       units_of(&parts, 0, count));
        // Rounding up can carry into a larger unit, and so add a part.
        parts.count = count_within(&parts, limit, is_positional(self));
    }
    if (self.allowsFractionalUnits && parts.count > 0) parts.at[parts.count - 1].value += parts.rest;
    return parts;
}

// At least one part stays.
static struct parts without_zeros(NSDateComponentsFormatter *self, struct parts all) {
    NSUInteger behavior = self.zeroFormattingBehavior;
    if (behavior & NSDateComponentsFormatterZeroFormattingBehaviorDefault)
        behavior |= is_positional(self) ? NSDateComponentsFormatterZeroFormattingBehaviorDropLeading
                                        : NSDateComponentsFormatterZeroFormattingBehaviorDropAll;
    // Without its minutes, a time such as 1:00:05 would be misread.
    bool keeps_minutes = is_positional(self);
    int first = first_nonzero(&all), last = all.count - 1;
    while (last > first && all.at[last].value == 0) last--;
    struct parts kept = {.sign = all.sign};
    for (int i = 0; i < all.count; i++) {
        NSUInteger place = i < first  ? NSDateComponentsFormatterZeroFormattingBehaviorDropLeading
                           : i > last ? NSDateComponentsFormatterZeroFormattingBehaviorDropTrailing
                                      : NSDateComponentsFormatterZeroFormattingBehaviorDropMiddle;
        bool is_needed = i == first || (keeps_minutes && all.at[i].unit == MINUTE && i > first && i < last);
        if (all.at[i].value != 0 || is_needed || !(behavior & place)) kept.at[kept.count++] = all.at[i];
    }
    return kept;
}

static NSFormattingUnitStyle width_of(NSDateComponentsFormatterUnitsStyle style) {
    if (style == NSDateComponentsFormatterUnitsStyleFull ||
        style == NSDateComponentsFormatterUnitsStyleSpellOut)
        return NSFormattingUnitStyleLong;
    return style == NSDateComponentsFormatterUnitsStyleShort ? NSFormattingUnitStyleMedium
                                                             : NSFormattingUnitStyleShort;
}

static NSString *named_part(NSDateComponentsFormatterUnitsStyle style, struct part part,
                            NSNumberFormatter *numbers) {
    NSLocale *locale = numbers.locale;
    bool is_brief = style == NSDateComponentsFormatterUnitsStyleBrief;
    NSFormattingUnitStyle width = is_brief ? NSFormattingUnitStyleMedium : width_of(style);
    NSString *text =
        fnd_phrase_quantity((struct fnd_quantity){part.value, units[part.unit].name, width, numbers, locale})
            ?: @"";
    // In English, ICU has the same letter for months and minutes.
    if (part.unit == MONTH && [locale.languageCode isEqual:@"en"] && [text hasSuffix:@"m"])
        return [text stringByAppendingString:@"o"];
    return is_brief ? [text stringByReplacingOccurrencesOfString:@" " withString:@""] : text;
}

static NSString *text_of(NSDateComponentsFormatter *self, struct parts parts, NSLocale *locale) {
    NSDateComponentsFormatterUnitsStyle style = self.unitsStyle;
    NSNumberFormatter *numbers = fnd_phrase_decimal_formatter(locale);
    if (style == NSDateComponentsFormatterUnitsStyleSpellOut)
        numbers.numberStyle = NSNumberFormatterSpellOutStyle;
    bool pads = self.zeroFormattingBehavior & NSDateComponentsFormatterZeroFormattingBehaviorPad;
    // The sign goes on the first part, which in the positional style may be a zero, as in -0:05.
    int first = first_nonzero(&parts);
    if (parts.at[first].value != 0) parts.at[is_positional(self) ? 0 : first].value *= parts.sign;
    NSMutableArray<NSString *> *texts = [NSMutableArray array], *clock = [NSMutableArray array];
    for (int i = 0; i < parts.count; i++) {
        if (is_positional(self) && parts.at[i].unit >= HOUR) {
            numbers.minimumIntegerDigits = pads || clock.count > 0 ? 2 : 1;
            [clock addObject:[numbers stringFromNumber:@(parts.at[i].value)]];
        } else {
            [texts addObject:named_part(style, parts.at[i], numbers)];
        }
    }
    if (clock.count > 0) [texts addObject:[clock componentsJoinedByString:@":"]];
    return fnd_phrase_parts(texts, width_of(style), locale);
}

static NSString *in_context(NSDateComponentsFormatter *self, NSString *text, NSLocale *locale) {
    NSFormattingContext context = self.formattingContext;
    if (self.includesTimeRemainingPhrase) text = [text stringByAppendingString:@" remaining"];
    if (self.includesApproximationPhrase)
        return [context == NSFormattingContextMiddleOfSentence ? @"about " : @"About "
            stringByAppendingString:text];
    if (context != NSFormattingContextBeginningOfSentence || text.length == 0) return text;
    NSRange first = [text rangeOfComposedCharacterSequenceAtIndex:0];
    return [text stringByReplacingCharactersInRange:first withString:[[text substringWithRange:first]
                                                                         uppercaseStringWithLocale:locale]];
}

// `usual` are the units to use if the user has chosen none.
static NSString *describe(NSDateComponentsFormatter *self, NSCalendar *calendar, NSDate *start, NSDate *end,
                          NSCalendarUnit usual) {
    if (!start || !end) return nil;
    NSCalendarUnit allowed = self.allowedUnits ?: usual;
    if (is_positional(self) && allowed & NSCalendarUnitHour && allowed & NSCalendarUnitSecond)
        allowed |= NSCalendarUnitMinute;
    struct parts parts = parts_between(self, calendar, start, end, allowed);
    if (parts.count == 0) return nil;
    NSLocale *locale = calendar.locale.localeIdentifier.length ? calendar.locale : NSLocale.currentLocale;
    return in_context(self, text_of(self, without_zeros(self, parts), locale), locale);
}

// Without a reference date, no change of the clocks may alter a length of time.
static NSCalendar *calendar_for_lengths(NSDateComponentsFormatter *self, NSCalendar *other) {
    NSCalendar *calendar = [fnd_formatter_setting(self, @"calendar") ?: other ?: self.calendar copy];
    if (!self.referenceDate) calendar.timeZone = [NSTimeZone timeZoneForSecondsFromGMT:0];
    return calendar;
}

static NSDate *start_of_lengths(NSDateComponentsFormatter *self) {
    return self.referenceDate ?: [NSDate dateWithTimeIntervalSinceReferenceDate:0];
}

- (NSString *)stringFromDate:(NSDate *)start toDate:(NSDate *)end {
    return describe(self, self.calendar, start, end, all_units);
}

- (NSString *)stringFromTimeInterval:(NSTimeInterval)interval {
    if (!isfinite(interval))
        fnd_misuse(FND_CALL, NSInternalInconsistencyException, @"the interval is not finite");
    NSDate *start = start_of_lengths(self);
    return describe(self, calendar_for_lengths(self, nil), start, [start dateByAddingTimeInterval:interval],
                    all_units);
}

- (NSString *)stringFromDateComponents:(NSDateComponents *)components {
    if (!components) return nil;
    NSCalendarUnit present =
        components.weekOfYear != NSDateComponentUndefined ? NSCalendarUnitWeekOfMonth : 0;
    for (int i = 0; i < UNIT_COUNT; i++)
        if ([components valueForComponent:units[i].unit] != NSDateComponentUndefined)
            present |= units[i].unit;
    NSCalendar *calendar = calendar_for_lengths(self, components.calendar);
    NSDate *start = start_of_lengths(self);
    return describe(self, calendar, start,
                    [calendar dateByAddingComponents:components toDate:start options:0],
                    present ?: NSCalendarUnitSecond);
}

+ (NSString *)localizedStringFromDateComponents:(NSDateComponents *)components
                                     unitsStyle:(NSDateComponentsFormatterUnitsStyle)style {
    NSDateComponentsFormatter *formatter = [self new];
    formatter.unitsStyle = style;
    return [formatter stringFromDateComponents:components];
}

- (NSString *)stringForObjectValue:(id)object {
    if ([object isKindOfClass:[NSNumber class]]) return [self stringFromTimeInterval:[object doubleValue]];
    return [object isKindOfClass:[NSDateComponents class]] ? [self stringFromDateComponents:object] : nil;
}

- (NSCalendarUnit)allowedUnits {
    return [fnd_formatter_setting(self, @"allowedUnits") unsignedIntegerValue];
}

- (void)setAllowedUnits:(NSCalendarUnit)value {
    if (value & ~all_units)
        fnd_misuse(FND_CALL, NSInvalidArgumentException,
                   @"only years, months, weeks of the month, days, hours, minutes and seconds are allowed");
    fnd_formatter_change(self, @"allowedUnits", @(value));
}

// clang-format off
FND_SCALAR_SETTING(NSDateComponentsFormatterUnitsStyle, unitsStyle, setUnitsStyle, FND_STORED_SETTING)
FND_SCALAR_SETTING(NSDateComponentsFormatterZeroFormattingBehavior, zeroFormattingBehavior,
                   setZeroFormattingBehavior,
                   (FND_STORED_SETTING ?: @(NSDateComponentsFormatterZeroFormattingBehaviorDefault)))
FND_OBJECT_SETTING(NSCalendar *, calendar, setCalendar, FND_STORED_SETTING ?: NSCalendar.currentCalendar)
FND_OBJECT_SETTING(NSDate *, referenceDate, setReferenceDate, FND_STORED_SETTING)
FND_SCALAR_SETTING(NSInteger, maximumUnitCount, setMaximumUnitCount, FND_STORED_SETTING)
FND_SCALAR_SETTING(BOOL, allowsFractionalUnits, setAllowsFractionalUnits, FND_STORED_SETTING)
FND_SCALAR_SETTING(BOOL, collapsesLargestUnit, setCollapsesLargestUnit, FND_STORED_SETTING)
FND_SCALAR_SETTING(BOOL, includesApproximationPhrase, setIncludesApproximationPhrase, FND_STORED_SETTING)
FND_SCALAR_SETTING(BOOL, includesTimeRemainingPhrase, setIncludesTimeRemainingPhrase, FND_STORED_SETTING)
FND_SCALAR_SETTING(NSFormattingContext, formattingContext, setFormattingContext, FND_STORED_SETTING)
// clang-format on

@end
