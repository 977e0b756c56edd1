// CoreFoundation's streams, as messages to Foundation's. A caller in C may have no autorelease pool.
#include "cf/type_id.h"
#include "events/stream/client.h"
#include "events/stream/socket.h"
#include <Foundation/Foundation.h>

#define STREAM(reference) ((__bridge NSStream *)(reference))
#define IN_POOL(statement)                                                                                   \
    @autoreleasepool {                                                                                       \
        statement;                                                                                           \
    }

const SInt32 kCFStreamErrorDomainNetDB = 12;

const CFStreamPropertyKey kCFStreamPropertyDataWritten = CFSTR("kCFStreamPropertyDataWritten");
const CFStreamPropertyKey kCFStreamPropertyFileCurrentOffset = CFSTR("kCFStreamPropertyFileCurrentOffset");
const CFStreamPropertyKey kCFStreamPropertyAppendToFile = CFSTR("kCFStreamPropertyAppendToFile");
const CFStreamPropertyKey kCFStreamPropertySocketNativeHandle = CFSTR("kCFStreamPropertySocketNativeHandle");
const CFStreamPropertyKey kCFStreamPropertySocketRemoteHostName =
    CFSTR("kCFStreamPropertySocketRemoteHostName");
const CFStreamPropertyKey kCFStreamPropertySocketRemotePortNumber =
    CFSTR("kCFStreamPropertySocketRemotePortNumber");
const CFStreamPropertyKey kCFStreamPropertyShouldCloseNativeSocket =
    CFSTR("kCFStreamPropertyShouldCloseNativeSocket");
const CFStreamPropertyKey kCFStreamPropertySocketSecurityLevel =
    CFSTR("kCFStreamPropertySocketSecurityLevel");
const CFStringRef kCFStreamSocketSecurityLevelNone = CFSTR("kCFStreamSocketSecurityLevelNone");
const CFStringRef kCFStreamSocketSecurityLevelSSLv2 = CFSTR("kCFStreamSocketSecurityLevelSSLv2");
const CFStringRef kCFStreamSocketSecurityLevelSSLv3 = CFSTR("kCFStreamSocketSecurityLevelSSLv3");
const CFStringRef kCFStreamSocketSecurityLevelTLSv1 = CFSTR("kCFStreamSocketSecurityLevelTLSv1");
const CFStringRef kCFStreamSocketSecurityLevelNegotiatedSSL =
    CFSTR("kCFStreamSocketSecurityLevelNegotiatedSSL");

#pragma mark Making streams

CFReadStreamRef CFReadStreamCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes,
                                                  CFIndex length, CFAllocatorRef deallocator) {
    NSData *data = CFBridgingRelease(CFDataCreateWithBytesNoCopy(allocator, bytes, length, deallocator));
    IN_POOL(return (__bridge_retained CFReadStreamRef)[[NSInputStream alloc] initWithData:data]);
}

CFReadStreamRef CFReadStreamCreateWithFile(CFAllocatorRef allocator, CFURLRef url) {
    IN_POOL(
        return (__bridge_retained CFReadStreamRef)[[NSInputStream alloc] initWithURL:(__bridge NSURL *)url]);
}

CFWriteStreamRef CFWriteStreamCreateWithAllocatedBuffers(CFAllocatorRef allocator,
                                                         CFAllocatorRef bufferAllocator) {
    IN_POOL(return (__bridge_retained CFWriteStreamRef)[[NSOutputStream alloc] initToMemory]);
}

CFWriteStreamRef CFWriteStreamCreateWithBuffer(CFAllocatorRef allocator, UInt8 *buffer, CFIndex capacity) {
    NSUInteger size = (NSUInteger)MAX(capacity, 0L);
    IN_POOL(return (__bridge_retained CFWriteStreamRef)[[NSOutputStream alloc] initToBuffer:buffer
                                                                                   capacity:size]);
}

CFWriteStreamRef CFWriteStreamCreateWithFile(CFAllocatorRef allocator, CFURLRef url) {
    IN_POOL(
        return (__bridge_retained CFWriteStreamRef)[[NSOutputStream alloc] initWithURL:(__bridge NSURL *)url
                                                                                append:NO]);
}

static void hand_over(NSInputStream *reader, NSOutputStream *writer, CFReadStreamRef *input,
                      CFWriteStreamRef *output) {
    if (input) *input = (__bridge_retained CFReadStreamRef)reader;
    if (output) *output = (__bridge_retained CFWriteStreamRef)writer;
}

