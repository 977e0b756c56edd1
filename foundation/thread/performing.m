// Messages that a run loop sends later: after a delay, at its next pass, or for another thread. Each is an
// entry whose own fields never change once it is scheduled, so the schedule lock is all that they need.
#include "support/misuse.h"
#include "thread/owners.h"
#include <Foundation/NSArray.h>
#include <objc/message.h>
#include <objc/runtime.h>

struct waiter {
    struct fnd_event event;
    bool was_sent;
};

@interface __NSRunLoopMessage : __NSRunLoopEntry {
  @public
    id _target, _argument;
    SEL _selector;
    struct waiter *_waiter;  // Woken by -dealloc, which comes whether or not the message was sent.
}
@end

static void send_message(id target, SEL selector, id argument) {
    ((void (*)(id, SEL, id))objc_msgSend)(target, selector, argument);
}

@implementation __NSRunLoopMessage

- (void)fireForActivity:(CFRunLoopActivity)activity {
    if (_waiter) _waiter->was_sent = true;
    send_message(_target, _selector, _argument);
}

- (void)dealloc {
    [_target release];
    [_argument release];
    if (_waiter) fnd_event_signal(&_waiter->event);
    [super dealloc];
}

@end

@interface __NSRunLoopBlock : __NSRunLoopEntry
@property(copy) void (^block)(void);
@end

@implementation __NSRunLoopBlock

- (void)fireForActivity:(CFRunLoopActivity)activity {
    _block();
}

- (void)dealloc {
    [_block release];
    [super dealloc];
}

@end

static __NSRunLoopMessage *new_message(enum fnd_entry_kind kind, int64_t key, id target, SEL selector,
                                       id argument) NS_RETURNS_RETAINED {
    __NSRunLoopMessage *message = [__NSRunLoopMessage new];
    message->_kind = kind;
    message->_key = key;
    message->_target = [target retain];
    message->_selector = selector;
    message->_argument = [argument retain];
    return message;
}

static void schedule(NSRunLoop *loop, __NSRunLoopEntry *NS_RELEASES_ARGUMENT entry,
                     NSArray<NSString *> *modes) {
    for (NSString *mode in modes) fnd_loop_add(fnd_loop_of(loop), entry, mode);
    [entry release];
}

// A NULL selector matches any message to the target.
static void cancel(NSRunLoop *loop, enum fnd_entry_kind kind, id target, SEL selector, id argument) {
    Class messageClass = [__NSRunLoopMessage class];
    @autoreleasepool {
        NSArray *messages = fnd_loop_entries(fnd_loop_of(loop), kind, ^bool(__NSRunLoopEntry *entry) {
            return object_getClass(entry) == messageClass && ((__NSRunLoopMessage *)entry)->_target == target;
        });
        for (__NSRunLoopMessage *message in messages) {
            if (!selector || (message->_selector == selector &&
                              (message->_argument == argument || [message->_argument isEqual:argument])))
                [message invalidate];
        }
    }
}

@implementation NSRunLoop (NSOrderedPerform)

- (void)performBlock:(void (^)(void))block {
    [self performInModes:@[ NSDefaultRunLoopMode ] block:block];
}

- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block {
    fnd_require_argument(FND_CALL, block);
    __NSRunLoopBlock *entry = [__NSRunLoopBlock new];
    entry->_kind = FND_ENTRY_BLOCK;
    entry.block = block;
    schedule(self, entry, modes);
}

- (void)performSelector:(SEL)selector
                 target:(id)target
               argument:(id)argument
                  order:(NSUInteger)order
                  modes:(NSArray<NSRunLoopMode> *)modes {
    fnd_require_argument(FND_CALL, selector);
    schedule(self,
             new_message(FND_ENTRY_BLOCK, MIN(order, (NSUInteger)INT64_MAX), target, selector, argument),
             modes);
}

- (void)cancelPerformSelector:(SEL)selector target:(id)target argument:(id)argument {
    if (selector) cancel(self, FND_ENTRY_BLOCK, target, selector, argument);
}

- (void)cancelPerformSelectorsWithTarget:(id)target {
    cancel(self, FND_ENTRY_BLOCK, target, NULL, nil);
}

@end

@implementation NSObject (NSDelayedPerforming)

- (void)performSelector:(SEL)selector withObject:(id)argument afterDelay:(NSTimeInterval)delay {
    [self performSelector:selector withObject:argument afterDelay:delay inModes:@[ NSDefaultRunLoopMode ]];
}

- (void)performSelector:(SEL)selector
             withObject:(id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray<NSRunLoopMode> *)modes {
    fnd_require_argument(FND_CALL, selector);
    schedule(NSRunLoop.currentRunLoop,
             new_message(FND_ENTRY_TIMER, fnd_deadline_in(delay), self, selector, argument), modes);
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target selector:(SEL)selector object:(id)argument {
    if (selector) cancel(NSRunLoop.currentRunLoop, FND_ENTRY_TIMER, target, selector, argument);
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target {
    cancel(NSRunLoop.currentRunLoop, FND_ENTRY_TIMER, target, NULL, nil);
}

@end

@implementation NSObject (NSThreadPerformAdditions)

- (void)performSelectorOnMainThread:(SEL)selector withObject:(id)argument waitUntilDone:(BOOL)wait {
    [self performSelectorOnMainThread:selector withObject:argument waitUntilDone:wait
                                modes:@[ NSRunLoopCommonModes ]];
}

- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(id)argument
                      waitUntilDone:(BOOL)wait
                              modes:(NSArray<NSString *> *)modes {
    [self performSelector:selector onThread:NSThread.mainThread withObject:argument waitUntilDone:wait
                    modes:modes];
}

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)wait {
    [self performSelector:selector onThread:thread withObject:argument waitUntilDone:wait
                    modes:@[ NSRunLoopCommonModes ]];
}

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)wait
                  modes:(NSArray<NSString *> *)modes {
    fnd_require_argument(FND_CALL, selector), fnd_require_argument(FND_CALL, thread);
    if (!modes.count) return;
    if (wait && thread == NSThread.currentThread) return send_message(self, selector, argument);

    struct waiter waiter = {FND_EVENT_INITIALIZER, false};
    __NSRunLoopMessage *message = new_message(FND_ENTRY_MESSAGE, 0, self, selector, argument);
    if (wait) message->_waiter = &waiter;
    schedule(fnd_thread_run_loop(thread), message, modes);
    if (wait) fnd_event_wait(&waiter.event, FND_NEVER);
    fnd_event_destroy(&waiter.event);
    if (wait && !waiter.was_sent)
        fnd_misuse(FND_CALL, NSDestinationInvalidException,
                   @"target thread exited while waiting for the perform");
}

- (void)performSelectorInBackground:(SEL)selector withObject:(id)argument {
    [NSThread detachNewThreadSelector:selector toTarget:self withObject:argument];
}

@end
