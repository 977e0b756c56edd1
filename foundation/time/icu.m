#include "time/icu.h"

NSString *fnd_icu_string(int32_t (^fill)(UChar *buffer, int32_t capacity, UErrorCode *status)) {
    UChar space[128], *units = space;
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = fill(units, sizeof space / sizeof *space, &status);
    FND_SCRATCH(larger);
    if (status == U_BUFFER_OVERFLOW_ERROR) {
        status = U_ZERO_ERROR;
        units = fnd_buffer_extend(&larger, length, true);
        length = fill(units, length, &status);
    }
    return U_SUCCESS(status) ? fnd_string_autoreleased(fnd_text_wide(units, length)) : nil;
}
