#include "events/stream/end.h"
#include "System/lock/lock.h"
#include "concurrency/descriptor_source.h"
#include "core/support/misuse.h"
#include <Foundation/NSDictionary.h>

ISA_LOCK_FAMILY(end_lock);

static bool is_final(NSStreamStatus status) {
    return status == NSStreamStatusClosed || status == NSStreamStatusError;
}

static bool is_open(NSStreamStatus status) {
    return status >= NSStreamStatusOpen && status <= NSStreamStatusWriting;
}

@implementation __NSStreamEnd {
    struct isa_lock _lock;
    struct {
        NSStreamStatus status ISA_GUARDED_BY(end_lock);
        NSError *error ISA_GUARDED_BY(end_lock);
        // The events that the delegate has yet to get. That of bytes or space waits until the end is ready.
        NSStreamEvent owed ISA_GUARDED_BY(end_lock);
        bool isClosed ISA_GUARDED_BY(end_lock);  // A stream that has failed keeps its status when it closes.
        bool isDelivering ISA_GUARDED_BY(end_lock);
        bool wasWokenMeanwhile ISA_GUARDED_BY(end_lock);
        // The run loops own the source, and the source owns the stream.
        __weak id<FNDDescriptorSource> source ISA_GUARDED_BY(end_lock);
        dispatch_queue_t queue ISA_GUARDED_BY(end_lock);
    } _guarded;
}

@synthesize delegate = _delegate;

- (NSStreamEvent)readyEvent {
    return _isInput ? NSStreamEventHasBytesAvailable : NSStreamEventHasSpaceAvailable;
}

#pragma mark Status

- (NSStreamStatus)status {
    ISA_HOLD_AS(end_lock, &_lock);
    return _guarded.status;
}

- (NSError *)error {
    ISA_HOLD_AS(end_lock, &_lock);
    return _guarded.error;
}

// Returns the status that the end had, which it keeps unless that is in the range.
- (NSStreamStatus)changeStatusFrom:(NSStreamStatus)first
                           through:(NSStreamStatus)last
                                to:(NSStreamStatus)status
                             owing:(NSStreamEvent)events {
    ISA_HOLD_AS(end_lock, &_lock);
    NSStreamStatus old = _guarded.status;
    if (old < first || old > last) return old;
    _guarded.status = status;
    _guarded.owed |= events;
    return old;
}

- (void)open {
    NSStreamStatus old = [self changeStatusFrom:NSStreamStatusNotOpen through:NSStreamStatusNotOpen
                                             to:NSStreamStatusOpening
                                          owing:NSStreamEventNone];
    if (old == NSStreamStatusNotOpen) [self beginOpening];
}

- (void)didOpen {
    [self changeStatusFrom:NSStreamStatusOpening through:NSStreamStatusOpening to:NSStreamStatusOpen
                     owing:NSStreamEventOpenCompleted | self.readyEvent];
    [self wake];
}

- (void)didEnd {
    [self changeStatusFrom:NSStreamStatusOpen through:NSStreamStatusWriting to:NSStreamStatusAtEnd
                     owing:NSStreamEventEndEncountered];
    [self wake];
}

- (void)recordError:(NSError *)error {
    ISA_HOLD_AS(end_lock, &_lock);
    if (is_final(_guarded.status)) return;
    _guarded.status = NSStreamStatusError;
    _guarded.error = error;
    _guarded.owed = (_guarded.owed & NSStreamEventOpenCompleted) | NSStreamEventErrorOccurred;
}

- (void)failWithError:(NSError *)error {
    [self recordError:error];
    [self wake];
}

- (NSInteger)failWithNumber:(int)number {
    [self failWithError:[[NSError alloc] initWithDomain:NSPOSIXErrorDomain code:number userInfo:nil]];
    return -1;
}

// Returns false if the end was closed already.
- (bool)markClosed {
    ISA_HOLD_AS(end_lock, &_lock);
    if (_guarded.isClosed) return false;
    if (_guarded.status != NSStreamStatusError) _guarded.status = NSStreamStatusClosed;
    _guarded.owed = NSStreamEventNone;
    return _guarded.isClosed = true;
}

- (void)close {
    if (![self markClosed]) return;
    [self finishClosing];
    [self.source invalidate];
}

#pragma mark Bytes

- (bool)canTransfer {
    return is_open(self.status) && self.readiness == FND_STREAM_READY;
}

- (NSInteger)transfer:(uint8_t *)bytes length:(NSUInteger)length {
    NSStreamStatus busy = _isInput ? NSStreamStatusReading : NSStreamStatusWriting;
    NSStreamStatus old;
    while ((old = [self changeStatusFrom:NSStreamStatusOpen through:NSStreamStatusOpen to:busy
                                   owing:NSStreamEventNone]) == NSStreamStatusOpening)
        [self awaitOpening];
    if (!is_open(old)) return old == NSStreamStatusAtEnd ? 0 : -1;
    NSInteger count = length ? [self moveBytes:bytes length:MIN(length, (NSUInteger)NSIntegerMax)] : 0;
    if (count == 0 && length) [self didEnd];
    [self changeStatusFrom:busy through:busy to:NSStreamStatusOpen owing:self.readyEvent];
    [self wake];
    return count;
}

#pragma mark Scheduling

- (id<FNDDescriptorSource>)source {
    ISA_HOLD_AS(end_lock, &_lock);
    return _guarded.source;
}

