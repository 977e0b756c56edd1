// Reading and writing JSON and property lists through any stream. The whole text is in memory meanwhile.
#include "core/coding/failure.h"
#include "core/support/misuse.h"
#include <Foundation/Foundation.h>

static bool is_usable(NSStream *stream) {
    NSStreamStatus status = stream.streamStatus;
    return status != NSStreamStatusNotOpen && status != NSStreamStatusClosed;
}

static NSError *stream_error(NSStream *stream, NSInteger code) {
    NSError *cause = stream.streamError;
    if (!cause)
        return fnd_serial_error(code,
                                is_usable(stream) ? @"The stream ended early" : @"The stream is not open");
    return [NSError
        errorWithDomain:NSCocoaErrorDomain
                   code:code
               userInfo:@{NSDebugDescriptionErrorKey : @"The stream failed", NSUnderlyingErrorKey : cause}];
}

// Stops soon after the limit of the parsers, which then refuse the data. Returns nil if the stream fails.
static NSData *read_all(NSInputStream *stream, NSUInteger limit) {
    NSMutableData *data = [NSMutableData data];
    uint8_t buffer[16384];
    while (data.length <= FND_SERIAL_MAX_SIZE && data.length < limit) {
        NSInteger count = [stream read:buffer maxLength:MIN(sizeof buffer, limit - data.length)];
        if (count < 0) return nil;
        if (count == 0) break;
        [data appendBytes:buffer length:(NSUInteger)count];
    }
    return data;
}

static bool write_all(NSOutputStream *stream, NS_VALID_UNTIL_END_OF_SCOPE NSData *data) {
    for (NSUInteger done = 0; done < data.length;) {
        NSInteger count = [stream write:(const uint8_t *)data.bytes + done maxLength:data.length - done];
        if (count <= 0) return false;
        done += (NSUInteger)count;
    }
    return true;
}

@implementation NSJSONSerialization (NSJSONStreams)

+ (id)JSONObjectWithStream:(NSInputStream *)stream
                   options:(NSJSONReadingOptions)options
                     error:(NSError **)error {
    if (!is_usable(stream))
        fnd_misuse(FND_CALL, NSInvalidArgumentException, @"stream is not open for reading");
    NSData *data = read_all(stream, NSUIntegerMax);
    if (data) return [self JSONObjectWithData:data options:options error:error];
    if (error) *error = stream.streamError ?: stream_error(stream, NSPropertyListReadStreamError);
    return nil;
}

+ (NSInteger)writeJSONObject:(id)object
                    toStream:(NSOutputStream *)stream
                     options:(NSJSONWritingOptions)options
                       error:(NSError **)error {
    if (!is_usable(stream))
        fnd_misuse(FND_CALL, NSInvalidArgumentException, @"stream is not open for writing");
    NSData *data = [self dataWithJSONObject:object options:options error:error];
    if (!data || write_all(stream, data)) return (NSInteger)data.length;
    if (error) *error = stream.streamError ?: stream_error(stream, NSPropertyListWriteStreamError);
    return 0;
}

@end

static id read_list(NSInputStream *stream, NSUInteger limit, NSPropertyListReadOptions options,
                    NSPropertyListFormat *format, NSError **error) {
    NSData *data = is_usable(stream) ? read_all(stream, limit) : nil;
    if (data)
        return [NSPropertyListSerialization propertyListWithData:data options:options format:format
                                                           error:error];
    if (error) *error = stream_error(stream, NSPropertyListReadStreamError);
    return nil;
}

@implementation NSPropertyListSerialization (NSPropertyListStreams)

+ (id)propertyListWithStream:(NSInputStream *)stream
                     options:(NSPropertyListReadOptions)options
                      format:(NSPropertyListFormat *)format
                       error:(NSError **)error {
    return read_list(stream, NSUIntegerMax, options, format, error);
}

+ (NSInteger)writePropertyList:(id)list
                      toStream:(NSOutputStream *)stream
                        format:(NSPropertyListFormat)format
                       options:(NSPropertyListWriteOptions)options
                         error:(NSError **)error {
    NSData *data = [self dataWithPropertyList:list format:format options:options error:error];
    if (!data || write_all(stream, data)) return (NSInteger)data.length;
    if (error) *error = stream_error(stream, NSPropertyListWriteStreamError);
    return 0;
}

@end

CFPropertyListRef CFPropertyListCreateWithStream(CFAllocatorRef allocator, CFReadStreamRef stream,
                                                 CFIndex length, CFOptionFlags options,
                                                 CFPropertyListFormat *format, CFErrorRef *error) {
    @autoreleasepool {
        NSError *failure;
        NSPropertyListFormat found = 0;
        id list = read_list((__bridge NSInputStream *)stream, length > 0 ? (NSUInteger)length : NSUIntegerMax,
                            options, &found, &failure);
        if (list && format) *format = (CFPropertyListFormat)found;
        if (!list && error) *error = (__bridge_retained CFErrorRef)failure;
        return CFBridgingRetain(list);
    }
}

CFIndex CFPropertyListWrite(CFPropertyListRef list, CFWriteStreamRef stream, CFPropertyListFormat format,
                            CFOptionFlags options, CFErrorRef *error) {
    @autoreleasepool {
        NSError *failure;
        NSInteger count = [NSPropertyListSerialization writePropertyList:(__bridge id)list
                                                                toStream:(__bridge NSOutputStream *)stream
                                                                  format:(NSPropertyListFormat)format
                                                                 options:options
                                                                   error:&failure];
        if (!count && error) *error = (__bridge_retained CFErrorRef)failure;
        return count;
    }
}

// Releases the error, which may be NULL.
static void store_message(CFErrorRef error, CFStringRef *message) {
    @autoreleasepool {
        NSError *failure = CFBridgingRelease(error);
        if (message) *message = CFBridgingRetain(failure.userInfo[NSDebugDescriptionErrorKey]);
    }
}

CFPropertyListRef CFPropertyListCreateFromStream(CFAllocatorRef allocator, CFReadStreamRef stream,
                                                 CFIndex length, CFOptionFlags options,
                                                 CFPropertyListFormat *format, CFStringRef *message) {
    CFErrorRef error = NULL;
    CFPropertyListRef list =
        CFPropertyListCreateWithStream(allocator, stream, length, options, format, &error);
    store_message(error, message);
    return list;
}

CFIndex CFPropertyListWriteToStream(CFPropertyListRef list, CFWriteStreamRef stream,
                                    CFPropertyListFormat format, CFStringRef *message) {
    CFErrorRef error = NULL;
    CFIndex count = CFPropertyListWrite(list, stream, format, 0, &error);
    store_message(error, message);
    return count;
}
