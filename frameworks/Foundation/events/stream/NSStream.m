// The three abstract classes. An initializer of NSInputStream or NSOutputStream returns a concrete stream.
// When a subclass calls it, it only initializes the subclass's object, since that class moves its own bytes.
#include "core/support/misuse.h"
#include "events/stream/end.h"
#include <Foundation/NSURL.h>

// The initializers replace their receiver, so they do not call each other as designated initializers must.
#pragma clang diagnostic ignored "-Wobjc-designated-initializers"

NSStreamPropertyKey const NSStreamDataWrittenToMemoryStreamKey = @"kCFStreamPropertyDataWritten";
NSStreamPropertyKey const NSStreamFileCurrentOffsetKey = @"kCFStreamPropertyFileCurrentOffset";

static NSString *path_of(NSURL *url) { return url.isFileURL ? url.path : nil; }

@implementation NSStream

- (void)open {
    fnd_misuse_abstract(FND_CALL);
}

- (void)close {
    fnd_misuse_abstract(FND_CALL);
}

- (NSStreamStatus)streamStatus {
    fnd_misuse_abstract(FND_CALL);
}

- (NSError *)streamError {
    fnd_misuse_abstract(FND_CALL);
}

- (id<NSStreamDelegate>)delegate {
    fnd_misuse_abstract(FND_CALL);
}

- (void)setDelegate:(id<NSStreamDelegate>)delegate {
    fnd_misuse_abstract(FND_CALL);
}

- (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {
    fnd_misuse_abstract(FND_CALL);
}

- (void)removeFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {
    fnd_misuse_abstract(FND_CALL);
}

- (id)propertyForKey:(NSStreamPropertyKey)key {
    fnd_misuse_abstract(FND_CALL);
}

- (BOOL)setProperty:(id)property forKey:(NSStreamPropertyKey)key {
    fnd_misuse_abstract(FND_CALL);
}

@end

@implementation NSInputStream

- (instancetype)initWithData:(NSData *)data {
    if (self.class != NSInputStream.class) return [super init];
    return fnd_input_stream_create(fnd_stream_end_from_data(data));
}

- (instancetype)initWithURL:(NSURL *)url {
    if (self.class != NSInputStream.class) return [super init];
    return fnd_input_stream_create(fnd_stream_end_of_file(path_of(url), false));
}

- (instancetype)initWithFileAtPath:(NSString *)path {
    if (self.class != NSInputStream.class) return [self initWithURL:[NSURL fileURLWithPath:path]];
    return fnd_input_stream_create(fnd_stream_end_of_file(path, false));
}

+ (instancetype)inputStreamWithData:(NSData *)data {
    return [[self alloc] initWithData:data];
}

+ (instancetype)inputStreamWithURL:(NSURL *)url {
    return [[self alloc] initWithURL:url];
}

+ (instancetype)inputStreamWithFileAtPath:(NSString *)path {
    return [[self alloc] initWithFileAtPath:path];
}

- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)length {
    fnd_misuse_abstract(FND_CALL);
}

- (BOOL)getBuffer:(uint8_t **)buffer length:(NSUInteger *)length {
    fnd_misuse_abstract(FND_CALL);
}

- (BOOL)hasBytesAvailable {
    fnd_misuse_abstract(FND_CALL);
}

@end

@implementation NSOutputStream

- (instancetype)initToMemory {
    if (self.class != NSOutputStream.class) return [super init];
    return fnd_output_stream_create(fnd_stream_end_to_memory());
}

- (instancetype)initToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity {
    if (self.class != NSOutputStream.class) return [super init];
    return fnd_output_stream_create(fnd_stream_end_to_buffer(buffer, capacity));
}

- (instancetype)initWithURL:(NSURL *)url append:(BOOL)appends {
    if (self.class != NSOutputStream.class) return [super init];
    return fnd_output_stream_create(fnd_stream_end_of_file(path_of(url), appends));
}

- (instancetype)initToFileAtPath:(NSString *)path append:(BOOL)appends {
    if (self.class != NSOutputStream.class)
        return [self initWithURL:[NSURL fileURLWithPath:path] append:appends];
    return fnd_output_stream_create(fnd_stream_end_of_file(path, appends));
}

+ (instancetype)outputStreamToMemory {
    return [[self alloc] initToMemory];
}

+ (instancetype)outputStreamToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity {
    return [[self alloc] initToBuffer:buffer capacity:capacity];
}

+ (instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)appends {
    return [[self alloc] initWithURL:url append:appends];
}

+ (instancetype)outputStreamToFileAtPath:(NSString *)path append:(BOOL)appends {
    return [[self alloc] initToFileAtPath:path append:appends];
}

- (NSInteger)write:(const uint8_t *)buffer maxLength:(NSUInteger)length {
    fnd_misuse_abstract(FND_CALL);
}

- (BOOL)hasSpaceAvailable {
    fnd_misuse_abstract(FND_CALL);
}

@end
