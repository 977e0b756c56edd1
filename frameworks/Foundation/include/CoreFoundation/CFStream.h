// The C interface to NSInputStream and NSOutputStream. Every function also takes an object of a subclass.
#pragma once
#include <CoreFoundation/CFError.h>
#include <CoreFoundation/CFRunLoop.h>
#include <CoreFoundation/CFURL.h>
#include <dispatch/dispatch.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef struct CF_BRIDGED_MUTABLE_TYPE(NSInputStream) __CFReadStream *CFReadStreamRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(NSOutputStream) __CFWriteStream *CFWriteStreamRef;
typedef int CFSocketNativeHandle;

typedef CF_ENUM(CFIndex, CFStreamStatus) {
    kCFStreamStatusNotOpen,
    kCFStreamStatusOpening,
    kCFStreamStatusOpen,
    kCFStreamStatusReading,
    kCFStreamStatusWriting,
    kCFStreamStatusAtEnd,
    kCFStreamStatusClosed,
    kCFStreamStatusError,
};

typedef CF_OPTIONS(CFOptionFlags, CFStreamEventType) {
    kCFStreamEventNone = 0,
    kCFStreamEventOpenCompleted = 1 << 0,
    kCFStreamEventHasBytesAvailable = 1 << 1,
    kCFStreamEventCanAcceptBytes = 1 << 2,
    kCFStreamEventErrorOccurred = 1 << 3,
    kCFStreamEventEndEncountered = 1 << 4,
};

// The old form of an error. It is all zeros if there is none.
typedef struct {
    CFIndex domain;
    SInt32 error;
} CFStreamError;

typedef CF_ENUM(CFIndex, CFStreamErrorDomain) {
    kCFStreamErrorDomainCustom = -1,
    kCFStreamErrorDomainPOSIX = 1,
    kCFStreamErrorDomainMacOSStatus = 2,
};
// The error is a result of getaddrinfo.
CF_EXPORT const SInt32 kCFStreamErrorDomainNetDB;

typedef CFStringRef CFStreamPropertyKey;
CF_EXPORT const CFStreamPropertyKey kCFStreamPropertyDataWritten;
CF_EXPORT const CFStreamPropertyKey kCFStreamPropertyFileCurrentOffset;
// A CFBoolean, which can be set until the stream opens.
CF_EXPORT const CFStreamPropertyKey kCFStreamPropertyAppendToFile;
// A CFData that holds the CFSocketNativeHandle, once there is one.
CF_EXPORT const CFStreamPropertyKey kCFStreamPropertySocketNativeHandle;
CF_EXPORT const CFStreamPropertyKey kCFStreamPropertySocketRemoteHostName;
CF_EXPORT const CFStreamPropertyKey kCFStreamPropertySocketRemotePortNumber;
// A CFBoolean that says whether the socket closes with the second of its streams. At first it is false for a
// socket that the program made.
CF_EXPORT const CFStreamPropertyKey kCFStreamPropertyShouldCloseNativeSocket;

// There is no TLS. Asking for any level but the first makes both streams fail, so nothing is sent in the
// clear.
CF_EXPORT const CFStreamPropertyKey kCFStreamPropertySocketSecurityLevel;
CF_EXPORT const CFStringRef kCFStreamSocketSecurityLevelNone;
CF_EXPORT const CFStringRef kCFStreamSocketSecurityLevelSSLv2;
CF_EXPORT const CFStringRef kCFStreamSocketSecurityLevelSSLv3;
CF_EXPORT const CFStringRef kCFStreamSocketSecurityLevelTLSv1;
CF_EXPORT const CFStringRef kCFStreamSocketSecurityLevelNegotiatedSSL;

typedef struct {
    CFIndex version;
    void *info;
    void *(*retain)(void *info);
    void (*release)(void *info);
    CFStringRef (*copyDescription)(void *info);
} CFStreamClientContext;
typedef void (*CFReadStreamClientCallBack)(CFReadStreamRef stream, CFStreamEventType event, void *info);
typedef void (*CFWriteStreamClientCallBack)(CFWriteStreamRef stream, CFStreamEventType event, void *info);

CF_EXPORT CFReadStreamRef CFReadStreamCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes,
                                                            CFIndex length, CFAllocatorRef deallocator);
CF_EXPORT CFReadStreamRef CFReadStreamCreateWithFile(CFAllocatorRef allocator, CFURLRef url);
CF_EXPORT CFWriteStreamRef CFWriteStreamCreateWithAllocatedBuffers(CFAllocatorRef allocator,
                                                                   CFAllocatorRef bufferAllocator);
CF_EXPORT CFWriteStreamRef CFWriteStreamCreateWithBuffer(CFAllocatorRef allocator, UInt8 *buffer,
                                                         CFIndex capacity);
CF_EXPORT CFWriteStreamRef CFWriteStreamCreateWithFile(CFAllocatorRef allocator, CFURLRef url);

