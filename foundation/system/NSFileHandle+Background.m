// Each request gets a thread, and a descriptor of its own, which closing the handle cannot pull from under
// it.
#include "support/misuse.h"
#include <Foundation/Foundation.h>
#include <poll.h>

NSNotificationName const NSFileHandleReadCompletionNotification = @"NSFileHandleReadCompletionNotification";
NSNotificationName const NSFileHandleReadToEndOfFileCompletionNotification =
    @"NSFileHandleReadToEndOfFileCompletionNotification";
NSNotificationName const NSFileHandleDataAvailableNotification = @"NSFileHandleDataAvailableNotification";
NSString *const NSFileHandleNotificationDataItem = @"NSFileHandleNotificationDataItem";

// Returns the notification's user info.
static NSDictionary *serve(NSNotificationName name, int descriptor) {
    NSMutableData *data = [NSMutableData data];
    char chunk[16384];
    ssize_t count;
    do {
        // The descriptor may be one that does not block.
        TEMP_FAILURE_RETRY(poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, -1));
        if (name == NSFileHandleDataAvailableNotification) return nil;
        count = TEMP_FAILURE_RETRY(read(descriptor, chunk, sizeof chunk));
        if (count < 0) return @{@"NSFileHandleError" : @(errno), NSFileHandleNotificationDataItem : data};
        [data appendBytes:chunk length:count];
    } while (count && name == NSFileHandleReadToEndOfFileCompletionNotification);
    return @{NSFileHandleNotificationDataItem : data};
}

static void request(struct fnd_call call, NSNotificationName name, NSArray<NSRunLoopMode> *modes) {
    NSFileHandle *handle = call.receiver;
    int descriptor = fcntl(handle.fileDescriptor, F_DUPFD_CLOEXEC, 0);
    if (descriptor < 0) fnd_misuse(call, NSFileHandleOperationException, @"%s", strerror(errno));
    modes = modes.count ? [NSArray arrayWithArray:modes] : @[ NSDefaultRunLoopMode ];
    NSRunLoop *loop = NSRunLoop.currentRunLoop;
    NSPort *port = [NSPort port];  // Keeps the loop from being empty meanwhile.
    for (NSRunLoopMode mode in modes) [loop addPort:port forMode:mode];
    [NSThread detachNewThreadWithBlock:^{
        NSDictionary *userInfo = serve(name, descriptor);
        close(descriptor);
        [loop performInModes:modes block:^{
            [port invalidate];
            if (handle.fileDescriptor < 0) return;
            [NSNotificationCenter.defaultCenter postNotificationName:name object:handle userInfo:userInfo];
        }];
    }];
}

@implementation NSFileHandle (NSFileHandleAsynchronousAccess)

- (void)readInBackgroundAndNotify {
    [self readInBackgroundAndNotifyForModes:nil];
}

- (void)readInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> *)modes {
    request(FND_CALL, NSFileHandleReadCompletionNotification, modes);
}

- (void)readToEndOfFileInBackgroundAndNotify {
    [self readToEndOfFileInBackgroundAndNotifyForModes:nil];
}

- (void)readToEndOfFileInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> *)modes {
    request(FND_CALL, NSFileHandleReadToEndOfFileCompletionNotification, modes);
}

- (void)waitForDataInBackgroundAndNotify {
    [self waitForDataInBackgroundAndNotifyForModes:nil];
}

- (void)waitForDataInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> *)modes {
    request(FND_CALL, NSFileHandleDataAvailableNotification, modes);
}

@end
