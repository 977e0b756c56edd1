// Base64, as in RFC 4648. glibc's resolver library does the encoding and decoding, and this file applies
// Apple's options.
#include "core/data/cluster.h"
#include "core/string/cluster.h"
#include <resolv.h>

static bool is_digit(uint16_t unit) {
    return fnd_unit_is_letter(unit) || fnd_unit_is_digit(unit) || unit == '+' || unit == '/';
}

// Copies the Base64 digits as a C string. Returns how many digits the last group of four is missing, or -1 if
// the text is invalid. A Mac requires at least that many "=" characters, and accepts more. The missing digits
// are filled with 'A', which is zero, and not with "=". Otherwise b64_pton would reject a last group whose
// unused bits are not zero, which a Mac accepts.
static int gather_digits(struct fnd_text text, bool skips_unknown, char *digits) {
    size_t count = 0, padding = 0;
    for (size_t i = 0; i < text.length; i++) {
        uint16_t unit = fnd_text_at(text, i);
        if (unit == '=')
            padding++;
        else if (is_digit(unit) ? padding > 0 : !skips_unknown)
            return -1;
        else if (is_digit(unit))
            digits[count++] = (char)unit;
    }
    size_t missing = (4 - count % 4) % 4;
    if (missing > 2 || missing > padding || (count == 0 && padding > 0)) return -1;
    memset(digits + count, 'A', missing);
    digits[count + missing] = '\0';
    return (int)missing;
}

static id initialize(NSData *data, struct fnd_text text, NSDataBase64DecodingOptions options) {
    FND_SCRATCH(scratch);
    char *digits = fnd_buffer_extend(&scratch, (size_t)text.length + 1, false);
    int padding = gather_digits(text, options & NSDataBase64DecodingIgnoreUnknownCharacters, digits);
    size_t capacity = text.length / 4 * 3 + 3;
    uint8_t *bytes = fnd_memory_resize(NULL, capacity);
    int count = padding < 0 ? -1 : b64_pton(digits, bytes, capacity);
    if (count >= 0) return [data initWithBytesNoCopy:bytes length:count - padding];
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
    fnd_text_check_length(count);
    size_t per_line = options & NSDataBase64Encoding64CharacterLineLength   ? 64 / 4 * 3
                      : options & NSDataBase64Encoding76CharacterLineLength ? 76 / 4 * 3
                                                                            : count + 1;
    size_t capacity = (count + 2) / 3 * 4 + count / per_line * 2 + 1;
    char *text = fnd_memory_resize(NULL, capacity), *end = text;
    for (size_t i = 0; i < count; i += per_line) {
        if (i > 0) end = stpcpy(end, line_ending(options));
        end += b64_ntop(bytes + i, MIN(per_line, count - i), end, text + capacity - end);
    }
    return [NSData dataWithBytesNoCopy:text length:end - text];
}

- (NSString *)base64EncodedStringWithOptions:(NSDataBase64EncodingOptions)options {
    NSData *data = [self base64EncodedDataWithOptions:options];
    fnd_text_check_length(data.length);
    return fnd_string_autoreleased(fnd_text_narrow(data.bytes, data.length));
}

- (id)initWithBase64Encoding:(NSString *)string {
    return [self initWithBase64EncodedString:string options:NSDataBase64DecodingIgnoreUnknownCharacters];
}

- (NSString *)base64Encoding {
    return [self base64EncodedStringWithOptions:0];
}

@end
