// What the streams over files and over sockets share.
#pragma once
#include "events/stream/end.h"

// An open descriptor. Whoever uses the number keeps this object alive meanwhile, so a stream that another
// thread closes can never read or write a different file that has been given the same number.
@interface __NSStreamDescriptor : NSObject
- (instancetype)initWithNumber:(int)number;
@property(readonly, nonatomic) int number;
@property bool closesOnDealloc;  // True at first.

// Has the poller call the handler once, when the descriptor is ready for POLLIN or for POLLOUT. The result
// keeps the descriptor open until then, or until it is cancelled.
- (dispatch_source_t)watchFor:(short)event handler:(dispatch_block_t)handler;
@end

// An autoreleased descriptor would stay open until the pool drained, long after its stream was closed. So
// what leads to one is kept in an atomic property, and read through a method that returns it retained.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FND_RETAINING_GETTER(Type, name, property)                                                           \
    -(Type *)name {                                                                                          \
        @autoreleasepool {                                                                                   \
            return self.property;                                                                            \
        }                                                                                                    \
    }
// NOLINTEND(bugprone-macro-parentheses)

// The serial queue of those handlers. They only wake run loops and queues, and never wait.
dispatch_queue_t fnd_stream_private_queue(void);

@interface __NSDescriptorStreamEnd : __NSStreamEnd
// This is set while the stream is open.
@property __NSStreamDescriptor *heldDescriptor;
- (__NSStreamDescriptor *)descriptor NS_RETURNS_RETAINED;
// This is read(2) or write(2), unless a subclass overrides it.
- (ssize_t)moveBytes:(uint8_t *)bytes length:(size_t)length through:(int)descriptor;
@end
