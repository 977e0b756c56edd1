// Conversions between Foundation's strings and ICU's. ICU takes locks of its own, so call it only under
// ISA_DELAY_FORK.
#pragma once
#include "System/lock/lock.h"
#include "core/string/cluster.h"
#include <unicode/utypes.h>

// Longer text is not parsed as a date or a number, because ICU takes quadratic time over a run of digits.
enum { FND_ICU_MAX_PARSED_LENGTH = 4096 };

// Runs an ICU function that fills a buffer, and runs it again if it needs more room. Returns the text, or nil
// if the function fails. A fork is delayed meanwhile.
NSString *fnd_icu_string(int32_t (^fill)(UChar *buffer, int32_t capacity, UErrorCode *status));

// Declares `name` and `name_length` as the UTF-16 code units of a string, for the rest of the scope.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FND_ICU_BORROW(name, string)                                                                         \
    FND_BORROW(name##_text, string);                                                                         \
    FND_SCRATCH(name##_wide);                                                                                \
    const UChar *name = fnd_buffer_widened(&name##_wide, name##_text);                                       \
    const int32_t name##_length = (int32_t)name##_text.length
// NOLINTEND(bugprone-macro-parentheses)

// Returns the text without the white space at its ends.
struct fnd_text fnd_icu_trimmed(struct fnd_text text);

// Returns the part of a locale's identifier that a function such as uloc_getLanguage gives, or nil if there
// is no such part.
NSString *fnd_icu_locale_part(NSString *identifier,
                              int32_t (*get)(const char *, char *, int32_t, UErrorCode *));

// Returns the value of a keyword such as "collation" in a locale's identifier, or nil.
NSString *fnd_icu_locale_keyword(NSString *identifier, const char *keyword);

// Returns the locale's identifier with a keyword set, or unchanged if ICU refuses the keyword or the value.
NSString *fnd_icu_locale_with_keyword(NSString *locale, NSString *keyword, NSString *value);

// The kind of calendar that a locale uses, such as "buddhist" for th_TH.
NSString *fnd_icu_calendar_of_locale(NSString *locale_identifier);
