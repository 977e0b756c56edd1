#include "text/encoding.h"
#include "text/utf8.h"
#include <stdio.h>
#include <unicode/ucnv.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

enum {
    ASCII = 1,
    EUC_JP = 3,
    UTF8 = 4,
    NON_LOSSY = 7,
    SHIFT_JIS = 8,
    UTF16 = 10,
    ISO_2022_JP = 21,
    BYTE_ORDER_MARK = 0xfeff
};
static const unsigned long utf32 = 0x8c000100;

const struct fnd_encoding fnd_encodings[] = {
    {UTF8, "UTF-8", "Unicode (UTF-8)", 1, false},
    {ASCII, "US-ASCII", "Western (ASCII)", 1, false},
    {EUC_JP, "EUC-JP", "Japanese (EUC)", 1, false},
    {5, "ISO-8859-1", "Western (ISO Latin 1)", 1, false},
    {NON_LOSSY, "US-ASCII", "Non-lossy ASCII", 1, false},
    {SHIFT_JIS, "windows-31j", "Japanese (Windows, DOS)", 1, false},
    {9, "ISO-8859-2", "Central European (ISO Latin 2)", 1, false},
    {UTF16, "UTF-16LE", "Unicode (UTF-16)", 2, true},
    {11, "windows-1251", "Cyrillic (Windows)", 1, false},
    {12, "windows-1252", "Western (Windows Latin 1)", 1, false},
    {13, "windows-1253", "Greek (Windows)", 1, false},
    {14, "windows-1254", "Turkish (Windows Latin 5)", 1, false},
    {15, "windows-1250", "Central European (Windows Latin 2)", 1, false},
    {ISO_2022_JP, "ISO-2022-JP", "Japanese (ISO 2022-JP)", 1, false},
    {30, "macintosh", "Western (Mac OS Roman)", 1, false},
    {0x90000100, "UTF-16BE", "Unicode (UTF-16BE)", 2, false},
    {0x94000100, "UTF-16LE", "Unicode (UTF-16LE)", 2, false},
    {utf32, "UTF-32LE", "Unicode (UTF-32)", 4, true},
    {0x98000100, "UTF-32BE", "Unicode (UTF-32BE)", 4, false},
    {0x9c000100, "UTF-32LE", "Unicode (UTF-32LE)", 4, false},
    {0},
};

const struct fnd_encoding *fnd_encoding_find(unsigned long number) {
    for (const struct fnd_encoding *encoding = fnd_encodings; encoding->number; encoding++)
        if (encoding->number == number) return encoding;
    return NULL;
}

unsigned fnd_encoding_most_bytes_per_unit(const struct fnd_encoding *encoding) {
    switch (encoding->number) {
    case ISO_2022_JP: return 8;  // Two bytes between two escapes of three.
    case NON_LOSSY: return 6;
    case UTF8:
    case EUC_JP: return 3;
    case SHIFT_JIS: return 2;
    default: return encoding->unit_size;
    }
}

unsigned long fnd_encoding_announced(const char *bytes, size_t count) {
    UErrorCode status = U_ZERO_ERROR;
    const char *name = ucnv_detectUnicodeSignature(bytes, count < 4 ? (int32_t)count : 4, NULL, &status);
    if (!name) return UTF8;
    return !strncmp(name, "UTF-16", 6) ? UTF16 : !strncmp(name, "UTF-32", 6) ? utf32 : UTF8;
}

static void close_converter(UConverter **converter) { ucnv_close(*converter); }
#define CONVERTER __attribute__((cleanup(close_converter))) UConverter *

