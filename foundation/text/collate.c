#include "text/collate.h"
#include "text/compare.h"
#include "text/fold.h"
#include <unicode/ucol.h>

// A Mac user's locale is never POSIX, whose order puts "Z" before "a".
static UCollator *open_collator(const char *locale, unsigned options) {
    UErrorCode status = U_ZERO_ERROR;
    UCollator *collator = ucol_open(strcmp(locale, "en_US_POSIX") == 0 ? "" : locale, &status);
    if (U_FAILURE(status)) fnd_memory_refuse(0);
    bool ignores_case = options & FND_FOLD_CASE, ignores_marks = options & FND_FOLD_DIACRITICS;
    ucol_setStrength(collator, ignores_marks ? UCOL_PRIMARY : ignores_case ? UCOL_SECONDARY : UCOL_TERTIARY);
    ucol_setAttribute(collator, UCOL_NORMALIZATION_MODE, UCOL_ON, &status);
    if (ignores_marks && !ignores_case) ucol_setAttribute(collator, UCOL_CASE_LEVEL, UCOL_ON, &status);
    if (options & FND_ORDER_NUMERIC) ucol_setAttribute(collator, UCOL_NUMERIC_COLLATION, UCOL_ON, &status);
    return collator;
}

int fnd_collate(struct fnd_text first, struct fnd_text second, unsigned options, const char *locale) {
    FND_SCRATCH(first_folded);
    FND_SCRATCH(second_folded);
    if (options & FND_FOLD_WIDTH) {
        fnd_fold(&first_folded, first, FND_FOLD_WIDTH);
        fnd_fold(&second_folded, second, FND_FOLD_WIDTH);
        first = fnd_buffer_text(&first_folded);
        second = fnd_buffer_text(&second_folded);
    }
    FND_SCRATCH(first_scratch);
    FND_SCRATCH(second_scratch);
    const UChar *first_units = fnd_buffer_widened(&first_scratch, first);
    const UChar *second_units = fnd_buffer_widened(&second_scratch, second);
    UCollator *collator = open_collator(locale, options);
    int order =
        ucol_strcoll(collator, first_units, (int32_t)first.length, second_units, (int32_t)second.length);
    ucol_close(collator);
    return order;
}
