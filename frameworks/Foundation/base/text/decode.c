// From bytes to text.
#include "base/text/converter.h"
#include "base/text/encoding.h"
#include "base/text/non_lossy.h"
#include "base/text/utf8.h"

// Appends the text. Returns false if the bytes are not valid.
static bool convert(struct fnd_buffer *result, UConverter *converter, const char *bytes, size_t count) {
    size_t start = result->length;
    UErrorCode status = U_ZERO_ERROR;
    // In the encodings that people use, no byte yields more than one unit.
    uint16_t *units = fnd_buffer_extend(result, count, true);
    int32_t length = ucnv_toUChars(converter, units, (int32_t)count, bytes, (int32_t)count, &status);
    if (U_SUCCESS(status)) result->length = start + length;
    return U_SUCCESS(status);
}

// ICU's Shift JIS and DOS code pages are IBM's, which swap three control characters. These bytes are never
// part of a longer character, so this function copies them without the converter.
static bool convert_around_controls(struct fnd_buffer *result, UConverter *converter, const char *bytes,
                                    size_t count) {
    size_t start = 0;
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] != 0x1a && bytes[i] != 0x1c && bytes[i] != 0x7f) continue;
        if (!convert(result, converter, bytes + start, i - start)) return false;
        fnd_buffer_append_code_point(result, bytes[i]);
        start = i + 1;
    }
    return convert(result, converter, bytes + start, count - start);
}

static bool has_c1_control(struct fnd_text text) {
    for (size_t i = 0; i < text.length; i++)
        if (fnd_converter_is_c1_control(fnd_text_at(text, i))) return true;
    return false;
}

// A Mac copies the units without checking them, so an unpaired surrogate survives encoding and decoding. If
// there is no byte-order mark, a Mac reads the units as big-endian.
static void copy_utf16(struct fnd_buffer *result, const struct fnd_encoding *encoding, const uint8_t *bytes,
                       size_t length) {
    bool is_big_endian = encoding->has_mark || encoding->number == FND_UTF16_BIG_ENDIAN;
    if (encoding->has_mark && length > 0 &&
        (!memcmp(bytes, "\xfe\xff", 2) || !memcmp(bytes, "\xff\xfe", 2))) {
        is_big_endian = bytes[0] == 0xfe;
        bytes += 2;
        length--;
    }
    uint16_t *units = fnd_buffer_extend(result, length, true);
    for (size_t i = 0; i < length; i++)
        units[i] = bytes[2 * i + !is_big_endian] << 8 | bytes[2 * i + is_big_endian];
}

static bool decode(struct fnd_buffer *result, const struct fnd_encoding *encoding, const char *bytes,
                   size_t count) {
    count -= count % encoding->unit_size;  // A Mac ignores an incomplete last unit.
    if (encoding->number == FND_NON_LOSSY) return fnd_non_lossy_decode(result, bytes, count);
    if (encoding->unit_size == 2) {
        copy_utf16(result, encoding, (const uint8_t *)bytes, count / 2);
        return true;
    }
    // ICU's "UTF-32" converter reads the byte-order mark. If there is none it assumes big-endian, as a Mac
    // does.
    FND_CONVERTER converter = fnd_converter_open(encoding->has_mark ? "UTF-32" : encoding->name);
    if (!converter) fnd_memory_refuse(0);
    if (!fnd_encoding_extends_ascii(encoding)) return convert(result, converter, bytes, count);
    if (!convert_around_controls(result, converter, bytes, count)) return false;
    return encoding->number != FND_WINDOWS_1252 || !has_c1_control(fnd_buffer_text(result));
}

bool fnd_encoding_decode(unsigned long number, const char *bytes, size_t count, struct fnd_buffer *scratch,
                         struct fnd_text *text) {
    if (number == FND_UTF8) {
        if (!fnd_utf8_decode(bytes, count, FND_UTF8_REFUSE, scratch, text)) return false;
        if (fnd_text_peek(*text, 0) == FND_BYTE_ORDER_MARK) *text = fnd_text_from(*text, 1);
        return true;
    }
    fnd_text_check_length(count);
    if (number == FND_ASCII && fnd_bytes_are_ascii(bytes, count)) {
        *text = fnd_text_narrow(bytes, count);
        return true;
    }
    // A Mac reads the bytes above 127 in "ASCII" as Latin-1.
    const struct fnd_encoding *encoding = fnd_encoding_find(number == FND_ASCII ? FND_LATIN1 : number);
    bool is_valid = encoding && (count == 0 || decode(scratch, encoding, bytes, count));
    *text = fnd_buffer_text(scratch);
    return is_valid;
}

bool fnd_encoding_decode_named(const char *name, const char *bytes, size_t count, struct fnd_buffer *scratch,
                               struct fnd_text *text) {
    fnd_text_check_length(count);
    FND_CONVERTER converter = fnd_converter_open(name);
    bool is_valid = converter && convert(scratch, converter, bytes, count);
    *text = fnd_buffer_text(scratch);
    return is_valid;
}