void CFStreamCreateBoundPair(CFAllocatorRef allocator, CFReadStreamRef *input, CFWriteStreamRef *output,
                             CFIndex bufferSize) {
    @autoreleasepool {
        NSInputStream *reader;
        NSOutputStream *writer;
        [NSStream getBoundStreamsWithBufferSize:(NSUInteger)MAX(bufferSize, 0L) inputStream:&reader
                                   outputStream:&writer];
        hand_over(reader, writer, input, output);
    }
}

static void create_socket_pair(__NSStreamConnection *connection, CFReadStreamRef *input,
                               CFWriteStreamRef *output) {
    NSInputStream *reader;
    NSOutputStream *writer;
    fnd_socket_streams_create(connection, &reader, &writer);
    hand_over(reader, writer, input, output);
}

void CFStreamCreatePairWithSocket(CFAllocatorRef allocator, CFSocketNativeHandle handle,
                                  CFReadStreamRef *input, CFWriteStreamRef *output) {
    IN_POOL(create_socket_pair([[__NSStreamConnection alloc] initWithSocket:handle], input, output));
}

void CFStreamCreatePairWithSocketToHost(CFAllocatorRef allocator, CFStringRef host, UInt32 port,
                                        CFReadStreamRef *input, CFWriteStreamRef *output) {
    IN_POOL(create_socket_pair(
        [[__NSStreamConnection alloc] initWithHost:(__bridge NSString *)host port:port], input, output));
}

#pragma mark Bytes

CFIndex CFReadStreamRead(CFReadStreamRef stream, UInt8 *buffer, CFIndex length) {
    IN_POOL(return length < 0 ? -1
                              : [(__bridge NSInputStream *)stream read:buffer maxLength:(NSUInteger)length]);
}

Boolean CFReadStreamHasBytesAvailable(CFReadStreamRef stream) {
    IN_POOL(return ((__bridge NSInputStream *)stream).hasBytesAvailable);
}

// A subclass cannot be given a limit, so it is asked only if there is none.
const UInt8 *CFReadStreamGetBuffer(CFReadStreamRef stream, CFIndex limit, CFIndex *length) {
    uint8_t *bytes = NULL;
    NSUInteger count = 0;
    if (limit > 0)
        bytes = (uint8_t *)[fnd_stream_end(STREAM(stream)) borrowAtMost:(NSUInteger)limit length:&count];
    else if (![(__bridge NSInputStream *)stream getBuffer:&bytes length:&count])
        bytes = NULL;
    *length = bytes ? (CFIndex)count : 0;
    return bytes;
}

CFIndex CFWriteStreamWrite(CFWriteStreamRef stream, const UInt8 *buffer, CFIndex length) {
    IN_POOL(return length < 0 ? -1
                              : [(__bridge NSOutputStream *)stream write:buffer
                                                               maxLength:(NSUInteger)length]);
}

Boolean CFWriteStreamCanAcceptBytes(CFWriteStreamRef stream) {
    IN_POOL(return ((__bridge NSOutputStream *)stream).hasSpaceAvailable);
}

#pragma mark What both directions share

// As on a Mac, the result for a subclass is always true, and a failure shows in its status.
static bool open_stream(NSStream *stream) {
    @autoreleasepool {
        __NSStreamEnd *end = fnd_stream_end(stream);
        if (end.status != NSStreamStatusNotOpen) return false;
        [stream open];
        return end.status != NSStreamStatusError;
    }
}

static CFErrorRef copy_error(NSStream *stream) {
    IN_POOL(return (__bridge_retained CFErrorRef)stream.streamError);
}

static CFStreamError old_error(NSStream *stream) {
    @autoreleasepool {
        NSError *error = stream.streamError;
        if (!error) return (CFStreamError){0, 0};
        NSNumber *lookup_status = error.userInfo[FND_STREAM_LOOKUP_FAILURE_KEY];
        if (lookup_status) return (CFStreamError){kCFStreamErrorDomainNetDB, lookup_status.intValue};
        CFIndex domain = [error.domain isEqualToString:NSPOSIXErrorDomain] ? kCFStreamErrorDomainPOSIX
                         : [error.domain isEqualToString:NSOSStatusErrorDomain]
                             ? kCFStreamErrorDomainMacOSStatus
                             : kCFStreamErrorDomainCustom;
        return (CFStreamError){domain, (SInt32)error.code};
    }
}

static CFTypeRef copy_property(NSStream *stream, CFStringRef key) {
    IN_POOL(return CFBridgingRetain([stream propertyForKey:(__bridge NSString *)key]));
}

static bool set_property(NSStream *stream, CFStringRef key, CFTypeRef value) {
    IN_POOL(return [stream setProperty:(__bridge id)value forKey:(__bridge NSString *)key]);
}

