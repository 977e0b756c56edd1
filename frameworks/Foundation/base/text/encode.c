// From text to bytes.
#include "System/lock/lock.h"
#include "base/text/converter.h"
#include "base/text/encoding.h"
#include "base/text/non_lossy.h"
#include "base/text/utf8.h"
#include <unicode/unorm2.h>

enum outcome { WRITTEN, NO_ROOM, NOT_IN_ENCODING };

static enum outcome put(struct fnd_conversion *conversion, const void *bytes, size_t size) {
    if (size > conversion->capacity - conversion->size) return NO_ROOM;
    if (conversion->bytes) memcpy(conversion->bytes + conversion->size, bytes, size);
    conversion->size += size;
    return WRITTEN;
}

static size_t encode_non_lossy(struct fnd_conversion *conversion, struct fnd_text text) {
    for (size_t i = 0; i < text.length; i++) {
        char spelling[FND_NON_LOSSY_MAX_SIZE + 1];
        if (put(conversion, spelling, fnd_non_lossy_encode(fnd_text_at(text, i), spelling)) != WRITTEN)
            return i;
    }
    return text.length;
}

// As on a Mac, half of a surrogate pair is written like any other unit.
static enum outcome put_utf16(struct fnd_conversion *conversion, const UChar *units, size_t count) {
    bool is_big_endian = conversion->encoding == FND_UTF16_BIG_ENDIAN;
    uint8_t bytes[2 * U16_MAX_LENGTH];
    for (size_t i = 0; i < count; i++) {
        bytes[2 * i + !is_big_endian] = (uint8_t)(units[i] >> 8);
        bytes[2 * i + is_big_endian] = (uint8_t)units[i];
    }
    return put(conversion, bytes, 2 * count);
}

struct encoder {
    struct fnd_conversion *conversion;
    const struct fnd_encoding *encoding;
    UConverter *converter;
};

// If `count` is 0, this writes the bytes that end the text in a stateful encoding, such as ISO-2022-JP.
static enum outcome convert(const struct encoder *encoder, const UChar *units, size_t count) {
    char space[16], *end = space;
    UErrorCode status = U_ZERO_ERROR;
    ucnv_fromUnicode(encoder->converter, &end, space + sizeof space, &units, units + count, NULL, count == 0,
                     &status);
    // Even when it fails, the converter may write an earlier character that it was holding back.
    if (put(encoder->conversion, space, end - space) == NO_ROOM) return NO_ROOM;
    return U_FAILURE(status) ? NOT_IN_ENCODING : WRITTEN;
}

static enum outcome emit(const struct encoder *encoder, uint32_t character) {
    if (character < 0x80 && fnd_encoding_extends_ascii(encoder->encoding))
        return put(encoder->conversion, &(char){(char)character}, 1);
    UChar units[U16_MAX_LENGTH];
    size_t count = 0;
    U16_APPEND_UNSAFE(units, count, character);
    if (encoder->encoding->unit_size == 2) return put_utf16(encoder->conversion, units, count);
    // ICU's converter would keep an unpaired surrogate and wait for the other half, instead of reporting an
    // error.
    if (U_IS_SURROGATE(character)) return NOT_IN_ENCODING;
    if (encoder->encoding->number == FND_WINDOWS_1252 && fnd_converter_is_c1_control(units[0]))
        return NOT_IN_ENCODING;
    return convert(encoder, units, count);
}

static bool is_accent(uint32_t character) { return character >= 0x300 && character < 0x370; }

// In the Western encodings, a Mac writes a letter and its combining accent as one precomposed character.
// Returns that character for the two units at `index`, or a negative number if there is none.
static UChar32 composed_at(const struct fnd_encoding *encoding, struct fnd_text text, size_t index) {
    unsigned long number = encoding->number;
    if (number != FND_LATIN1 && number != FND_WINDOWS_1252 && number != FND_MAC_ROMAN) return -1;
    if (!is_accent(fnd_text_peek(text, index + 1))) return -1;
    ISA_DELAY_FORK;
    return unorm2_composePair(unorm2_getNFCInstance(&(UErrorCode){U_ZERO_ERROR}), fnd_text_at(text, index),
                              fnd_text_at(text, index + 1));
}

// Writes a substitute for a character that the encoding does not have.
static enum outcome emit_substitute(const struct encoder *encoder, uint32_t character) {
    unsigned char loss_byte = encoder->conversion->loss_byte;
    if (loss_byte)
        return fnd_encoding_extends_ascii(encoder->encoding) ? put(encoder->conversion, &loss_byte, 1)
                                                             : emit(encoder, loss_byte);
    if (is_accent(character)) return WRITTEN;
    UChar parts[8];
    UErrorCode status = U_ZERO_ERROR;
    ISA_DELAY_FORK;
    const UNormalizer2 *decomposition = unorm2_getNFDInstance(&status);
    bool has_base =
        unorm2_getDecomposition(decomposition, (UChar32)character, parts, 8, &status) > 0 && parts[0] < 0x80;
    return emit(encoder, has_base ? parts[0] : '?');
}

// Writes the character at `*index`, and moves past it. Returns false, without moving, if it cannot.
static bool encode_next(const struct encoder *encoder, struct fnd_text text, size_t *index) {
    UChar32 composed = composed_at(encoder->encoding, text, *index);
    enum outcome outcome = composed < 0 ? NOT_IN_ENCODING : emit(encoder, composed);
    size_t end = *index + 2;
    if (outcome == NOT_IN_ENCODING) {
        end = *index;
        uint32_t character = fnd_text_next(text, &end);
        outcome = emit(encoder, character);
        if (outcome == NOT_IN_ENCODING && encoder->conversion->is_lossy)
            outcome = emit_substitute(encoder, character);
    }
    if (outcome == WRITTEN) *index = end;
    return outcome == WRITTEN;
}

static size_t encode_by_character(struct fnd_conversion *conversion, const struct fnd_encoding *encoding,
                                  struct fnd_text text) {
    FND_CONVERTER converter = fnd_converter_open(encoding->name);
    if (!converter) fnd_memory_refuse(0);
    struct encoder encoder = {conversion, encoding, converter};
    if (conversion->writes_mark && encoding->has_mark && emit(&encoder, FND_BYTE_ORDER_MARK) != WRITTEN)
        return 0;
    size_t index = 0;
    while (index < text.length && encode_next(&encoder, text, &index)) continue;
    // If the bytes that end a stateful encoding do not fit, the count is reduced so that the caller sees that
    // the text is incomplete.
    return convert(&encoder, u"", 0) != WRITTEN && index > 0 ? index - 1 : index;
}

size_t fnd_encoding_encode(struct fnd_conversion *conversion, struct fnd_text text) {
    conversion->size = 0;
    const struct fnd_encoding *encoding = fnd_encoding_find(conversion->encoding);
    if (!encoding) return 0;
    if (encoding->number == FND_NON_LOSSY) return encode_non_lossy(conversion, text);
    bool is_utf8 = encoding->number == FND_UTF8 || (fnd_encoding_extends_ascii(encoding) && !text.is_wide);
    // Text that is too long for the buffer is not measured. Otherwise a caller that converts a long text
    // through a small buffer would take quadratic time.
    size_t size =
        is_utf8 && text.length <= conversion->capacity ? fnd_utf8_size(text, FND_UTF8_REFUSE) : SIZE_MAX;
    if (size == SIZE_MAX || size > conversion->capacity)
        return encode_by_character(conversion, encoding, text);
    if (conversion->bytes) fnd_utf8_encode(text, conversion->bytes, size);
    conversion->size = size;
    return text.length;
}
