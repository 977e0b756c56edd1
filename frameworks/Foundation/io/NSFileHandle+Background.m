// Background reads and the readability handlers, on dispatch's sources. A request reads on a worker, so it
// goes on while its run loop is not running, and then has that loop post the notification.
#include "System/lock/lock.h"
#include "concurrency/descriptor_source.h"
#include "io/background.h"
#include <Foundation/Foundation.h>
#include <stdatomic.h>
#include <sys/socket.h>
#include <sys/stat.h>

NSNotificationName const NSFileHandleReadCompletionNotification = @"NSFileHandleReadCompletionNotification";
NSNotificationName const NSFileHandleReadToEndOfFileCompletionNotification =
    @"NSFileHandleReadToEndOfFileCompletionNotification";
NSNotificationName const NSFileHandleConnectionAcceptedNotification =
    @"NSFileHandleConnectionAcceptedNotification";
NSNotificationName const NSFileHandleDataAvailableNotification = @"NSFileHandleDataAvailableNotification";
NSString *const NSFileHandleNotificationDataItem = @"NSFileHandleNotificationDataItem";
NSString *const NSFileHandleNotificationFileHandleItem = @"NSFileHandleNotificationFileHandleItem";

static NSString *const error_key = @"NSFileHandleError";

enum { CHUNK_SIZE = 65536 };

typedef void (^handle_block)(NSFileHandle *handle);

static struct isa_lock background_lock;

// The background work of one handle.
@interface __NSFileHandleMonitor : NSObject {
  @public
    dispatch_queue_t _queue;  // Requests take turns on it, so that two never wait for the same data.
    dispatch_group_t _calls;  // The system calls that are using the descriptor.
    struct {
        bool isClosed ISA_GUARDED_BY(background_lock);
        NSMutableSet<dispatch_source_t> *sources ISA_GUARDED_BY(background_lock);
        NSHashTable<id<FNDDescriptorSource>> *posters ISA_GUARDED_BY(background_lock);  // Weak.
        // For reading and for writing.
        handle_block handlers[2] ISA_GUARDED_BY(background_lock);
        dispatch_source_t handlerSources[2] ISA_GUARDED_BY(background_lock);
        pid_t process ISA_GUARDED_BY(background_lock);  // The one in which the sources run.
    } _guarded;
}
@end

@implementation __NSFileHandleMonitor
@end

static __NSFileHandleMonitor *monitor_of(NSFileHandle *handle) {
    void *_Atomic *slot = fnd_file_handle_monitor(handle);
    ISA_HOLD(&background_lock);
    if (!*slot) {
        __NSFileHandleMonitor *monitor = [__NSFileHandleMonitor new];
        monitor->_queue =
            dispatch_queue_create("com.apple.NSFileHandle.fd_monitoring", DISPATCH_QUEUE_SERIAL);
        monitor->_calls = dispatch_group_create();
        monitor->_guarded.sources = [NSMutableSet new];
        monitor->_guarded.posters = [NSHashTable weakObjectsHashTable];
        *slot = (__bridge_retained void *)monitor;
    }
    return (__bridge id)atomic_load(slot);
}

// A thread that closes the handle forgets the descriptor before it looks for the monitor. So if this finds
// the descriptor open, that thread will find the monitor.
static int open_descriptor(NSFileHandle *handle) {
    monitor_of(handle);
    int descriptor = handle.fileDescriptor;
    return fcntl(descriptor, F_GETFD) < 0 ? -1 : descriptor;
}

static _Noreturn void refuse_closed(__unsafe_unretained NSFileHandle *handle, SEL selector) {
    [NSException raise:NSFileHandleOperationException format:@"*** -[%s %s]: %s", object_getClassName(handle),
                                                             sel_getName(selector), strerror(EBADF)];
    abort();
}

static void start_source(__NSFileHandleMonitor *monitor, dispatch_source_t source)
    ISA_REQUIRES(background_lock) {
    if (monitor->_guarded.isClosed)
        dispatch_source_cancel(source);
    else
        [monitor->_guarded.sources addObject:source];
    monitor->_guarded.process = getpid();
    dispatch_activate(source);
}

static void end_source(__NSFileHandleMonitor *monitor, dispatch_source_t source)
    ISA_REQUIRES(background_lock) {
    dispatch_source_cancel(source);
    [monitor->_guarded.sources removeObject:source];
}

