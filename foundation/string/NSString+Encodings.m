// Strings from bytes, and bytes from strings.
#include "string/cluster.h"
#include "text/utf8.h"

static size_t measure_c_string(struct fnd_call call, const char *bytes) {
    if (!bytes) fnd_misuse(call, NSInvalidArgumentException, @"NULL cString");
    return strlen(bytes);
}

static bool decode(const char *bytes, size_t count, NSStringEncoding encoding, struct fnd_buffer *scratch,
                   struct fnd_text *text) {
    if (encoding != NSUTF8StringEncoding && encoding != NSASCIIStringEncoding) return false;
    if (!fnd_utf8_decode(bytes, count, FND_UTF8_REFUSE, scratch, text)) return false;
    if (encoding == NSASCIIStringEncoding) return !text->is_wide;
    const uint16_t byte_order_mark = 0xfeff;
    if (fnd_text_peek(*text, 0) == byte_order_mark) *text = fnd_text_from(*text, 1);
    return true;
}

// SIZE_MAX if the encoding cannot express the text.
static size_t encoded_size(struct fnd_text text, NSStringEncoding encoding) {
    if (encoding == NSUTF8StringEncoding) return fnd_utf8_size(text, FND_UTF8_REFUSE);
    return encoding == NSASCIIStringEncoding && fnd_text_is_ascii(text) ? text.length : SIZE_MAX;
}

@implementation NSString (NSStringEncodings)

+ (instancetype)stringWithUTF8String:(const char *)bytes {
    size_t length = measure_c_string(FND_CALL, bytes);
    return [[[self alloc] initWithBytes:bytes length:length encoding:NSUTF8StringEncoding] autorelease];
}

+ (instancetype)stringWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
    size_t length = measure_c_string(FND_CALL, bytes);
    return [[[self alloc] initWithBytes:bytes length:length encoding:encoding] autorelease];
}

- (instancetype)initWithUTF8String:(const char *)bytes {
    return [self initWithBytes:bytes length:measure_c_string(FND_CALL, bytes) encoding:NSUTF8StringEncoding];
}

- (instancetype)initWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
    return [self initWithBytes:bytes length:measure_c_string(FND_CALL, bytes) encoding:encoding];
}

- (instancetype)initWithBytes:(const void *)bytes
                       length:(NSUInteger)length
                     encoding:(NSStringEncoding)encoding {
    if (length > 0) fnd_require_argument(FND_CALL, bytes);
    FND_SCRATCH(scratch);
    struct fnd_text text;
    if (decode(bytes, length, encoding, &scratch, &text)) return fnd_string_initialize(self, text);
    [self release];
    return nil;
}

- (const char *)UTF8String {
    return [self cStringUsingEncoding:NSUTF8StringEncoding];
}

- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding {
    FND_BORROW(text, self);
    size_t size = encoded_size(text, encoding);
    if (size == SIZE_MAX) return NULL;
    if (!text.is_wide && fnd_string_is_stored(self) && !fnd_string_stored_is_mutable(self)) return text.units;
    char *bytes = fnd_memory_autoreleased(size + 1);
    fnd_utf8_encode(text, bytes, size);
    return bytes;
}

- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
    FND_BORROW(text, self);
    size_t size = encoded_size(text, encoding);
    return size == SIZE_MAX ? 0 : size;
}

@end