static bool set_client(NSStream *stream, CFOptionFlags events, struct fnd_stream_callback callback,
                       const CFStreamClientContext *context) {
    IN_POOL(return fnd_stream_set_client(stream, events, callback, context));
}

CFTypeID CFReadStreamGetTypeID(void) { return FND_TYPE_ID_READ_STREAM; }

Boolean CFReadStreamOpen(CFReadStreamRef stream) { return open_stream(STREAM(stream)); }

void CFReadStreamClose(CFReadStreamRef stream) { IN_POOL([STREAM(stream) close]); }

CFStreamStatus CFReadStreamGetStatus(CFReadStreamRef stream) {
    return (CFStreamStatus)STREAM(stream).streamStatus;
}

CFErrorRef CFReadStreamCopyError(CFReadStreamRef stream) { return copy_error(STREAM(stream)); }

CFStreamError CFReadStreamGetError(CFReadStreamRef stream) { return old_error(STREAM(stream)); }

CFTypeRef CFReadStreamCopyProperty(CFReadStreamRef stream, CFStreamPropertyKey key) {
    return copy_property(STREAM(stream), key);
}

Boolean CFReadStreamSetProperty(CFReadStreamRef stream, CFStreamPropertyKey key, CFTypeRef value) {
    return set_property(STREAM(stream), key, value);
}

Boolean CFReadStreamSetClient(CFReadStreamRef stream, CFOptionFlags events,
                              CFReadStreamClientCallBack callback, CFStreamClientContext *context) {
    return set_client(STREAM(stream), events, (struct fnd_stream_callback){.read = callback}, context);
}

void CFReadStreamScheduleWithRunLoop(CFReadStreamRef stream, CFRunLoopRef loop, CFRunLoopMode mode) {
    IN_POOL(fnd_stream_schedule(STREAM(stream), loop, mode));
}

void CFReadStreamUnscheduleFromRunLoop(CFReadStreamRef stream, CFRunLoopRef loop, CFRunLoopMode mode) {
    IN_POOL(fnd_stream_unschedule(STREAM(stream), loop, mode));
}

void CFReadStreamSetDispatchQueue(CFReadStreamRef stream, dispatch_queue_t queue) {
    IN_POOL(fnd_stream_set_queue(STREAM(stream), queue));
}

dispatch_queue_t CFReadStreamCopyDispatchQueue(CFReadStreamRef stream) {
    return fnd_stream_queue(STREAM(stream));
}

CFTypeID CFWriteStreamGetTypeID(void) { return FND_TYPE_ID_WRITE_STREAM; }

Boolean CFWriteStreamOpen(CFWriteStreamRef stream) { return open_stream(STREAM(stream)); }

void CFWriteStreamClose(CFWriteStreamRef stream) { IN_POOL([STREAM(stream) close]); }

CFStreamStatus CFWriteStreamGetStatus(CFWriteStreamRef stream) {
    return (CFStreamStatus)STREAM(stream).streamStatus;
}

CFErrorRef CFWriteStreamCopyError(CFWriteStreamRef stream) { return copy_error(STREAM(stream)); }

CFStreamError CFWriteStreamGetError(CFWriteStreamRef stream) { return old_error(STREAM(stream)); }

CFTypeRef CFWriteStreamCopyProperty(CFWriteStreamRef stream, CFStreamPropertyKey key) {
    return copy_property(STREAM(stream), key);
}

Boolean CFWriteStreamSetProperty(CFWriteStreamRef stream, CFStreamPropertyKey key, CFTypeRef value) {
    return set_property(STREAM(stream), key, value);
}

Boolean CFWriteStreamSetClient(CFWriteStreamRef stream, CFOptionFlags events,
                               CFWriteStreamClientCallBack callback, CFStreamClientContext *context) {
    return set_client(STREAM(stream), events, (struct fnd_stream_callback){.write = callback}, context);
}

void CFWriteStreamScheduleWithRunLoop(CFWriteStreamRef stream, CFRunLoopRef loop, CFRunLoopMode mode) {
    IN_POOL(fnd_stream_schedule(STREAM(stream), loop, mode));
}

void CFWriteStreamUnscheduleFromRunLoop(CFWriteStreamRef stream, CFRunLoopRef loop, CFRunLoopMode mode) {
    IN_POOL(fnd_stream_unschedule(STREAM(stream), loop, mode));
}

void CFWriteStreamSetDispatchQueue(CFWriteStreamRef stream, dispatch_queue_t queue) {
    IN_POOL(fnd_stream_set_queue(STREAM(stream), queue));
}

dispatch_queue_t CFWriteStreamCopyDispatchQueue(CFWriteStreamRef stream) {
    return fnd_stream_queue(STREAM(stream));
}
