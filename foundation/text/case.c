#include "text/case.h"
#include <unicode/uchar.h>
#include <unicode/ustring.h>

typedef int32_t case_mapping(UChar *result, int32_t capacity, const UChar *units, int32_t length,
                             const char *locale, UErrorCode *status);

static void shift_letters(struct fnd_buffer *result, struct fnd_text ascii, char from, char to) {
    const char *source = ascii.units;
    char *letters = fnd_buffer_extend(result, ascii.length, false);
    for (size_t i = 0; i < ascii.length; i++)
        letters[i] = (char)(source[i] >= from && source[i] < from + 26 ? source[i] - from + to : source[i]);
}

// The first call only measures, since a letter may become several.
static void map_units(struct fnd_buffer *result, struct fnd_text wide, case_mapping *map) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = map(NULL, 0, wide.units, (int32_t)wide.length, "", &status);
    status = U_ZERO_ERROR;
    map(fnd_buffer_extend(result, length, true), length, wide.units, (int32_t)wide.length, "", &status);
}

void fnd_case_upper(struct fnd_buffer *result, struct fnd_text text) {
    if (text.is_wide)
        map_units(result, text, u_strToUpper);
    else
        shift_letters(result, text, 'a', 'A');
}

void fnd_case_lower(struct fnd_buffer *result, struct fnd_text text) {
    if (text.is_wide)
        map_units(result, text, u_strToLower);
    else
        shift_letters(result, text, 'A', 'a');
}

// u_strToTitle finds words differently from a Mac, which capitalizes both halves of "first_name".
void fnd_case_capitalize(struct fnd_buffer *result, struct fnd_text text) {
    FND_SCRATCH(scratch);
    const uint16_t *units = fnd_buffer_widened(&scratch, text);
    bool is_in_word = false;
    for (size_t i = 0, length = text.length; i < length;) {
        UChar32 character;
        U16_NEXT(units, i, length, character);
        fnd_buffer_append_code_point(result, is_in_word ? u_tolower(character) : u_totitle(character));
        if (!u_hasBinaryProperty(character, UCHAR_CASE_IGNORABLE))
            is_in_word = u_hasBinaryProperty(character, UCHAR_CASED);
    }
}
