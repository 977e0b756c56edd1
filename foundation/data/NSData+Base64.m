// Base 64, as in RFC 4648.
#include "data/cluster.h"
#include "string/cluster.h"

static const char alphabet[64] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static int digit_value(uint16_t unit) {
    if (unit >= 'A' && unit <= 'Z') return unit - 'A';
    if (unit >= 'a' && unit <= 'z') return unit - 'a' + 26;
    if (fnd_unit_is_digit(unit)) return unit - '0' + 52;
    return unit == '+' ? 62 : unit == '/' ? 63 : -1;
}

// The number of bytes written, or SIZE_MAX for bad text.
static size_t decode(struct fnd_text text, bool skips_unknown, uint8_t *bytes) {
    size_t digits = 0, padding = 0, count = 0;
    uint32_t bits = 0;
    for (size_t i = 0; i < text.length; i++) {
        int value = digit_value(fnd_text_at(text, i));
        if (fnd_text_at(text, i) == '=') {
            padding++;
        } else if (value < 0) {
            if (!skips_unknown) return SIZE_MAX;
        } else {
            if (padding > 0) return SIZE_MAX;
            bits = bits << 6 | (uint32_t)value;
            if (digits++ % 4 > 0) bytes[count++] = (uint8_t)(bits >> (-digits % 4 * 2));
        }
    }
    return padding <= 2 && (digits + padding) % 4 == 0 ? count : SIZE_MAX;
}

static id initialize(NSData *data, struct fnd_text text, NSDataBase64DecodingOptions options) {
    uint8_t *bytes = fnd_memory_resize(NULL, text.length / 4 * 3 + 2);
    size_t count = decode(text, options & NSDataBase64DecodingIgnoreUnknownCharacters, bytes);
    if (count != SIZE_MAX) return [data initWithBytesNoCopy:bytes length:count];
    free(bytes);
    [data release];
    return nil;
}

static const char *line_ending(NSDataBase64EncodingOptions options) {
    bool has_return = options & NSDataBase64EncodingEndLineWithCarriageReturn;
    bool has_feed = options & NSDataBase64EncodingEndLineWithLineFeed;
    return has_return == has_feed ? "\r\n" : has_return ? "\r" : "\n";
}

@implementation NSData (NSDataBase64Encoding)

- (instancetype)initWithBase64EncodedString:(NSString *)string options:(NSDataBase64DecodingOptions)options {
    if (!string) fnd_require_argument((struct fnd_call){[self autorelease], _cmd}, string);
    FND_BORROW(text, string);
    return initialize(self, text, options);
}

- (instancetype)initWithBase64EncodedData:(NSData *)data options:(NSDataBase64DecodingOptions)options {
    if (!data) fnd_require_argument((struct fnd_call){[self autorelease], _cmd}, data);
    return initialize(self, fnd_text_narrow(data.bytes, data.length), options);
}

- (NSData *)base64EncodedDataWithOptions:(NSDataBase64EncodingOptions)options {
    const uint8_t *bytes = self.bytes;
    size_t count = self.length;
    size_t bytes_per_line = options & NSDataBase64Encoding64CharacterLineLength   ? 64 / 4 * 3
                            : options & NSDataBase64Encoding76CharacterLineLength ? 76 / 4 * 3
                                                                                  : SIZE_MAX;
    char *text = fnd_memory_resize(NULL, (count + 2) / 3 * 4 + count / bytes_per_line * 2), *end = text;
    for (size_t i = 0; i < count; i += 3) {
        if (i > 0 && i % bytes_per_line == 0) end = stpcpy(end, line_ending(options));
        uint32_t bits = 0;
        for (size_t j = i; j < i + 3; j++) bits = bits << 8 | (j < count ? bytes[j] : 0);
        for (size_t j = 0; j < 4; j++) *end++ = i + j <= count ? alphabet[bits >> (18 - 6 * j) & 63] : '=';
    }
    return [NSData dataWithBytesNoCopy:text length:end - text];
}

- (NSString *)base64EncodedStringWithOptions:(NSDataBase64EncodingOptions)options {
    NSData *data = [self base64EncodedDataWithOptions:options];
    fnd_text_check_length(data.length);
    return fnd_string_autoreleased(fnd_text_narrow(data.bytes, data.length));
}

@end
