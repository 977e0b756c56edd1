#include "base/threads.h"
#include "System/dispatch/overcommit.h"
#include <stdatomic.h>

static const NSTimeInterval longest_delay = 1e9;  // More seconds than this could overflow a dispatch_time_t.

static _Thread_local bool is_protocol_thread;

dispatch_queue_t net_queue_create(const char *label) {
    return dispatch_queue_create_with_target(label, DISPATCH_QUEUE_SERIAL_WITH_AUTORELEASE_POOL,
                                             isa_overcommit_queue());
}

dispatch_queue_t net_queue(void) {
    static dispatch_queue_t queue;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        queue = net_queue_create("isa.url-loading");
    });
    return queue;
}

void net_async(dispatch_block_t block) { dispatch_async(net_queue(), block); }

dispatch_source_t net_timer_create(dispatch_block_t handler) {
    dispatch_source_t timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, net_queue());
    dispatch_source_set_event_handler(timer, handler);
    net_timer_set(timer, INFINITY);
    dispatch_resume(timer);
    return timer;
}

void net_timer_set(dispatch_source_t timer, NSTimeInterval delay) {
    dispatch_time_t start = DISPATCH_TIME_FOREVER;
    if (delay < longest_delay) start = dispatch_time(DISPATCH_TIME_NOW, (int64_t)(delay * NSEC_PER_SEC));
    dispatch_source_set_timer(timer, start, DISPATCH_TIME_FOREVER, 0);
}

static NSRunLoop *start_protocol_thread(void) {
    __block NSRunLoop *loop;
    dispatch_semaphore_t started = dispatch_semaphore_create(0);
    NSThread *thread = [[NSThread alloc] initWithBlock:^{
        is_protocol_thread = true;
        loop = NSRunLoop.currentRunLoop;
        // Without a port, the loop would have nothing to wait for.
        [loop addPort:[NSPort port] forMode:NSDefaultRunLoopMode];
        dispatch_semaphore_signal(started);
        while (true) CFRunLoopRun();
    }];
    thread.name = @"URL protocols";
    [thread start];
    dispatch_semaphore_wait(started, DISPATCH_TIME_FOREVER);
    return loop;
}

void net_on_protocol_thread(dispatch_block_t block) {
    static NSRunLoop *loop;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        loop = start_protocol_thread();
    });
    CFRunLoopPerformBlock(loop.getCFRunLoop, kCFRunLoopDefaultMode, block);
    CFRunLoopWakeUp(loop.getCFRunLoop);
}

void net_wait_for(void(NS_NOESCAPE ^ start)(dispatch_block_t done)) {
    if (is_protocol_thread) {
        __block bool is_done = false;
        start(^{
            net_on_protocol_thread(^{
                is_done = true;
                CFRunLoopStop(CFRunLoopGetCurrent());
            });
        });
        while (!is_done) CFRunLoopRun();
        return;
    }
    dispatch_semaphore_t finished = dispatch_semaphore_create(0);
    start(^{
        dispatch_semaphore_signal(finished);
    });
    dispatch_semaphore_wait(finished, DISPATCH_TIME_FOREVER);
}

void net_post_soon(NSNotificationName name, id object, _Atomic bool *is_waiting) {
    if (atomic_exchange(is_waiting, true)) return;
    dispatch_async(dispatch_get_main_queue(), ^{
        *is_waiting = false;
        [NSNotificationCenter.defaultCenter postNotificationName:name object:object];
    });
}
