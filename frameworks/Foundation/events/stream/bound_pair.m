// A bound pair: two ends that share a ring buffer. Neither holds the ring's lock while it wakes the other.
#include "System/lock/condition.h"
#include "base/memory.h"
#include "events/stream/end.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

ISA_LOCK_FAMILY(ring_lock);

@interface __NSStreamRing : NSObject
@end

@implementation __NSStreamRing {
    uint8_t *_bytes;
    NSUInteger _capacity;
    struct isa_lock _lock;
    struct isa_condition _changed;
    struct {
        NSUInteger start ISA_GUARDED_BY(ring_lock);
        NSUInteger count ISA_GUARDED_BY(ring_lock);
        bool isClosed ISA_GUARDED_BY(ring_lock);  // By either end.
    } _guarded;
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
    if (!(self = [super init])) return nil;
    _capacity = capacity;
    _bytes = fnd_memory_resize(NULL, capacity);
    return self;
}

- (void)dealloc {
    free(_bytes);
}

- (enum fnd_readiness)readinessForInput:(bool)isInput {
    ISA_HOLD_AS(ring_lock, &_lock);
    if (isInput && _guarded.count) return FND_STREAM_READY;
    if (_guarded.isClosed) return FND_STREAM_ENDED;
    return !isInput && _guarded.count < _capacity ? FND_STREAM_READY : FND_STREAM_WAITING;
}

// Returns 0 if the ring is closed and empty.
- (NSUInteger)read:(uint8_t *)bytes length:(NSUInteger)length {
    ISA_HOLD_AS(ring_lock, &_lock);
    while (!_guarded.count && !_guarded.isClosed) isa_condition_wait(&_changed, &_lock, ISA_NEVER);
    NSUInteger count = MIN(length, _guarded.count), first = MIN(count, _capacity - _guarded.start);
    memcpy(bytes, _bytes + _guarded.start, first);
    memcpy(bytes + first, _bytes, count - first);
    _guarded.start = (_guarded.start + count) % _capacity;
    _guarded.count -= count;
    isa_condition_broadcast(&_changed);
    return count;
}

// Returns 0 if the ring is closed.
- (NSUInteger)write:(const uint8_t *)bytes length:(NSUInteger)length {
    ISA_HOLD_AS(ring_lock, &_lock);
    while (_guarded.count == _capacity && !_guarded.isClosed)
        isa_condition_wait(&_changed, &_lock, ISA_NEVER);
    if (_guarded.isClosed) return 0;
    NSUInteger end = (_guarded.start + _guarded.count) % _capacity;
    NSUInteger count = MIN(length, _capacity - _guarded.count), first = MIN(count, _capacity - end);
    memcpy(_bytes + end, bytes, first);
    memcpy(_bytes, bytes + first, count - first);
    _guarded.count += count;
    isa_condition_broadcast(&_changed);
    return count;
}

- (void)close {
    ISA_HOLD_AS(ring_lock, &_lock);
    _guarded.isClosed = true;
    isa_condition_broadcast(&_changed);
}

@end

@interface __NSBoundStreamEnd : __NSStreamEnd
@property(nonatomic) __NSStreamRing *ring;
@property(weak) __NSStreamEnd *peer;
@end

@implementation __NSBoundStreamEnd

- (enum fnd_readiness)readiness {
    return [_ring readinessForInput:self.isInput];
}

- (NSInteger)moveBytes:(uint8_t *)bytes length:(NSUInteger)length {
    NSUInteger count = self.isInput ? [_ring read:bytes length:length] : [_ring write:bytes length:length];
    if (!count && !self.isInput) return [self failWithNumber:EPIPE];
    [_peer wake];
    return (NSInteger)count;
}

- (void)finishClosing {
    [_ring close];
    [_peer wake];
}

@end

@implementation NSStream (NSStreamBoundPairCreationExtensions)

+ (void)getBoundStreamsWithBufferSize:(NSUInteger)size
                          inputStream:(NSInputStream **)input
                         outputStream:(NSOutputStream **)output {
    __NSBoundStreamEnd *reader = [__NSBoundStreamEnd new], *writer = [__NSBoundStreamEnd new];
    reader.ring = writer.ring = [[__NSStreamRing alloc] initWithCapacity:MAX(size, (NSUInteger)1)];
    reader.peer = writer;
    writer.peer = reader;
    // A stream that the caller does not take is deallocated, which closes its end.
    NSInputStream *inputStream = fnd_input_stream_create(reader);
    NSOutputStream *outputStream = fnd_output_stream_create(writer);
    if (input) *input = inputStream;
    if (output) *output = outputStream;
}

@end