// The caller releases the two streams. Either pointer may be NULL. Opening a stream to a host does not wait
// for the look-up or for the connection.
CF_EXPORT void CFStreamCreateBoundPair(CFAllocatorRef allocator, CFReadStreamRef *input,
                                       CFWriteStreamRef *output, CFIndex bufferSize);
CF_EXPORT void CFStreamCreatePairWithSocket(CFAllocatorRef allocator, CFSocketNativeHandle handle,
                                            CFReadStreamRef *input, CFWriteStreamRef *output);
CF_EXPORT void CFStreamCreatePairWithSocketToHost(CFAllocatorRef allocator, CFStringRef host, UInt32 port,
                                                  CFReadStreamRef *input, CFWriteStreamRef *output);

CF_EXPORT CFIndex CFReadStreamRead(CFReadStreamRef stream, UInt8 *buffer, CFIndex length);
CF_EXPORT Boolean CFReadStreamHasBytesAvailable(CFReadStreamRef stream);
// Reads without copying, or returns NULL if the stream cannot. A limit below 1 means no limit.
CF_EXPORT const UInt8 *CFReadStreamGetBuffer(CFReadStreamRef stream, CFIndex limit, CFIndex *length);
CF_EXPORT CFIndex CFWriteStreamWrite(CFWriteStreamRef stream, const UInt8 *buffer, CFIndex length);
CF_EXPORT Boolean CFWriteStreamCanAcceptBytes(CFWriteStreamRef stream);

// A client takes the place of the delegate. A NULL callback or context removes it.
CF_EXPORT CFTypeID CFReadStreamGetTypeID(void);
CF_EXPORT Boolean CFReadStreamOpen(CFReadStreamRef stream);
CF_EXPORT void CFReadStreamClose(CFReadStreamRef stream);
CF_EXPORT CFStreamStatus CFReadStreamGetStatus(CFReadStreamRef stream);
CF_EXPORT CFErrorRef CFReadStreamCopyError(CFReadStreamRef stream);
CF_EXPORT CFStreamError CFReadStreamGetError(CFReadStreamRef stream);
CF_EXPORT CFTypeRef CFReadStreamCopyProperty(CFReadStreamRef stream, CFStreamPropertyKey key);
CF_EXPORT Boolean CFReadStreamSetProperty(CFReadStreamRef stream, CFStreamPropertyKey key, CFTypeRef value);
CF_EXPORT Boolean CFReadStreamSetClient(CFReadStreamRef stream, CFOptionFlags events,
                                        CFReadStreamClientCallBack callback, CFStreamClientContext *context);
CF_EXPORT void CFReadStreamScheduleWithRunLoop(CFReadStreamRef stream, CFRunLoopRef loop, CFRunLoopMode mode);
CF_EXPORT void CFReadStreamUnscheduleFromRunLoop(CFReadStreamRef stream, CFRunLoopRef loop,
                                                 CFRunLoopMode mode);
CF_EXPORT void CFReadStreamSetDispatchQueue(CFReadStreamRef stream, dispatch_queue_t queue);
CF_EXPORT dispatch_queue_t CFReadStreamCopyDispatchQueue(CFReadStreamRef stream) DISPATCH_RETURNS_RETAINED;

CF_EXPORT CFTypeID CFWriteStreamGetTypeID(void);
CF_EXPORT Boolean CFWriteStreamOpen(CFWriteStreamRef stream);
CF_EXPORT void CFWriteStreamClose(CFWriteStreamRef stream);
CF_EXPORT CFStreamStatus CFWriteStreamGetStatus(CFWriteStreamRef stream);
CF_EXPORT CFErrorRef CFWriteStreamCopyError(CFWriteStreamRef stream);
CF_EXPORT CFStreamError CFWriteStreamGetError(CFWriteStreamRef stream);
CF_EXPORT CFTypeRef CFWriteStreamCopyProperty(CFWriteStreamRef stream, CFStreamPropertyKey key);
CF_EXPORT Boolean CFWriteStreamSetProperty(CFWriteStreamRef stream, CFStreamPropertyKey key, CFTypeRef value);
CF_EXPORT Boolean CFWriteStreamSetClient(CFWriteStreamRef stream, CFOptionFlags events,
                                         CFWriteStreamClientCallBack callback,
                                         CFStreamClientContext *context);
CF_EXPORT void CFWriteStreamScheduleWithRunLoop(CFWriteStreamRef stream, CFRunLoopRef loop,
                                                CFRunLoopMode mode);
CF_EXPORT void CFWriteStreamUnscheduleFromRunLoop(CFWriteStreamRef stream, CFRunLoopRef loop,
                                                  CFRunLoopMode mode);
CF_EXPORT void CFWriteStreamSetDispatchQueue(CFWriteStreamRef stream, dispatch_queue_t queue);
CF_EXPORT dispatch_queue_t CFWriteStreamCopyDispatchQueue(CFWriteStreamRef stream) DISPATCH_RETURNS_RETAINED;

CF_IMPLICIT_BRIDGING_DISABLED
