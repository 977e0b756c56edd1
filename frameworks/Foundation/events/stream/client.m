// A client is an object that is the stream's delegate, and that the stream keeps as an associated object.
//
// A subclass knows only run loops. When it is given a dispatch queue, it is scheduled on one thread that all
// such streams share, as on a Mac, and the client passes each event from there to the queue.
#include "events/stream/client.h"
#include "events/stream/end.h"
#include <Foundation/Foundation.h>
#include <objc/runtime.h>

// Old subclasses implement these, because CoreFoundation sends them on a Mac.
@protocol __NSStreamBridging
- (BOOL)_setCFClientFlags:(CFOptionFlags)events
                 callback:(CFReadStreamClientCallBack)callback
                  context:(CFStreamClientContext *)context;
- (void)_scheduleInCFRunLoop:(CFRunLoopRef)loop forMode:(CFRunLoopMode)mode;
- (void)_unscheduleFromCFRunLoop:(CFRunLoopRef)loop forMode:(CFRunLoopMode)mode;
@end

static char client_key, queue_key;

@interface __NSCFStreamClient : NSObject <NSStreamDelegate> {
  @public
    __weak NSStream *_stream;
    CFOptionFlags _events;
    struct fnd_stream_callback _callback;
    CFStreamClientContext _context;
    __weak id<NSStreamDelegate> _delegate;  // A client with no callback passes events to this.
}
@end

@implementation __NSCFStreamClient

- (void)dealloc {
    if (_context.release) _context.release(_context.info);
}

- (void)callWithEvent:(NSStreamEvent)event {
    NS_VALID_UNTIL_END_OF_SCOPE NSStream *stream = _stream;
    NS_VALID_UNTIL_END_OF_SCOPE __NSCFStreamClient *current = objc_getAssociatedObject(stream, &client_key);
    if (current != self) return;
    if (_callback.read) _callback.read((__bridge void *)stream, (CFStreamEventType)event, _context.info);
    if (_callback.write) _callback.write((__bridge void *)stream, (CFStreamEventType)event, _context.info);
    id<NSStreamDelegate> delegate = _delegate;
    if ([delegate respondsToSelector:@selector(stream:handleEvent:)])
        [delegate stream:stream handleEvent:event];
}

// A subclass that wraps another stream may name that one here, so the argument is not used.
- (void)stream:(NSStream *)sender handleEvent:(NSStreamEvent)event {
    if (!(_events & event)) return;
    dispatch_queue_t queue = objc_getAssociatedObject(_stream, &queue_key);
    if (!queue) {
        [self callWithEvent:event];
        return;
    }
    dispatch_async(queue, ^{
        [self callWithEvent:event];
    });
}

@end

static void relay_event(CFReadStreamRef stream, CFStreamEventType event, void *client) {
    [(__bridge __NSCFStreamClient *)client stream:(__bridge NSStream *)stream
                                      handleEvent:(NSStreamEvent)event];
}

static void *retain_client(void *client) { return (void *)CFRetain(client); }

static void release_client(void *client) { CFRelease(client); }

// The client may be nil.
static bool install(NSStream *stream, __NSCFStreamClient *client) {
    // A subclass may not retain its delegate, so the old client must last until it has been replaced there.
    __attribute__((unused)) NS_VALID_UNTIL_END_OF_SCOPE id old =
        objc_getAssociatedObject(stream, &client_key);
    objc_setAssociatedObject(stream, &client_key, client, OBJC_ASSOCIATION_RETAIN);
    bool has_callback = !client || !client->_delegate;
    if (has_callback && [stream respondsToSelector:@selector(_setCFClientFlags:callback:context:)]) {
        CFStreamClientContext context = {0, (__bridge void *)client, retain_client, release_client, NULL};
        return [(id<__NSStreamBridging>)stream _setCFClientFlags:client ? client->_events : 0
                                                        callback:client ? relay_event : NULL
                                                         context:client ? &context : NULL];
    }
    stream.delegate = client;
    return true;
}

bool fnd_stream_set_client(NSStream *stream, CFOptionFlags events, struct fnd_stream_callback callback,
                           const CFStreamClientContext *context) {
    if (!events || !context || !(callback.read || callback.write)) return install(stream, nil);
    __NSCFStreamClient *client = [__NSCFStreamClient new];
    client->_stream = stream;
    client->_events = events;
    client->_callback = callback;
    client->_context = *context;
    if (context->retain) client->_context.info = context->retain(context->info);
    return install(stream, client);
}

void fnd_stream_schedule(NSStream *stream, CFRunLoopRef loop, CFRunLoopMode mode) {
    if ([stream respondsToSelector:@selector(_scheduleInCFRunLoop:forMode:)])
        [(id<__NSStreamBridging>)stream _scheduleInCFRunLoop:loop forMode:mode];
    else
        [stream scheduleInRunLoop:(__bridge NSRunLoop *)loop forMode:(__bridge NSString *)mode];
}

void fnd_stream_unschedule(NSStream *stream, CFRunLoopRef loop, CFRunLoopMode mode) {
    if ([stream respondsToSelector:@selector(_unscheduleFromCFRunLoop:forMode:)])
        [(id<__NSStreamBridging>)stream _unscheduleFromCFRunLoop:loop forMode:mode];
    else
        [stream removeFromRunLoop:(__bridge NSRunLoop *)loop forMode:(__bridge NSString *)mode];
}

static CFRunLoopRef shared_loop(void) {
    static NSRunLoop *loop;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        dispatch_semaphore_t started = dispatch_semaphore_create(0);
        NSThread *thread = [[NSThread alloc] initWithBlock:^{
            loop = NSRunLoop.currentRunLoop;
            [loop addPort:[NSPort port] forMode:NSDefaultRunLoopMode];
            dispatch_semaphore_signal(started);
            for (;;) CFRunLoopRun();
        }];
        thread.name = @"com.apple.CFStream.LegacyThread";
        [thread start];
        dispatch_semaphore_wait(started, DISPATCH_TIME_FOREVER);
    });
    return loop.getCFRunLoop;
}

// Puts a client between a subclass's stream and its delegate, so that the delegate is called on the queue.
static void intercept_delegate(NSStream *stream) {
    if (objc_getAssociatedObject(stream, &client_key)) return;
    id<NSStreamDelegate> delegate = stream.delegate;
    if (!delegate || delegate == (id)stream) return;
    __NSCFStreamClient *client = [__NSCFStreamClient new];
    client->_stream = stream;
    client->_events = ~(CFOptionFlags)0;
    client->_delegate = delegate;
    install(stream, client);
}

void fnd_stream_set_queue(NSStream *stream, dispatch_queue_t queue) {
    __NSStreamEnd *end = fnd_stream_end(stream);
    if (end) {
        end.queue = queue;
        return;
    }
    bool had_queue = objc_getAssociatedObject(stream, &queue_key) != nil;
    objc_setAssociatedObject(stream, &queue_key, queue, OBJC_ASSOCIATION_RETAIN);
    if (queue) intercept_delegate(stream);
    if (queue && !had_queue) fnd_stream_schedule(stream, shared_loop(), kCFRunLoopDefaultMode);
    if (!queue && had_queue) fnd_stream_unschedule(stream, shared_loop(), kCFRunLoopDefaultMode);
}

dispatch_queue_t fnd_stream_queue(NSStream *stream) {
    return fnd_stream_end(stream).queue ?: objc_getAssociatedObject(stream, &queue_key);
}
