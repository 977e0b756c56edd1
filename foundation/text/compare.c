#include "text/compare.h"
#include "text/buffer.h"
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
