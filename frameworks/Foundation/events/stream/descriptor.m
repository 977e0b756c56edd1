#include "events/stream/descriptor.h"
#include <errno.h>
#include <poll.h>
#include <unistd.h>

dispatch_queue_t fnd_stream_private_queue(void) {
    static dispatch_queue_t queue;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        queue = dispatch_queue_create("com.apple.CFSocket.private", DISPATCH_QUEUE_SERIAL);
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

@end

@interface __NSDescriptorStreamEnd ()
@property dispatch_source_t watch;
@end

@implementation __NSDescriptorStreamEnd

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

- (void)finishClosing {
    self.descriptor = nil;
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
