// ICU's phrases for quantities, lists, relative times and ranges of dates. Files that use ARC may include
// this header.
#pragma once
#include <Foundation/Foundation.h>
#include <unicode/ureldatefmt.h>

// A number with its unit, such as "3 meters".
struct fnd_quantity {
    double value;
    const char *unit;  // ICU's name for it, such as "square-meter".
    NSFormattingUnitStyle style;
    // This writes the number. Its digits decide the plural, as in "1 meter" and "1.0 meters".
    __unsafe_unretained NSNumberFormatter *numbers;
    __unsafe_unretained NSLocale *locale;
};

// Both functions return nil if ICU does not know the unit. fnd_phrase_unit leaves the number out.
NSString *fnd_phrase_quantity(struct fnd_quantity quantity);
NSString *fnd_phrase_unit(struct fnd_quantity quantity);

// Returns a new formatter in the decimal style.
NSNumberFormatter *fnd_phrase_decimal_formatter(NSLocale *locale);

// fnd_phrase_list writes "a, b, and c". fnd_phrase_parts joins the parts of one quantity, as in "1 hr, 5
// min".
NSString *fnd_phrase_list(NSArray<NSString *> *items, NSLocale *locale);
NSString *fnd_phrase_parts(NSArray<NSString *> *parts, NSFormattingUnitStyle style, NSLocale *locale);

// Writes "1 day ago" or, if names are wanted, "yesterday".
NSString *fnd_phrase_relative(NSInteger count, URelativeDateTimeUnit unit,
                              NSRelativeDateTimeFormatterUnitsStyle style, bool wants_name,
                              NSFormattingContext context, NSLocale *locale);

// Writes a range with the fields of the formatter's pattern, and does not repeat those that both ends share.
NSString *fnd_phrase_date_range(NSDate *start, NSDate *end, NSDateFormatter *formatter);

static inline UDisplayContext fnd_phrase_capitalization(NSFormattingContext context) {
    switch (context) {
    case NSFormattingContextStandalone: return UDISPCTX_CAPITALIZATION_FOR_STANDALONE;
    case NSFormattingContextListItem: return UDISPCTX_CAPITALIZATION_FOR_UI_LIST_OR_MENU;
    case NSFormattingContextBeginningOfSentence: return UDISPCTX_CAPITALIZATION_FOR_BEGINNING_OF_SENTENCE;
    case NSFormattingContextMiddleOfSentence: return UDISPCTX_CAPITALIZATION_FOR_MIDDLE_OF_SENTENCE;
    default: return UDISPCTX_CAPITALIZATION_NONE;
    }
}
