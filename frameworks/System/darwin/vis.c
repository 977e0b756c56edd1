// The encodings of vis(3). libbsd has them, but System links no library besides the C library.
#include <ctype.h>
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vis.h>

enum { META = 0x80, DELETE = 0x7F, LONGEST = sizeof "\\M^A" };

// Each character of the first string is written as a backslash and the letter at its place in the second.
static const char c_characters[] = "\a\b\f\n\r\t\v ", c_letters[] = "abfnrtvs";

static bool is_one_of(int character, const char *set) { return character && strchr(set, character); }

static bool is_visible(int character) { return character > ' ' && character < DELETE; }

static bool is_octal(int character) { return character >= '0' && character <= '7'; }

// Returns whether the character is printable, and is encoded only because the flags ask for that.
static bool is_asked_for(int character, int flags) {
    return (flags & VIS_SP && character == ' ') || (flags & VIS_TAB && character == '\t') ||
           (flags & VIS_NL && character == '\n') || (flags & VIS_GLOB && is_one_of(character, "*?[#")) ||
           (flags & VIS_DQ && character == '"') || (!(flags & VIS_NOSLASH) && character == '\\');
}

static bool is_plain(int character, int flags) {
    return is_visible(character) || is_one_of(character, flags & VIS_SAFE ? " \t\n\b\a\r" : " \t\n");
}

static int encode_default(char *encoded, int character, int flags) {
    char *end = encoded;
    if (!(flags & VIS_NOSLASH)) *end++ = '\\';
    if (character & META) *end++ = 'M';
    character &= ~META;
    *end++ = is_visible(character) ? '-' : '^';
    *end++ = (char)(is_visible(character) ? character : character ^ '@');
    *end = '\0';
    return (int)(end - encoded);
}

static int encode(char encoded[LONGEST], int character, int flags, int next) {
    if (flags & VIS_HTTPSTYLE) {
        bool is_safe = (character < META && isalnum(character)) || is_one_of(character, "$-_.+!*'(),");
        if (!is_safe) return sprintf(encoded, "%%%02x", character);
    }
    bool is_extra = is_asked_for(character, flags);
    if (!is_extra && is_plain(character, flags)) return sprintf(encoded, "%c", character);
    if (flags & VIS_CSTYLE) {
        if (!character) return sprintf(encoded, is_octal(next) ? "\\000" : "\\0");
        if (is_one_of(character, c_characters))
            return sprintf(encoded, "\\%c", c_letters[strchr(c_characters, character) - c_characters]);
        if (is_visible(character)) return sprintf(encoded, "\\%c", character);
    }
    if (is_extra || !character || flags & VIS_OCTAL || (character & ~META) == ' ')
        return sprintf(encoded, "\\%03o", character);
    return encode_default(encoded, character, flags);
}

char *vis(char *encoded, int character, int flags, int next) {
    return encoded + encode(encoded, (unsigned char)character, flags, next);
}

static int fail(int error) {
    errno = error;
    return -1;
}

int strnvisx(char *encoded, size_t capacity, const char *bytes, size_t size, int flags) {
    if (!capacity) return fail(ENOSPC);
    size_t length = 0;
    *encoded = '\0';
    for (size_t i = 0; i < size; i++) {
        char piece[LONGEST];
        size_t piece_length = encode(piece, (unsigned char)bytes[i], flags, i + 1 < size ? bytes[i + 1] : 0);
        if (length + piece_length >= capacity || length + piece_length > INT32_MAX) return fail(ENOSPC);
        memcpy(encoded + length, piece, piece_length + 1);
        length += piece_length;
    }
    return (int)length;
}

int strvisx(char *encoded, const char *bytes, size_t size, int flags) {
    return strnvisx(encoded, SIZE_MAX, bytes, size, flags);
}

int strnvis(char *encoded, size_t capacity, const char *text, int flags) {
    return strnvisx(encoded, capacity, text, strlen(text), flags);
}

int strvis(char *encoded, const char *text, int flags) { return strnvis(encoded, SIZE_MAX, text, flags); }

// The functions below read an escape from `*cursor`, move past it, and return its byte or one of these.
enum { BAD = -1, NOTHING = -2 };

static int decode_number(const char **cursor, int base, size_t fewest, size_t most) {
    char digits[4] = "";
    size_t count = 0;
    while (count < most && (base == 8 ? is_octal(**cursor) : isxdigit(**cursor)))
        digits[count++] = *(*cursor)++;
    long value = strtol(digits, NULL, base);
    return count < fewest || value > UINT8_MAX ? BAD : (int)value;
}

// Reads "^A" or "-a".
static int decode_marked(const char **cursor, int high_bit) {
    char mark = (*cursor)[0];
    if (!is_one_of(mark, "^-") || !(*cursor)[1]) return BAD;
    int character = (unsigned char)(*cursor)[1];
    *cursor += 2;
    if (mark == '^') character = character == '?' ? DELETE : character & 0x1F;
    return character | high_bit;
}

static int decode_after_backslash(const char **cursor) {
    if (is_octal(**cursor)) return decode_number(cursor, 8, 1, 3);
    if (**cursor == '^') return decode_marked(cursor, 0);
    char letter = *(*cursor)++;
    if (is_one_of(letter, c_letters)) return c_characters[strchr(c_letters, letter) - c_letters];
    switch (letter) {
    case 'M': return decode_marked(cursor, META);
    case 'x': return decode_number(cursor, 16, 1, 2);
    case 'E': return '\033';
    case '\n':
    case '$': return NOTHING;
    default: return is_visible(letter) ? letter : BAD;
    }
}

static int decode(char *text, size_t capacity, const char *cursor, int flags) {
    size_t length = 0;
    while (*cursor) {
        int byte = (unsigned char)*cursor++;
        if (byte == '\\')
            byte = decode_after_backslash(&cursor);
        else if (byte == '%' && flags & VIS_HTTPSTYLE)
            byte = decode_number(&cursor, 16, 2, 2);
        if (byte == BAD) return fail(EINVAL);
        if (byte == NOTHING) continue;
        if (length >= capacity || length == INT32_MAX) return fail(ENOSPC);
        text[length++] = (char)byte;
    }
    if (length >= capacity) return fail(ENOSPC);
    text[length] = '\0';
    return (int)length;
}

int strunvis(char *text, const char *encoded) { return decode(text, SIZE_MAX, encoded, 0); }

int strunvisx(char *text, const char *encoded, int flags) { return decode(text, SIZE_MAX, encoded, flags); }

int strnunvis(char *text, size_t capacity, const char *encoded) { return decode(text, capacity, encoded, 0); }
