// Messages that a run loop sends later: after a delay, at its next pass, or for another thread. Each is an
// entry whose own fields never change once it is scheduled, so the schedule lock is all that they need.
#include "concurrency/owners.h"
#include "core/collection/element.h"
#include "core/collection/multimap.h"
#include "core/string/cluster.h"
#include "core/support/misuse.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSValue.h>
#include <objc/message.h>
#include <objc/runtime.h>

struct waiter {
    struct isa_event event;
    bool was_sent;
};

// For its whole life, a message that can be cancelled is indexed by each key that a cancellation may give, so
// that cancelling one of many takes constant time. The schedule lock guards the indexes.
enum table_index { BY_TARGET, BY_MESSAGE, INDEX_COUNT };
static struct fnd_multimap indexes[INDEX_COUNT] ISA_GUARDED_BY(fnd_schedule_lock);

@interface __NSRunLoopMessage : __NSRunLoopEntry {
  @public
    id _target, _argument;
    SEL _selector;
    NSRunLoop *_loop;  // Only for comparing. It is nil unless the message is indexed.
    struct fnd_multimap_link _links[INDEX_COUNT];
    struct waiter *_waiter;  // -dealloc wakes it, whether or not the message was sent.
}
@end

// Some programs name a method that takes a second object. It gets nil, and not whatever is in the register.
static void send_message(id target, SEL selector, id argument) {
    ((void (*)(id, SEL, id, id))objc_msgSend)(target, selector, argument, nil);
}

@implementation __NSRunLoopMessage

- (void)fireForActivity:(CFRunLoopActivity)activity {
    if (_waiter) _waiter->was_sent = true;
    send_message(_target, _selector, _argument);
}

- (void)dealloc {
    if (_loop) {
        isa_lock(&fnd_schedule_lock);
        for (enum table_index index = 0; index < INDEX_COUNT; index++)
            fnd_multimap_remove(&indexes[index], &_links[index]);
        isa_unlock(&fnd_schedule_lock);
    }
    [_target release];
    [_argument release];
    if (_waiter) isa_event_signal(&_waiter->event);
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
    fnd_entry_initialize_key(message, key);
    message->_target = [target retain];
    message->_selector = selector;
    message->_argument = [argument retain];
    message->_callout = (struct fnd_callout){NULL, target, object_getClass(target), selector};
    return message;
}

static void schedule(NSRunLoop *loop, __NSRunLoopEntry *NS_RELEASES_ARGUMENT entry,
                     NSArray<NSString *> *modes) {
    for (NSString *mode in modes) fnd_loop_add(fnd_loop_of(loop), entry, mode);
    [entry release];
}

// Arguments are compared with -isEqual:, and one that is mutable may have another hash by the time that it is
// cancelled. So this function returns the hash only for the kinds of object whose hash cannot change, and 0
// for the others.
static NSUInteger stable_hash(id argument) {
    if (!argument || _objc_isTaggedPointer(argument) || [argument isKindOfClass:[NSValue class]])
        return [argument hash];
    if (fnd_string_is_stored(argument)) return fnd_string_stored_is_mutable(argument) ? 0 : [argument hash];
    IMP hash = class_getMethodImplementation(object_getClass(argument), @selector(hash));
    return hash == [NSObject instanceMethodForSelector:@selector(hash)] ? [argument hash] : 0;
}

static void schedule_cancellable(NSRunLoop *loop, __NSRunLoopMessage *NS_RELEASES_ARGUMENT message,
                                 NSArray<NSString *> *modes) {
    const uint32_t hashes[] = {[BY_TARGET] = fnd_multimap_hash(message->_target, 0, 0),
                               [BY_MESSAGE] = fnd_multimap_hash(message->_target,
                                                                (uintptr_t)sel_getName(message->_selector),
                                                                stable_hash(message->_argument))};
    isa_lock(&fnd_schedule_lock);
    message->_loop = loop;
    for (enum table_index index = 0; index < INDEX_COUNT; index++)
        fnd_multimap_add(&indexes[index], &message->_links[index], hashes[index]);
    isa_unlock(&fnd_schedule_lock);
    schedule(loop, message, modes);
}

struct cancellation {
    NSRunLoop *loop;
    enum fnd_entry_kind kind;
    id target;
    SEL selector;  // NULL matches any message to the target.
    id argument;
};

static void cancel_indexed(struct cancellation wanted, enum table_index index, uint32_t hash) {
    FND_OWNED messages = [NSMutableArray new];
    isa_lock(&fnd_schedule_lock);
    FND_EACH_LINK(link, &indexes[index], hash) {
        __NSRunLoopMessage *message = FND_OBJECT_CONTAINER(link - index, __NSRunLoopMessage, _links);
        if (message->_loop != wanted.loop || message->_kind != wanted.kind ||
            message->_target != wanted.target)
            continue;
        // A message may be in its -dealloc, waiting for the lock.
        if (![message retainWeakReference]) continue;
        [messages addObject:message];
        [message release];
    }
    isa_unlock(&fnd_schedule_lock);
    for (__NSRunLoopMessage *message in messages) {
        if (!wanted.selector ||
            (message->_selector == wanted.selector &&
             (message->_argument == wanted.argument || [message->_argument isEqual:wanted.argument])))
            [message invalidate];
    }
}

static void cancel(NSRunLoop *loop, enum fnd_entry_kind kind, id target, SEL selector, id argument) {
    struct cancellation wanted = {loop, kind, target, selector, argument};
    // A message may hold the last reference to the argument.
    FND_OWNED kept = [argument retain];
    @autoreleasepool {
        if (!selector) return cancel_indexed(wanted, BY_TARGET, fnd_multimap_hash(target, 0, 0));
        NSUInteger hash = [argument hash];
        if (hash)
            cancel_indexed(wanted, BY_MESSAGE,
                           fnd_multimap_hash(target, (uintptr_t)sel_getName(selector), hash));
        cancel_indexed(wanted, BY_MESSAGE, fnd_multimap_hash(target, (uintptr_t)sel_getName(selector), 0));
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
    schedule_cancellable(
        self, new_message(FND_ENTRY_BLOCK, MIN(order, (NSUInteger)INT64_MAX), target, selector, argument),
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
    schedule_cancellable(NSRunLoop.currentRunLoop,
                         new_message(FND_ENTRY_TIMER, isa_deadline_in(delay), self, selector, argument),
                         modes);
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
    fnd_require_argument(FND_CALL, selector);
    fnd_require_argument(FND_CALL, thread);
    if (!modes.count) return;
    if (wait && thread == NSThread.currentThread) return send_message(self, selector, argument);

    struct waiter waiter = {0};
    __NSRunLoopMessage *message = new_message(FND_ENTRY_MESSAGE, 0, self, selector, argument);
    if (wait) message->_waiter = &waiter;
    schedule(fnd_thread_run_loop(thread), message, modes);
    if (wait) isa_event_wait(&waiter.event, ISA_NEVER);
    if (wait && !waiter.was_sent)
        fnd_misuse(FND_CALL, NSDestinationInvalidException,
                   @"target thread exited while waiting for the perform");
}

- (void)performSelectorInBackground:(SEL)selector withObject:(id)argument {
    [NSThread detachNewThreadSelector:selector toTarget:self withObject:argument];
}

@end