// The wait has a limit, because a read blocks if another process takes the data first. That read has a
// reference of its own to the file. The child of a fork has no workers, so there the sources are left alone.
void fnd_background_cancel(NSFileHandle *handle) {
    __NSFileHandleMonitor *monitor = monitor_of(handle);
    @autoreleasepool {
        isa_lock(&background_lock);
        monitor->_guarded.isClosed = true;
        bool has_workers = monitor->_guarded.process == getpid();
        for (dispatch_source_t source in has_workers ? monitor->_guarded.sources.allObjects : nil)
            end_source(monitor, source);
        NSArray<id<FNDDescriptorSource>> *posters = monitor->_guarded.posters.allObjects;
        isa_unlock(&background_lock);
        for (id<FNDDescriptorSource> poster in posters) [poster invalidate];
        if (has_workers)
            dispatch_group_wait(monitor->_calls, dispatch_time(DISPATCH_TIME_NOW, 5 * NSEC_PER_SEC));
    }
    handle.readabilityHandler = nil;
    handle.writeabilityHandler = nil;
}

// Requests. A step makes one system call on a descriptor that is ready. It returns whether the request is
// over.

static bool read_chunk(int descriptor, bool reads_to_end, NSMutableDictionary *info) {
    NSMutableData *data = info[NSFileHandleNotificationDataItem] ?: [NSMutableData data];
    info[NSFileHandleNotificationDataItem] = data;
    char chunk[CHUNK_SIZE];
    ssize_t count = TEMP_FAILURE_RETRY(read(descriptor, chunk, sizeof chunk));
    int number = errno;
    if (count < 0 && number == EAGAIN) return false;
    if (count < 0) info[error_key] = @(number);
    if (count > 0) [data appendBytes:chunk length:count];
    return count <= 0 || !reads_to_end;
}

static bool accept_connection(int descriptor, NSMutableDictionary *info) {
    int connection = TEMP_FAILURE_RETRY(accept4(descriptor, NULL, NULL, SOCK_CLOEXEC)), number = errno;
    if (connection < 0 && (number == EAGAIN || number == ECONNABORTED)) return false;
    if (connection < 0)
        info[error_key] = @(number);
    else
        info[NSFileHandleNotificationFileHandleItem] = [[NSFileHandle alloc] initWithFileDescriptor:connection
                                                                                     closeOnDealloc:YES];
    return true;
}

static bool take_step(NSNotificationName name, int descriptor, NSMutableDictionary *info) {
    if (name == NSFileHandleDataAvailableNotification) return true;
    if (name == NSFileHandleConnectionAcceptedNotification) return accept_connection(descriptor, info);
    return read_chunk(descriptor, name == NSFileHandleReadToEndOfFileCompletionNotification, info);
}

// Returns false if the handle has been closed.
static bool begin_call(__NSFileHandleMonitor *monitor) {
    ISA_HOLD(&background_lock);
    if (!monitor->_guarded.isClosed) dispatch_group_enter(monitor->_calls);
    return !monitor->_guarded.isClosed;
}

// Only the run loop retains the result, so a request whose thread has ended leaves nothing behind.
static id<FNDDescriptorSource> schedule_poster(NSFileHandle *handle, NSNotificationName name,
                                               NSDictionary *info, NSArray<NSRunLoopMode> *modes) {
    __block __weak id<FNDDescriptorSource> weak_poster;
    id<FNDDescriptorSource> poster = fnd_descriptor_source_create(-1, ^(unsigned events) {
        [weak_poster invalidate];
        [NSNotificationCenter.defaultCenter postNotificationName:name object:handle
                                                        userInfo:info.count ? [info copy] : nil];
    });
    weak_poster = poster;
    for (NSRunLoopMode mode in modes.count ? modes : @[ NSDefaultRunLoopMode ])
        [poster scheduleInRunLoop:NSRunLoop.currentRunLoop forMode:mode];
    return poster;
}

// A read source does not fire at the end of a regular file, so a data source drives those reads. So it does
// if the descriptor cannot be read at all, since that would never become ready.
static bool is_always_ready(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) || S_ISREG(status.st_mode) ||
           (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_WRONLY;
}

