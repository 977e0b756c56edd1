// The methods for C strings and files that take no encoding. On a Mac they read Mac OS Roman, in which any
// bytes are valid, so old code does not expect them to fail.
#include "base/text/encoding.h"
#include "core/string/cluster.h"
#include "core/support/memory.h"
#include <Foundation/NSData.h>

NSExceptionName const NSCharacterConversionException = @"NSCharacterConversionException";

static id initialize(NSString *string, const char *bytes, size_t count, NSStringEncoding likely) {
    FND_SCRATCH(scratch);
    struct fnd_text text;
    if (fnd_encoding_decode(likely, bytes, count, &scratch, &text))
        return fnd_string_initialize(string, text);
    return [string initWithBytes:bytes length:count encoding:NSMacOSRomanStringEncoding];
}

static id initialize_from_file(NSString *string, NSData *contents) {
    const char *bytes = contents.bytes ?: "";
    if (contents)
        return initialize(string, bytes, contents.length, fnd_encoding_detect(bytes, contents.length, false));
    [string release];
    return nil;
}

static const char *convert(struct fnd_call call, NSString *string) {
    const char *bytes = string.UTF8String;
    if (!bytes) fnd_misuse(call, NSCharacterConversionException, @"the string has an unpaired surrogate");
    return bytes;
}

@implementation NSString (NSStringDeprecated)

+ (id)stringWithCString:(const char *)bytes {
    return [[[self alloc] initWithCString:bytes] autorelease];
}

+ (id)stringWithCString:(const char *)bytes length:(NSUInteger)length {
    return [[[self alloc] initWithCString:bytes length:length] autorelease];
}

- (id)initWithCString:(const char *)bytes {
    if (!bytes) fnd_misuse(FND_CALL, NSInvalidArgumentException, @"NULL cString");
    return [self initWithCString:bytes length:strlen(bytes)];
}

- (id)initWithCString:(const char *)bytes length:(NSUInteger)length {
    if (length > 0) fnd_require_argument(FND_CALL, bytes);
    return initialize(self, bytes ?: "", length, NSUTF8StringEncoding);
}

- (id)initWithCStringNoCopy:(char *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)shouldFree {
    self = [self initWithCString:bytes length:length];
    if (shouldFree) free(bytes);
    return self;
}

- (const char *)cString {
    return convert(FND_CALL, self);
}

- (const char *)lossyCString {
    NSData *data = [self dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES];
    char *bytes = fnd_memory_autoreleased(data.length + 1);
    [data getBytes:bytes length:data.length];
    return bytes;
}

- (NSUInteger)cStringLength {
    convert(FND_CALL, self);
    return [self lengthOfBytesUsingEncoding:NSUTF8StringEncoding];
}

- (void)getCString:(char *)buffer {
    [self getCString:buffer maxLength:NSUIntegerMax];
}

- (void)getCString:(char *)buffer maxLength:(NSUInteger)length {
    [self getCString:buffer maxLength:length range:NSMakeRange(0, self.length) remainingRange:NULL];
}

- (void)getCString:(char *)buffer
         maxLength:(NSUInteger)length
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining {
    NSUInteger used;
    NSRange rest;
    [self getBytes:buffer maxLength:length usedLength:&used encoding:NSUTF8StringEncoding options:0
                 range:range
        remainingRange:&rest];
    buffer[used] = 0;
    if (remaining) *remaining = rest;
    // The conversion stops at a character that does not fit, which is no error, or at an unpaired surrogate.
    if (rest.length == 0) return;
    bool is_pair = rest.length > 1 && U16_IS_LEAD([self characterAtIndex:rest.location]);
    convert(FND_CALL, [self substringWithRange:NSMakeRange(rest.location, 1 + is_pair)]);
}

+ (id)stringWithContentsOfFile:(NSString *)path {
    return [[[self alloc] initWithContentsOfFile:path] autorelease];
}

+ (id)stringWithContentsOfURL:(NSURL *)url {
    return [[[self alloc] initWithContentsOfURL:url] autorelease];
}

- (id)initWithContentsOfFile:(NSString *)path {
    return initialize_from_file(self, [NSData dataWithContentsOfFile:path]);
}

- (id)initWithContentsOfURL:(NSURL *)url {
    return initialize_from_file(self, [NSData dataWithContentsOfURL:url]);
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)isAtomic {
    return [self writeToFile:path atomically:isAtomic encoding:NSUTF8StringEncoding error:NULL];
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)isAtomic {
    return [self writeToURL:url atomically:isAtomic encoding:NSUTF8StringEncoding error:NULL];
}

@end
