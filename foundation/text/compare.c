#include "text/compare.h"
#include "text/fold.h"
#include <unicode/unorm2.h>

bool fnd_text_units_equal(struct fnd_text first, struct fnd_text second) {
    if (first.is_wide == second.is_wide) return memcmp(first.units, second.units, fnd_text_size(first)) == 0;
    for (size_t i = 0; i < first.length; i++)
        if (fnd_text_at(first, i) != fnd_text_at(second, i)) return false;
    return true;
}

static int fold(char ascii) { return ascii >= 'A' && ascii <= 'Z' ? ascii - 'A' + 'a' : ascii; }

static int compare_folded(const char *first, const char *second, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (fold(first[i]) != fold(second[i])) return fold(first[i]) - fold(second[i]);
    return 0;
}

static int compare_unicode(struct fnd_text first, struct fnd_text second, bool ignores_case) {
    FND_SCRATCH(first_scratch);
    FND_SCRATCH(second_scratch);
    UErrorCode status = U_ZERO_ERROR;
    int order = unorm_compare(fnd_buffer_widened(&first_scratch, first), (int32_t)first.length,
                              fnd_buffer_widened(&second_scratch, second), (int32_t)second.length,
                              ignores_case ? U_COMPARE_IGNORE_CASE : 0, &status);
    if (U_FAILURE(status)) fnd_memory_refuse(fnd_text_size(first) + fnd_text_size(second));
    return order;
}

int fnd_text_compare(struct fnd_text first, struct fnd_text second, bool ignores_case) {
    if (first.is_wide || second.is_wide) return compare_unicode(first, second, ignores_case);
    size_t shared = first.length < second.length ? first.length : second.length;
    int order = ignores_case ? compare_folded(first.units, second.units, shared)
                             : memcmp(first.units, second.units, shared);
    return order ? order : (first.length > second.length) - (first.length < second.length);
}

// The digits at `*index`, which moves past them, without their leading zeros.
static struct fnd_text take_number(struct fnd_text text, size_t *index) {
    while (fnd_text_peek(text, *index) == '0') ++*index;
    size_t start = *index;
    while (fnd_unit_is_digit(fnd_text_peek(text, *index))) ++*index;
    return fnd_text_slice(text, start, *index - start);
}

static int compare_units(struct fnd_text first, struct fnd_text second, bool is_numeric) {
    size_t i = 0, j = 0;
    while (i < first.length && j < second.length) {
        int order;
        if (is_numeric && fnd_unit_is_digit(fnd_text_at(first, i)) &&
            fnd_unit_is_digit(fnd_text_at(second, j))) {
            struct fnd_text one = take_number(first, &i), other = take_number(second, &j);
            order = (int)one.length - (int)other.length ?: compare_units(one, other, false);
        } else {
            order = fnd_text_at(first, i++) - fnd_text_at(second, j++);
        }
        if (order) return order;
    }
    return (i < first.length) - (j < second.length);
}

int fnd_text_order(struct fnd_text first, struct fnd_text second, unsigned options) {
    if (!(options & (FND_FOLD_ALL | FND_ORDER_NUMERIC) & ~FND_FOLD_CASE))
        return fnd_text_compare(first, second, options & FND_FOLD_CASE);
    if ((options & FND_FOLD_ALL) == FND_FOLD_LITERAL ||
        (!first.is_wide && !second.is_wide && !(options & FND_FOLD_CASE)))
        return compare_units(first, second, options & FND_ORDER_NUMERIC);  // Folding would change nothing.
    FND_SCRATCH(first_folded);
    FND_SCRATCH(second_folded);
    fnd_fold(&first_folded, first, options);
    fnd_fold(&second_folded, second, options);
    return compare_units(fnd_buffer_text(&first_folded), fnd_buffer_text(&second_folded),
                         options & FND_ORDER_NUMERIC);
}