static UConverter *open_converter(const char *name) {
    UErrorCode status = U_ZERO_ERROR;
    UConverter *converter = ucnv_open(name, &status);
    ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
    ucnv_setFromUCallBack(converter, UCNV_FROM_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
    if (U_FAILURE(status)) fnd_memory_refuse(0);
    return converter;
}

static bool convert(const struct fnd_encoding *encoding, const char *bytes, size_t count,
                    struct fnd_buffer *scratch, struct fnd_text *text) {
    fnd_text_check_length(count);
    // Under these two names ICU reads the mark, and without one takes the text as big-endian, as a Mac does.
    CONVERTER converter = open_converter(!encoding->has_mark        ? encoding->name
                                         : encoding->unit_size == 2 ? "UTF-16"
                                                                    : "UTF-32");
    // In none of our encodings does a byte yield more than one unit.
    uint16_t *units = fnd_buffer_extend(scratch, count, true);
    UErrorCode status = U_ZERO_ERROR;
    *text =
        fnd_text_wide(units, ucnv_toUChars(converter, units, (int32_t)count, bytes, (int32_t)count, &status));
    return U_SUCCESS(status);
}

// False if there is no room.
static bool put(struct fnd_conversion *conversion, const char *bytes, size_t size) {
    if (size > conversion->capacity - conversion->size) return false;
    if (conversion->bytes) memcpy(conversion->bytes + conversion->size, bytes, size);
    conversion->size += size;
    return true;
}

static UChar byte_at(int32_t index, void *bytes) { return ((const uint8_t *)bytes)[index]; }

// Non-lossy ASCII has C's escapes for all else, and for the backslash.
static bool unescape(const char *bytes, size_t count, struct fnd_buffer *scratch, struct fnd_text *text) {
    fnd_text_check_length(count);
    if (!fnd_bytes_are_ascii(bytes, count)) return false;
    for (int32_t i = 0; i < (int32_t)count;) {
        UChar32 character = (uint8_t)bytes[i++];
        if (character == '\\') character = u_unescapeAt(byte_at, &i, (int32_t)count, (void *)bytes);
        if (character < 0) return false;
        fnd_buffer_append_code_point(scratch, character);
    }
    *text = fnd_buffer_text(scratch);
    return true;
}

static size_t escape(struct fnd_conversion *conversion, struct fnd_text text) {
    for (size_t i = 0; i < text.length; i++) {
        uint16_t unit = fnd_text_at(text, i);
        char spelling[8] = {(char)unit, '\\'};
        size_t size = unit < 0x80 ? 1 + (unit == '\\')
                                  : (size_t)snprintf(spelling, sizeof spelling,
                                                     unit < 0x100 ? "\\%o" : "\\u%04x", unit);
        if (!put(conversion, spelling, size)) return i;
    }
    return text.length;
}

bool fnd_encoding_decode(unsigned long number, const char *bytes, size_t count, struct fnd_buffer *scratch,
                         struct fnd_text *text) {
    if (number == NON_LOSSY) return unescape(bytes, count, scratch, text);
    if (number != UTF8 && number != ASCII) {
        const struct fnd_encoding *encoding = fnd_encoding_find(number);
        return encoding && convert(encoding, bytes, count, scratch, text);
    }
    if (!fnd_utf8_decode(bytes, count, FND_UTF8_REFUSE, scratch, text)) return false;
    if (fnd_text_peek(*text, 0) == BYTE_ORDER_MARK) *text = fnd_text_from(*text, 1);
    return number == UTF8 || !text->is_wide;
}

// With no units, this writes whatever ends the text in an encoding that has states.
static UErrorCode emit(struct fnd_conversion *conversion, UConverter *converter, const UChar *units,
                       size_t count) {
    char space[16], *end = space;
    UErrorCode status = U_ZERO_ERROR;
    // A converter would hold a lone surrogate back, in the hope of its partner.
    if (count == 1 && U16_IS_SURROGATE(*units)) return U_ILLEGAL_CHAR_FOUND;
    ucnv_fromUnicode(converter, &end, space + sizeof space, &units, units + count, NULL, count == 0, &status);
    if (U_FAILURE(status)) return status;
    return put(conversion, space, end - space) ? U_ZERO_ERROR : U_BUFFER_OVERFLOW_ERROR;
}

static UChar substitute(UChar unit) {
    UChar parts[8];
    UErrorCode status = U_ZERO_ERROR;
    const UNormalizer2 *decomposition = unorm2_getNFDInstance(&status);
    return unorm2_getDecomposition(decomposition, unit, parts, 8, &status) > 0 && parts[0] < 0x80 ? parts[0]
                                                                                                  : '?';
}

static size_t encode_by_character(struct fnd_conversion *conversion, const struct fnd_encoding *encoding,
                                  struct fnd_text text) {
    CONVERTER converter = open_converter(encoding->name);
    if (conversion->writes_mark && encoding->has_mark &&
        emit(conversion, converter, &(UChar){BYTE_ORDER_MARK}, 1))
        return 0;
    size_t index = 0;
    while (index < text.length) {
        UChar units[] = {fnd_text_at(text, index), fnd_text_peek(text, index + 1)};
        size_t count = U16_IS_LEAD(units[0]) && U16_IS_TRAIL(units[1]) ? 2 : 1;
        UErrorCode status = emit(conversion, converter, units, count);
        if (status && status != U_BUFFER_OVERFLOW_ERROR && conversion->is_lossy)
            status = emit(conversion, converter, &(UChar){conversion->loss_byte ?: substitute(units[0])}, 1);
        if (status) break;
        index += count;
    }
    // Text that cannot be ended is not whole.
    return emit(conversion, converter, u"", 0) && index > 0 ? index - 1 : index;
}

size_t fnd_encoding_encode(struct fnd_conversion *conversion, struct fnd_text text) {
    conversion->size = 0;
    const struct fnd_encoding *encoding = fnd_encoding_find(conversion->encoding);
    if (!encoding) return 0;
    if (encoding->number == NON_LOSSY) return escape(conversion, text);
    bool is_utf8 = encoding->number == UTF8 || (encoding->unit_size == 1 && !text.is_wide);
    size_t size = is_utf8 ? fnd_utf8_size(text, FND_UTF8_REFUSE) : SIZE_MAX;
    if (size == SIZE_MAX || size > conversion->capacity)
        return encode_by_character(conversion, encoding, text);
    if (conversion->bytes) fnd_utf8_encode(text, conversion->bytes, size);
    conversion->size = size;
    return text.length;
}
