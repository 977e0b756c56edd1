// Streams of bytes, over memory, files, bound pairs and sockets.
#pragma once
#include <Foundation/NSError.h>
#include <Foundation/NSRunLoop.h>

@class NSData, NSInputStream, NSOutputStream, NSStream, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSStreamStatus) {
    NSStreamStatusNotOpen,
    NSStreamStatusOpening,
    NSStreamStatusOpen,
    NSStreamStatusReading,
    NSStreamStatusWriting,
    NSStreamStatusAtEnd,
    NSStreamStatusClosed,
    NSStreamStatusError,
};

typedef NS_OPTIONS(NSUInteger, NSStreamEvent) {
    NSStreamEventNone = 0,
    NSStreamEventOpenCompleted = 1 << 0,
    NSStreamEventHasBytesAvailable = 1 << 1,
    NSStreamEventHasSpaceAvailable = 1 << 2,
    NSStreamEventErrorOccurred = 1 << 3,
    NSStreamEventEndEncountered = 1 << 4,
};

@protocol NSStreamDelegate <NSObject>
@optional
// A stream says once that it has bytes or space. It says so again only after you have read or written.
- (void)stream:(NSStream *)stream handleEvent:(NSStreamEvent)event;
@end

typedef NSString *NSStreamPropertyKey NS_TYPED_EXTENSIBLE_ENUM;
// The NSData that a stream to memory or to a buffer has received.
FOUNDATION_EXPORT NSStreamPropertyKey const NSStreamDataWrittenToMemoryStreamKey;
// The position of a file stream, as an NSNumber. You may set it before or after you open the stream.
FOUNDATION_EXPORT NSStreamPropertyKey const NSStreamFileCurrentOffsetKey;

// There is no TLS. Asking for any level but the first makes both streams fail, so nothing is sent in the
// clear.
FOUNDATION_EXPORT NSStreamPropertyKey const NSStreamSocketSecurityLevelKey;
typedef NSString *NSStreamSocketSecurityLevel NS_TYPED_EXTENSIBLE_ENUM;
FOUNDATION_EXPORT NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelNone;
FOUNDATION_EXPORT NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelSSLv2;
FOUNDATION_EXPORT NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelSSLv3;
FOUNDATION_EXPORT NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelTLSv1;
FOUNDATION_EXPORT NSStreamSocketSecurityLevel const NSStreamSocketSecurityLevelNegotiatedSSL;

// Abstract: a subclass supplies all of these methods.
FOUNDATION_CLASS_EXPORT
@interface NSStream : NSObject
// A stream opens only once. Closing it also removes it from its run loops.
- (void)open;
- (void)close;
@property(readonly) NSStreamStatus streamStatus;
@property(nullable, readonly, copy) NSError *streamError;

// A stream that has no delegate is its own delegate.
@property(nullable, assign) id<NSStreamDelegate> delegate;
// The loop retains the stream until it is removed or closed.
- (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;

- (nullable id)propertyForKey:(NSStreamPropertyKey)key;
- (BOOL)setProperty:(nullable id)property forKey:(NSStreamPropertyKey)key;
@end

FOUNDATION_CLASS_EXPORT
@interface NSInputStream : NSStream
// Waits for at least one byte. Returns 0 at the end, and -1 if the stream has failed or is not open.
- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)length;
// Reads the rest of a stream over data, without copying it. Other streams return NO.
- (BOOL)getBuffer:(uint8_t *_Nullable *_Nonnull)buffer length:(NSUInteger *)length;
// Whether a read would return without waiting.
@property(readonly) BOOL hasBytesAvailable;

// A file that is missing is reported when the stream is opened. A URL that is not a file URL gives nil.
- (instancetype)initWithData:(NSData *)data NS_DESIGNATED_INITIALIZER;
- (nullable instancetype)initWithURL:(NSURL *)url NS_DESIGNATED_INITIALIZER;
- (nullable instancetype)initWithFileAtPath:(NSString *)path;
+ (nullable instancetype)inputStreamWithData:(NSData *)data;
+ (nullable instancetype)inputStreamWithURL:(NSURL *)url;
+ (nullable instancetype)inputStreamWithFileAtPath:(NSString *)path;
@end

FOUNDATION_CLASS_EXPORT
@interface NSOutputStream : NSStream
// Waits for room for at least one byte, and returns how many it wrote. Returns 0 at the end, and -1 if the
// stream has failed or is not open.
- (NSInteger)write:(const uint8_t *)buffer maxLength:(NSUInteger)length;
// Whether a write would return without waiting.
@property(readonly) BOOL hasSpaceAvailable;

// A write that does not fit in the rest of the buffer fails with ENOMEM.
- (instancetype)initToMemory NS_DESIGNATED_INITIALIZER;
- (instancetype)initToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity NS_DESIGNATED_INITIALIZER;
- (nullable instancetype)initWithURL:(NSURL *)url append:(BOOL)appends NS_DESIGNATED_INITIALIZER;
- (nullable instancetype)initToFileAtPath:(NSString *)path append:(BOOL)appends;
+ (instancetype)outputStreamToMemory;
+ (instancetype)outputStreamToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity;
+ (nullable instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)appends;
+ (nullable instancetype)outputStreamToFileAtPath:(NSString *)path append:(BOOL)appends;
@end

@interface NSStream (NSSocketStreamCreationExtensions)
// Opening either stream starts to look up the host and to connect, and waits for neither.
+ (void)getStreamsToHostWithName:(NSString *)host
                            port:(NSInteger)port
                     inputStream:(NSInputStream *_Nullable *_Nullable)input
                    outputStream:(NSOutputStream *_Nullable *_Nullable)output;
@end

@interface NSStream (NSStreamBoundPairCreationExtensions)
// What is written to the output stream is read from the input stream. Each may be used on its own thread.
+ (void)getBoundStreamsWithBufferSize:(NSUInteger)size
                          inputStream:(NSInputStream *_Nullable *_Nullable)input
                         outputStream:(NSOutputStream *_Nullable *_Nullable)output;
@end

NS_ASSUME_NONNULL_END
