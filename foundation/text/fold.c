#include "text/fold.h"
#include "text/case.h"
#include <unicode/uchar.h>
#include <unicode/unorm2.h>

enum {
    FIRST_MARK = 0x300,
    // Latin, Greek and Cyrillic end here. In later scripts a mark makes another letter, and a Mac keeps it.
    END_OF_ACCENTED = 0x510,
};

static const UNormalizer2 *normalizer(enum fnd_normal_form form) {
    static const UNormalizer2 *(*const getters[])(UErrorCode *) = {
        unorm2_getNFDInstance, unorm2_getNFCInstance, unorm2_getNFKDInstance, unorm2_getNFKCInstance};
    UErrorCode status = U_ZERO_ERROR;
    const UNormalizer2 *instance = getters[form](&status);
    if (U_FAILURE(status)) fnd_memory_refuse(0);
    return instance;
}

void fnd_normalize(struct fnd_buffer *result, struct fnd_text text, enum fnd_normal_form form) {
    if (!text.is_wide) return fnd_buffer_append(result, text);
    FND_BUFFER_FILL(result, unorm2_normalize(normalizer(form), text.units, (int32_t)text.length, units,
                                             capacity, &status));
}

static void fold_width(struct fnd_buffer *result, struct fnd_text text) {
    for (size_t i = 0; i < text.length; i++) {
        UChar unit = fnd_text_at(text, i);
        int type = u_getIntPropertyValue(unit, UCHAR_DECOMPOSITION_TYPE);
        UErrorCode status = U_ZERO_ERROR;
        if (type == U_DT_WIDE || type == U_DT_NARROW)
            unorm2_getRawDecomposition(normalizer(FND_NFKD), unit, &unit, 1, &status);
        fnd_buffer_append_code_point(result, unit);
    }
}

static void drop_diacritics(struct fnd_buffer *decomposed) {
    uint16_t *units = (uint16_t *)decomposed->bytes;
    size_t kept = 0;
    for (size_t i = 0; i < decomposed->length; i++)
        if (kept == 0 || units[kept - 1] >= END_OF_ACCENTED || u_charType(units[i]) != U_NON_SPACING_MARK)
            units[kept++] = units[i];
    decomposed->length = kept;
}

static bool decomposes(unsigned options) {
    return options & FND_FOLD_DIACRITICS || !(options & FND_FOLD_LITERAL);
}

void fnd_fold(struct fnd_buffer *result, struct fnd_text text, unsigned options) {
    FND_SCRATCH(plain);
    FND_SCRATCH(caseless);
    if (text.is_wide && options & FND_FOLD_WIDTH) {
        fold_width(&plain, text);
        text = fnd_buffer_text(&plain);
    }
    if (options & FND_FOLD_CASE) {
        fnd_case_fold(&caseless, text);
        text = fnd_buffer_text(&caseless);
    }
    if (!decomposes(options)) return fnd_buffer_append(result, text);
    fnd_normalize(result, text, FND_NFD);
    if (options & FND_FOLD_DIACRITICS && result->is_wide) drop_diacritics(result);
}

static bool continues_segment(uint32_t character, unsigned options) {
    if (character < FIRST_MARK || !decomposes(options)) return false;
    return !unorm2_hasBoundaryBefore(normalizer(options & FND_FOLD_WIDTH ? FND_NFKC : FND_NFC),
                                     (UChar32)character);
}

size_t fnd_fold_cross_segment(struct fnd_text text, size_t index, bool is_backwards, unsigned options) {
    if (is_backwards) {
        while (continues_segment(fnd_text_previous(text, &index), options) && index > 0) continue;
        return index;
    }
    fnd_text_next(text, &index);
    for (size_t next = index; next < text.length && continues_segment(fnd_text_next(text, &next), options);)
        index = next;
    return index;
}
