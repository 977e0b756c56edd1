// Strings from bytes, and bytes from strings.
#include "base/text/encoding.h"
#include "core/string/cluster.h"
#include "core/support/memory.h"
#include <Foundation/NSData.h>
#include <dispatch/once.h>

static size_t measure_c_string(struct fnd_call call, const char *bytes) {
    if (!bytes) fnd_misuse(call, NSInvalidArgumentException, @"NULL cString");
    return strlen(bytes);
}

// Returns SIZE_MAX if the encoding cannot represent the text.
static size_t encoded_size(struct fnd_conversion conversion, struct fnd_text text) {
    conversion.capacity = SIZE_MAX;
    if (!fnd_encoding_find(conversion.encoding)) return SIZE_MAX;
    return fnd_encoding_encode(&conversion, text) == text.length ? conversion.size : SIZE_MAX;
}

static size_t plain_size(NSString *string, NSStringEncoding encoding) {
    FND_BORROW(text, string);
    return encoded_size((struct fnd_conversion){.encoding = encoding}, text);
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
    if (fnd_encoding_decode(encoding, bytes, length, &scratch, &text))
        return fnd_string_initialize(self, text);
    [self release];
    return nil;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                           encoding:(NSStringEncoding)encoding
                       freeWhenDone:(BOOL)shouldFree {
    self = [self initWithBytes:bytes length:length encoding:encoding];
    if (self && shouldFree) free(bytes);
    return self;
}

- (instancetype)initWithData:(NSData *)data encoding:(NSStringEncoding)encoding {
    return [self initWithBytes:data.bytes ?: "" length:data.length encoding:encoding];
}

- (const char *)UTF8String {
    return [self cStringUsingEncoding:NSUTF8StringEncoding];
}

- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding {
    if ((encoding == NSUTF8StringEncoding || encoding == NSASCIIStringEncoding) &&
        fnd_string_is_stored(self) && !fnd_string_stored_is_mutable(self) &&
        !fnd_string_stored_text(self).is_wide)
        return fnd_string_stored_text(self).units;
    FND_BORROW(text, self);
    struct fnd_conversion conversion = {.encoding = encoding};
    if ((conversion.capacity = encoded_size(conversion, text)) == SIZE_MAX) return NULL;
    conversion.bytes = fnd_memory_autoreleased(conversion.capacity + fnd_encoding_find(encoding)->unit_size);
    fnd_encoding_encode(&conversion, text);
    return conversion.bytes;
}

- (BOOL)getCString:(char *)buffer maxLength:(NSUInteger)capacity encoding:(NSStringEncoding)encoding {
    const struct fnd_encoding *known = fnd_encoding_find(encoding);
    if (!known || capacity < known->unit_size) return NO;
    FND_BORROW(text, self);
    struct fnd_conversion conversion = {
        .encoding = encoding, .bytes = buffer, .capacity = capacity - known->unit_size};
    bool is_whole = fnd_encoding_encode(&conversion, text) == text.length;
    memset(buffer + conversion.size, 0, known->unit_size);
    return is_whole;
}

- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)capacity
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining {
    FND_BORROW(text, self);
    fnd_string_check_range(FND_CALL, range, text.length);
    struct fnd_conversion conversion = {.encoding = encoding,
                                        .is_lossy = options & NSStringEncodingConversionAllowLossy,
                                        .writes_mark =
                                            options & NSStringEncodingConversionExternalRepresentation,
                                        .bytes = buffer,
                                        .capacity = buffer ? capacity : SIZE_MAX};
    size_t done = fnd_encoding_encode(&conversion, fnd_text_slice(text, range.location, range.length));
    if (used) *used = conversion.size;
    if (remaining) *remaining = NSMakeRange(range.location + done, range.length - done);
    return done > 0 || range.length == 0;
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding {
    return [self dataUsingEncoding:encoding allowLossyConversion:NO];
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding allowLossyConversion:(BOOL)isLossy {
    FND_BORROW(text, self);
    struct fnd_conversion conversion = {.encoding = encoding, .is_lossy = isLossy, .writes_mark = true};
    if ((conversion.capacity = encoded_size(conversion, text)) == SIZE_MAX) return nil;
    conversion.bytes = fnd_memory_resize(NULL, conversion.capacity);
    fnd_encoding_encode(&conversion, text);
    return [NSData dataWithBytesNoCopy:conversion.bytes length:conversion.size];
}

- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding {
    return plain_size(self, encoding) != SIZE_MAX;
}

- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
    size_t size = plain_size(self, encoding);
    return size == SIZE_MAX ? 0 : size;
}

- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
    const struct fnd_encoding *known = fnd_encoding_find(encoding);
    return known ? self.length * known->most_bytes_per_unit : 0;
}

- (NSStringEncoding)fastestEncoding {
    FND_BORROW(text, self);
    return fnd_text_is_ascii(text) ? NSASCIIStringEncoding : NSUnicodeStringEncoding;
}

- (NSStringEncoding)smallestEncoding {
    NSStringEncoding fastest = self.fastestEncoding;
    bool is_roman =
        fastest != NSASCIIStringEncoding && [self canBeConvertedToEncoding:NSMacOSRomanStringEncoding];
    return is_roman ? NSMacOSRomanStringEncoding : fastest;
}

+ (NSStringEncoding)defaultCStringEncoding {
    return NSUTF8StringEncoding;
}

+ (const NSStringEncoding *)availableStringEncodings {
    size_t count = 0;
    while (fnd_encodings[count].number) count++;
    static NSStringEncoding *list;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        list = fnd_memory_resize(NULL, (count + 1) * sizeof *list);
        for (size_t i = 0; i <= count; i++) list[i] = fnd_encodings[i].number;
    });
    return list;
}

+ (NSString *)localizedNameOfStringEncoding:(NSStringEncoding)encoding {
    const struct fnd_encoding *known = fnd_encoding_find(encoding);
    return known ? fnd_string_from_name(known->title) : @"";
}

@end