- (id<FNDDescriptorSource>)sourceForStream:(NSStream *)stream {
    ISA_HOLD_AS(end_lock, &_lock);
    id<FNDDescriptorSource> source = _guarded.source;
    if (source || _guarded.isClosed) return source;
    source = fnd_descriptor_source_create(-1, ^(unsigned events) {
        [fnd_stream_end(stream) deliverEvents];
    });
    _guarded.source = source;
    return source;
}

- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
    if (!loop || !mode) return;
    [[self sourceForStream:self.stream] scheduleInRunLoop:loop forMode:mode];
    [self wake];
}

- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
    if (loop && mode) [self.source removeFromRunLoop:loop forMode:mode];
}

- (dispatch_queue_t)queue {
    ISA_HOLD_AS(end_lock, &_lock);
    return _guarded.queue;
}

// Returns the old queue, so that it is released without the lock.
- (dispatch_queue_t)exchangeQueue:(dispatch_queue_t)queue {
    ISA_HOLD_AS(end_lock, &_lock);
    dispatch_queue_t old = _guarded.queue;
    _guarded.queue = queue;
    return old;
}

- (void)setQueue:(dispatch_queue_t)queue {
    [self exchangeQueue:queue];
    [self wake];
}

- (void)setDelegate:(id<NSStreamDelegate>)delegate {
    _delegate = delegate;
    [self wake];
}

#pragma mark Events

// Returns whether an event may be due. If it may, stores where to deliver it.
- (bool)getSource:(__strong id<FNDDescriptorSource> *)source queue:(__strong dispatch_queue_t *)queue {
    ISA_HOLD_AS(end_lock, &_lock);
    if (!_guarded.owed) return false;
    if (_guarded.isDelivering) {
        _guarded.wasWokenMeanwhile = true;
        return false;
    }
    *source = _guarded.source;
    *queue = _guarded.queue;
    return true;
}

- (void)wake {
    id<FNDDescriptorSource> source;
    dispatch_queue_t queue;
    if (![self getSource:&source queue:&queue]) return;
    if (queue) {
        dispatch_async(queue, ^{
            if (self.queue == queue) [self deliverEvents];
        });
    } else {
        [source postEvents:POLLIN];
    }
}

// The delegate gets one event at a time, even from a concurrent queue or in a nested run of the loop.
- (bool)beginDelivering {
    ISA_HOLD_AS(end_lock, &_lock);
    _guarded.wasWokenMeanwhile = _guarded.isDelivering;
    if (_guarded.isDelivering) return false;
    return _guarded.isDelivering = true;
}

// Returns whether another delivery is needed.
- (bool)endDelivering {
    ISA_HOLD_AS(end_lock, &_lock);
    _guarded.isDelivering = false;
    return _guarded.wasWokenMeanwhile;
}

- (bool)owes:(NSStreamEvent)event {
    ISA_HOLD_AS(end_lock, &_lock);
    return _guarded.owed & event;
}

- (bool)takeEvent:(NSStreamEvent)event {
    ISA_HOLD_AS(end_lock, &_lock);
    bool isOwed = _guarded.owed & event;
    _guarded.owed &= ~event;
    return isOwed;
}

- (bool)isReadyForEvent {
    if (![self owes:self.readyEvent] || self.status != NSStreamStatusOpen) return false;
    enum fnd_readiness readiness = self.readiness;
    if (readiness == FND_STREAM_WAITING) [self wakeWhenReady];
    if (readiness == FND_STREAM_ENDED) [self didEnd];
    return readiness == FND_STREAM_READY;
}

// An event stays owed while there is no delegate.
- (void)sendEvent:(NSStreamEvent)event from:(NSStream *)stream {
    NS_VALID_UNTIL_END_OF_SCOPE id<NSStreamDelegate> delegate = _delegate;
    if (delegate && [self takeEvent:event] && [delegate respondsToSelector:@selector(stream:handleEvent:)])
        [delegate stream:stream handleEvent:event];
}

- (void)deliverEvents {
    NS_VALID_UNTIL_END_OF_SCOPE NSStream *stream = self.stream;
    if (!stream || ![self beginDelivering]) return;
    @try {
        // Another thread may finish opening at any moment, and no other event may overtake that one.
        if (self.status <= NSStreamStatusOpening) return;
        [self sendEvent:NSStreamEventOpenCompleted from:stream];
        if (self.isReadyForEvent) [self sendEvent:self.readyEvent from:stream];
        [self sendEvent:NSStreamEventErrorOccurred from:stream];
        [self sendEvent:NSStreamEventEndEncountered from:stream];
    } @finally {
        if ([self endDelivering]) [self wake];
    }
}

#pragma mark For subclasses

- (enum fnd_readiness)readiness {
    fnd_misuse_abstract(FND_CALL);
}

- (NSInteger)moveBytes:(uint8_t *)bytes length:(NSUInteger)length {
    fnd_misuse_abstract(FND_CALL);
}

- (void)beginOpening {
    [self didOpen];
}

- (void)awaitOpening {
}

- (void)wakeWhenReady {
}

- (void)finishClosing {
}

- (const uint8_t *)borrowAtMost:(NSUInteger)limit length:(NSUInteger *)length {
    return NULL;
}

- (id)propertyForKey:(NSStreamPropertyKey)key {
    return nil;
}

- (BOOL)setProperty:(id)property forKey:(NSStreamPropertyKey)key {
    return NO;
}

@end
