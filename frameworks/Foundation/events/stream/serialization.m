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
static NSData *read_all(NSInputStream *stream) {
    NSMutableData *data = [NSMutableData data];
    uint8_t buffer[16384];
    while (data.length <= FND_SERIAL_MAX_SIZE) {
        NSInteger count = [stream read:buffer maxLength:sizeof buffer];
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
    NSData *data = read_all(stream);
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

@implementation NSPropertyListSerialization (NSPropertyListStreams)

+ (id)propertyListWithStream:(NSInputStream *)stream
                     options:(NSPropertyListReadOptions)options
                      format:(NSPropertyListFormat *)format
                       error:(NSError **)error {
    NSData *data = is_usable(stream) ? read_all(stream) : nil;
    if (data) return [self propertyListWithData:data options:options format:format error:error];
    if (error) *error = stream_error(stream, NSPropertyListReadStreamError);
    return nil;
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