static void start_request(NSFileHandle *handle, int descriptor, NSNotificationName name,
                          NSArray<NSRunLoopMode> *modes) {
    __NSFileHandleMonitor *monitor = monitor_of(handle);
    NSMutableDictionary *info = [NSMutableDictionary new];
    id<FNDDescriptorSource> poster = schedule_poster(handle, name, info, modes);
    __weak id<FNDDescriptorSource> weak_poster = poster;
    bool drives_itself = is_always_ready(descriptor);
    dispatch_source_t source =
        dispatch_source_create(drives_itself ? DISPATCH_SOURCE_TYPE_DATA_OR : DISPATCH_SOURCE_TYPE_READ,
                               descriptor, 0, monitor->_queue);
    dispatch_source_set_event_handler(source, ^{
        if (!begin_call(monitor)) return;
        bool is_over = take_step(name, descriptor, info);
        dispatch_group_leave(monitor->_calls);
        if (!is_over) return drives_itself ? dispatch_source_merge_data(source, 1) : (void)0;
        isa_lock(&background_lock);
        end_source(monitor, source);
        isa_unlock(&background_lock);
        [weak_poster postEvents:POLLIN];
    });
    // The descriptor must stay open until the source has been cancelled.
    dispatch_source_set_cancel_handler(source, ^{
        [handle self];
    });
    if (drives_itself) dispatch_source_merge_data(source, 1);
    isa_lock(&background_lock);
    bool is_closed = monitor->_guarded.isClosed;
    [monitor->_guarded.posters addObject:poster];
    start_source(monitor, source);
    isa_unlock(&background_lock);
    if (is_closed) [poster invalidate];
}

static void begin(__unsafe_unretained NSFileHandle *handle, SEL selector, __unsafe_unretained NSString *name,
                  __unsafe_unretained NSArray<NSRunLoopMode> *modes) {
    int descriptor = open_descriptor(handle);
    if (descriptor < 0) refuse_closed(handle, selector);
    start_request(handle, descriptor, name, modes);
}

// Handlers.

static handle_block handler_of(NSFileHandle *handle, bool is_writing) {
    __NSFileHandleMonitor *monitor = monitor_of(handle);
    ISA_HOLD(&background_lock);
    return monitor->_guarded.handlers[is_writing];
}

// Returns the old handler, so that it is released without the lock. The source looks its handler up each
// time, so that a call of the new one never overlaps with a call of the old.
static handle_block exchange_handler(NSFileHandle *handle, int descriptor, bool is_writing,
                                     handle_block handler) {
    __NSFileHandleMonitor *monitor = monitor_of(handle);
    ISA_HOLD(&background_lock);
    handle_block old = monitor->_guarded.handlers[is_writing];
    monitor->_guarded.handlers[is_writing] = handler;
    dispatch_source_t source = monitor->_guarded.handlerSources[is_writing];
    if (source && !handler && monitor->_guarded.process == getpid()) {
        end_source(monitor, source);
        monitor->_guarded.handlerSources[is_writing] = nil;
    } else if (handler && !source) {
        source = dispatch_source_create(is_writing ? DISPATCH_SOURCE_TYPE_WRITE : DISPATCH_SOURCE_TYPE_READ,
                                        descriptor, 0, NULL);
        dispatch_source_set_event_handler(source, ^{
            handle_block current = handler_of(handle, is_writing);
            if (current) current(handle);
        });
        monitor->_guarded.handlerSources[is_writing] = source;
        start_source(monitor, source);
    }
    return old;
}

static void set_handler(__unsafe_unretained NSFileHandle *handle, SEL selector, bool is_writing,
                        __unsafe_unretained handle_block handler) {
    int descriptor = open_descriptor(handle);
    if (handler && descriptor < 0) refuse_closed(handle, selector);
    exchange_handler(handle, descriptor, is_writing, [handler copy]);
}

@implementation NSFileHandle (NSFileHandleAsynchronousAccess)

- (void)readInBackgroundAndNotify {
    [self readInBackgroundAndNotifyForModes:nil];
}

- (void)readInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> *)modes {
    begin(self, _cmd, NSFileHandleReadCompletionNotification, modes);
}

- (void)readToEndOfFileInBackgroundAndNotify {
    [self readToEndOfFileInBackgroundAndNotifyForModes:nil];
}

- (void)readToEndOfFileInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> *)modes {
    begin(self, _cmd, NSFileHandleReadToEndOfFileCompletionNotification, modes);
}

- (void)acceptConnectionInBackgroundAndNotify {
    [self acceptConnectionInBackgroundAndNotifyForModes:nil];
}

- (void)acceptConnectionInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> *)modes {
    begin(self, _cmd, NSFileHandleConnectionAcceptedNotification, modes);
}

- (void)waitForDataInBackgroundAndNotify {
    [self waitForDataInBackgroundAndNotifyForModes:nil];
}

- (void)waitForDataInBackgroundAndNotifyForModes:(NSArray<NSRunLoopMode> *)modes {
    begin(self, _cmd, NSFileHandleDataAvailableNotification, modes);
}

- (handle_block)readabilityHandler {
    return handler_of(self, false);
}

- (void)setReadabilityHandler:(handle_block)handler {
    set_handler(self, _cmd, false, handler);
}

- (handle_block)writeabilityHandler {
    return handler_of(self, true);
}

- (void)setWriteabilityHandler:(handle_block)handler {
    set_handler(self, _cmd, true, handler);
}

@end
