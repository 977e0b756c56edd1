#include "text/case.h"
#include <unicode/uchar.h>
#include <unicode/ustring.h>

static void shift_letters(struct fnd_buffer *result, struct fnd_text ascii, char from, char to) {
    const char *source = ascii.units;
    char *letters = fnd_buffer_extend(result, ascii.length, false);
    for (size_t i = 0; i < ascii.length; i++)
        letters[i] = (char)(source[i] >= from && source[i] < from + 26 ? source[i] - from + to : source[i]);
}

// ASCII follows the same rules in every language but Turkish and its kin.
static void map_case(struct fnd_buffer *result, struct fnd_text text, const char *locale, bool is_upper) {
    if (!text.is_wide && !*locale)
        return shift_letters(result, text, is_upper ? 'a' : 'A', is_upper ? 'A' : 'a');
    FND_SCRATCH(scratch);
    const UChar *source = fnd_buffer_widened(&scratch, text);
    FND_BUFFER_FILL(result, (is_upper ? u_strToUpper : u_strToLower)(units, capacity, source,
                                                                     (int32_t)text.length, locale, &status));
}

void fnd_case_upper(struct fnd_buffer *result, struct fnd_text text, const char *locale) {
    map_case(result, text, locale, true);
}

void fnd_case_lower(struct fnd_buffer *result, struct fnd_text text, const char *locale) {
    map_case(result, text, locale, false);
}

void fnd_case_fold(struct fnd_buffer *result, struct fnd_text text) {
    if (!text.is_wide) return shift_letters(result, text, 'A', 'a');
    FND_BUFFER_FILL(result, u_strFoldCase(units, capacity, text.units, (int32_t)text.length,
                                          U_FOLD_CASE_DEFAULT, &status));
}

// u_strToTitle finds words differently from a Mac, which capitalizes both halves of "first_name".
void fnd_case_capitalize(struct fnd_buffer *result, struct fnd_text text, const char *locale) {
    bool is_in_word = false;
    for (size_t start = 0, end = 0; start < text.length; start = end) {
        UChar32 character = (UChar32)fnd_text_next(text, &end);
        if (*locale && (character | 0x20) == 'i') {  // Some languages pair these two with other letters.
            FND_SCRATCH(letter);
            map_case(&letter, fnd_text_slice(text, start, 1), locale, !is_in_word);
            fnd_buffer_append(result, fnd_buffer_text(&letter));
        } else {
            fnd_buffer_append_code_point(result, is_in_word ? u_tolower(character) : u_totitle(character));
        }
        if (!u_hasBinaryProperty(character, UCHAR_CASE_IGNORABLE))
            is_in_word = u_hasBinaryProperty(character, UCHAR_CASED);
    }
}
