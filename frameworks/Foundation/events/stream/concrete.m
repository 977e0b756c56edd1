// The two classes of Foundation's own streams, which have their names on a Mac. Both pass everything to an
// end.
#include "events/stream/end.h"
#include <objc/runtime.h>

@interface __NSCFInputStream : NSInputStream {
  @public
    __NSStreamEnd *_end;
}
@end

@implementation __NSCFInputStream
#include "events/stream/concrete_methods.inc"

- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)length {
    return [_end transfer:buffer length:length];
}

- (BOOL)getBuffer:(uint8_t **)buffer length:(NSUInteger *)length {
    *length = 0;
    *buffer = (uint8_t *)[_end borrowAtMost:NSUIntegerMax length:length];
    return *buffer != NULL;
}

- (BOOL)hasBytesAvailable {
    return _end.canTransfer;
}

@end

@interface __NSCFOutputStream : NSOutputStream {
  @public
    __NSStreamEnd *_end;
}
@end

@implementation __NSCFOutputStream
#include "events/stream/concrete_methods.inc"  // NOLINT(readability-duplicate-include)

- (NSInteger)write:(const uint8_t *)buffer maxLength:(NSUInteger)length {
    return [_end transfer:(uint8_t *)buffer length:length];
}

- (BOOL)hasSpaceAvailable {
    return _end.canTransfer;
}

@end

NSInputStream *fnd_input_stream_create(__NSStreamEnd *end) {
    if (!end) return nil;
    __NSCFInputStream *stream = [__NSCFInputStream new];
    stream->_end = end;
    end.stream = stream;
    end.isInput = true;
    return stream;
}

NSOutputStream *fnd_output_stream_create(__NSStreamEnd *end) {
    if (!end) return nil;
    __NSCFOutputStream *stream = [__NSCFOutputStream new];
    stream->_end = end;
    end.stream = stream;
    return stream;
}

// This sends no message, because a user's stream may pass messages on to one of ours and answer as it does.
__NSStreamEnd *fnd_stream_end(NSStream *stream) {
    for (Class cls = object_getClass(stream); cls; cls = class_getSuperclass(cls)) {
        if (cls == __NSCFInputStream.class) return ((__NSCFInputStream *)stream)->_end;
        if (cls == __NSCFOutputStream.class) return ((__NSCFOutputStream *)stream)->_end;
    }
    return nil;
}
