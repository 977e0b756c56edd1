#include "protocol/body_reader.h"
#include "base/threads.h"
#include "protocol/builtin.h"

@interface __NSURLBodyReader () <NSStreamDelegate>
@end

@implementation __NSURLBodyReader {
    NSInputStream *_stream;
    void (^_completion)(NSData *, NSError *);
    bool _isScheduled, _hasSeenEnd;
}

- (instancetype)initWithStream:(NSInputStream *)stream {
    if (!(self = [super init])) return nil;
    _stream = stream;
    net_on_protocol_thread(^{
        if (stream.streamStatus == NSStreamStatusNotOpen) [stream open];
    });
    return self;
}

- (void)read:(void (^)(NSData *, NSError *))completion {
    net_on_protocol_thread(^{
        self->_completion = completion;
        [self _readIfReady];
    });
}

- (void)stream:(NSStream *)stream handleEvent:(NSStreamEvent)event {
    _hasSeenEnd |= event == NSStreamEventEndEncountered;
    [self _readIfReady];
}

// A stream that is always ready is never scheduled, since many subclasses have no methods for that.
- (void)_waitForEvent {
    if (_isScheduled) return;
    _isScheduled = true;
    _stream.delegate = self;
    [_stream scheduleInRunLoop:NSRunLoop.currentRunLoop forMode:NSDefaultRunLoopMode];
    [self _readIfReady];
}

- (void)_readIfReady {
    void (^completion)(NSData *, NSError *) = _completion;
    if (!completion) return;
    NSStreamStatus status = _stream.streamStatus;
    bool has_failed = status == NSStreamStatusError || status == NSStreamStatusClosed;
    bool is_at_end = status == NSStreamStatusAtEnd || _hasSeenEnd;
    if (!has_failed && !is_at_end && !_stream.hasBytesAvailable) return [self _waitForEvent];

    _completion = nil;
    NSMutableData *chunk = [NSMutableData dataWithLength:NET_CHUNK_SIZE];
    NSInteger count = has_failed  ? -1
                      : is_at_end ? 0
                                  : [_stream read:chunk.mutableBytes maxLength:chunk.length];
    chunk.length = (NSUInteger)MAX(count, 0);
    NSError *error = count < 0 ? _stream.streamError : nil;
    net_async(^{
        completion(count < 0 ? nil : chunk, error);
    });
}

- (void)close {
    net_on_protocol_thread(^{
        self->_completion = nil;
        if (self->_isScheduled) {
            self->_stream.delegate = nil;
            [self->_stream removeFromRunLoop:NSRunLoop.currentRunLoop forMode:NSDefaultRunLoopMode];
        }
        [self->_stream close];
    });
}

@end
