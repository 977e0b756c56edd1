#include "text/transliterate.h"
#include <unicode/utrans.h>

static void close_transform(UTransliterator **transform) { utrans_close(*transform); }

// ICU works in place, so each attempt starts from a fresh copy.
static int32_t apply(UTransliterator *transform, struct fnd_text text, UChar *units, int32_t capacity,
                     UErrorCode *status) {
    int32_t length = (int32_t)text.length, limit = length;
    if (capacity < length) return *status = U_BUFFER_OVERFLOW_ERROR, length;
    fnd_text_copy(text, units, true);
    utrans_transUChars(transform, units, &length, capacity, 0, &limit, status);
    return length;
}

bool fnd_transliterate(struct fnd_buffer *result, struct fnd_text text, struct fnd_text identifier,
                       bool is_reversed) {
    FND_SCRATCH(scratch);
    UErrorCode opening = U_ZERO_ERROR;
    __attribute__((cleanup(close_transform))) UTransliterator *transform =
        utrans_openU(fnd_buffer_widened(&scratch, identifier), (int32_t)identifier.length,
                     is_reversed ? UTRANS_REVERSE : UTRANS_FORWARD, NULL, 0, NULL, &opening);
    if (U_FAILURE(opening)) return false;
    FND_BUFFER_FILL(result, apply(transform, text, units, capacity, &status));
    return true;
}
