#include "events/stream/descriptor.h"
#include "System/dispatch/overcommit.h"
#include <errno.h>
#include <poll.h>
#include <unistd.h>

dispatch_queue_t fnd_stream_private_queue(void) {
    static dispatch_queue_t queue;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        queue = dispatch_queue_create_with_target("com.apple.CFSocket.private", DISPATCH_QUEUE_SERIAL,
                                                  isa_overcommit_queue());
    });
    return queue;
}

@implementation __NSStreamDescriptor

- (instancetype)initWithNumber:(int)number {
    if (!(self = [super init])) return nil;
    _number = number;
    _closesOnDealloc = true;
    return self;
}

- (void)dealloc {
    if (_closesOnDealloc) close(_number);
}

- (dispatch_source_t)watchFor:(short)event handler:(dispatch_block_t)handler {
    dispatch_source_t source =
        dispatch_source_create(event == POLLIN ? DISPATCH_SOURCE_TYPE_READ : DISPATCH_SOURCE_TYPE_WRITE,
                               (uintptr_t)_number, 0, fnd_stream_private_queue());
    // Cancelling releases both handlers, and with them the source and the descriptor.
    dispatch_source_set_event_handler(source, ^{
        dispatch_source_cancel(source);
        handler();
    });
    dispatch_source_set_cancel_handler(source, ^{
        [self self];
    });
    dispatch_resume(source);
    return source;
}

@end

@interface __NSDescriptorStreamEnd ()
@property dispatch_source_t watch;
@end

@implementation __NSDescriptorStreamEnd

FND_RETAINING_GETTER(__NSStreamDescriptor, descriptor, heldDescriptor)

- (short)pollEvent {
    return self.isInput ? POLLIN : POLLOUT;
}

// An error and a hang-up also count as ready, so that the next transfer reports them.
- (enum fnd_readiness)readiness {
    NS_VALID_UNTIL_END_OF_SCOPE __NSStreamDescriptor *descriptor = self.descriptor;
    if (!descriptor) return FND_STREAM_ENDED;
    return poll(&(struct pollfd){descriptor.number, self.pollEvent, 0}, 1, 0) > 0 ? FND_STREAM_READY
                                                                                  : FND_STREAM_WAITING;
}

- (void)cancelWatch {
    dispatch_source_t watch = self.watch;
    if (watch) dispatch_source_cancel(watch);
}

- (void)wakeWhenReady {
    dispatch_source_t watch = self.watch;
    if (watch && !dispatch_source_testcancel(watch)) return;
    __weak __NSStreamEnd *end = self;
    self.watch = [self.descriptor watchFor:self.pollEvent handler:^{
        [end wake];
    }];
    if (!self.descriptor) [self cancelWatch];  // Another thread has just closed the stream.
}

- (void)finishClosing {
    self.heldDescriptor = nil;
    [self cancelWatch];
}

- (ssize_t)moveBytes:(uint8_t *)bytes length:(size_t)length through:(int)descriptor {
    return self.isInput ? read(descriptor, bytes, length) : write(descriptor, bytes, length);
}

- (NSInteger)moveBytes:(uint8_t *)bytes length:(NSUInteger)length {
    NS_VALID_UNTIL_END_OF_SCOPE __NSStreamDescriptor *descriptor = self.descriptor;
    if (!descriptor) return -1;
    for (;;) {
        ssize_t count = [self moveBytes:bytes length:length through:descriptor.number];
        if (count >= 0) return count;
        if (errno == EAGAIN)
            poll(&(struct pollfd){descriptor.number, self.pollEvent, 0}, 1, -1);
        else if (errno != EINTR)
            return [self failWithNumber:errno];
    }
}

@end
