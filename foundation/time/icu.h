// Between Foundation's strings and dates and ICU's.
#pragma once
#include "string/cluster.h"
#include <Foundation/NSDate.h>
#include <math.h>
#include <unicode/utypes.h>

// Runs one of ICU's functions that fill a buffer, a second time if it needs more room. Nil if it fails.
NSString *fnd_icu_string(int32_t (^fill)(UChar *buffer, int32_t capacity, UErrorCode *status));

// Declares `name` and `name_length` as the units of a string, for the rest of the scope.
#define FND_ICU_BORROW(name, string)                                                                         \
    FND_BORROW(name##_text, string);                                                                         \
    FND_SCRATCH(name##_wide);                                                                                \
    const UChar *name = fnd_buffer_widened(&name##_wide, name##_text);                                       \
    const int32_t name##_length = (int32_t)name##_text.length

// ICU counts milliseconds from 1970. Rounding keeps 0.123 s, which a double holds inexactly, from showing as
// .122.
static inline UDate fnd_icu_time(NSDate *date) { return floor([date timeIntervalSince1970] * 1000 + 0.5); }

static inline NSDate *fnd_icu_date(UDate time) { return [NSDate dateWithTimeIntervalSince1970:time / 1000]; }

// ICU's calendars reach some five million years each way. False for NaN.
static inline bool fnd_icu_time_is_valid(UDate time) { return fabs(time) < 1.8e17; }
