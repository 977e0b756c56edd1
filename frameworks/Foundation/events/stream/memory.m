// The ends of streams that read from data, and that write to memory or to the user's buffer. None ever waits.
#include "System/lock/lock.h"
#include "events/stream/end.h"
#include <Foundation/NSData.h>
#include <Foundation/NSString.h>
#include <Foundation/NSValue.h>
#include <errno.h>
#include <string.h>

// One thread may read or write while another asks whether an event is due.
ISA_LOCK_FAMILY(memory_lock);

@interface __NSDataStreamEnd : __NSStreamEnd
@end

@implementation __NSDataStreamEnd {
    NSData *_data;
    struct isa_lock _lock;
    struct {
        NSUInteger offset ISA_GUARDED_BY(memory_lock);
    } _guarded;
}

__NSStreamEnd *fnd_stream_end_from_data(NSData *data) {
    __NSDataStreamEnd *end = [__NSDataStreamEnd new];
    end->_data = [data copy];
    return end;
}

// Returns the range of the next bytes, of which there are at most `length`, and moves past them.
- (NSRange)advanceBy:(NSUInteger)length {
    NSUInteger total = _data.length;
    ISA_HOLD_AS(memory_lock, &_lock);
    NSRange range = NSMakeRange(_guarded.offset, MIN(length, total - _guarded.offset));
    _guarded.offset += range.length;
    return range;
}

- (NSUInteger)offset {
    return [self advanceBy:0].location;
}

- (enum fnd_readiness)readiness {
    return self.offset < _data.length ? FND_STREAM_READY : FND_STREAM_ENDED;
}

- (NSInteger)moveBytes:(uint8_t *)bytes length:(NSUInteger)length {
    NSRange range = [self advanceBy:length];
    if (bytes) [_data getBytes:bytes range:range];
    if (NSMaxRange(range) == _data.length) [self didEnd];
    return (NSInteger)range.length;
}

- (const uint8_t *)borrowAtMost:(NSUInteger)limit length:(NSUInteger *)length {
    NSUInteger offset = self.offset;
    NSInteger count = [self transfer:NULL length:limit];
    if (count <= 0) return NULL;
    *length = (NSUInteger)count;
    return (const uint8_t *)_data.bytes + offset;
}

@end

@interface __NSMemoryStreamEnd : __NSStreamEnd
@end

@implementation __NSMemoryStreamEnd {
    NSUInteger _capacity;
    uint8_t *_buffer;
    struct isa_lock _lock;
    struct {
        NSMutableData *data ISA_GUARDED_BY(memory_lock);  // This is nil if the bytes go to `_buffer`.
        NSUInteger length ISA_GUARDED_BY(memory_lock);
    } _guarded;
}

__NSStreamEnd *fnd_stream_end_to_buffer(uint8_t *buffer, NSUInteger capacity) {
    __NSMemoryStreamEnd *end = [__NSMemoryStreamEnd new];
    end->_buffer = buffer;
    end->_capacity = capacity;
    return end;
}

__NSStreamEnd *fnd_stream_end_to_memory(void) {
    __NSMemoryStreamEnd *end = [__NSMemoryStreamEnd new];
    ISA_ASSUME_UNSHARED(memory_lock);
    end->_guarded.data = [NSMutableData new];
    end->_capacity = NSUIntegerMax;
    return end;
}

- (enum fnd_readiness)readiness {
    ISA_HOLD_AS(memory_lock, &_lock);
    return _guarded.length < _capacity ? FND_STREAM_READY : FND_STREAM_ENDED;
}

- (bool)append:(const uint8_t *)bytes length:(NSUInteger)length {
    ISA_HOLD_AS(memory_lock, &_lock);
    if (length > _capacity - _guarded.length) return false;
    if (_guarded.data)
        [_guarded.data appendBytes:bytes length:length];
    else
        memcpy(_buffer + _guarded.length, bytes, length);
    _guarded.length += length;
    return true;
}

- (NSInteger)moveBytes:(uint8_t *)bytes length:(NSUInteger)length {
    if (![self append:bytes length:length]) return [self failWithNumber:ENOMEM];
    if (self.readiness == FND_STREAM_ENDED) [self didEnd];
    return (NSInteger)length;
}

- (id)propertyForKey:(NSStreamPropertyKey)key {
    if (![key isEqualToString:NSStreamDataWrittenToMemoryStreamKey]) return nil;
    ISA_HOLD_AS(memory_lock, &_lock);
    return [_guarded.data copy] ?: [NSData dataWithBytes:_buffer length:_guarded.length];
}

@end
