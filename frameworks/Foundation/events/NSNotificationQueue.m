// Each waiting notification is a run-loop observer that fires once. So the loop keeps them in order, and
// matches their modes.
#include "System/lock/lock.h"
#include "core/support/misuse.h"
#include <Foundation/Foundation.h>
#include <objc/runtime.h>

ISA_LOCK_FAMILY(queue_lock);

@interface __NSQueuedNotification : NSObject {
  @public
    NSNotification *_notification;
    uint64_t _sequence;
    __weak id _observer;  // The run loop owns it.
}
@end

@implementation __NSQueuedNotification
@end

static bool is_similar(NSNotification *first, NSNotification *second, NSUInteger mask) {
    if ((mask & NSNotificationCoalescingOnSender) && first.object != second.object) return false;
    return !(mask & NSNotificationCoalescingOnName) || [first.name isEqualToString:second.name];
}

@implementation NSNotificationQueue {
    NSNotificationCenter *_center;
    struct isa_lock _lock;
    struct {
        NSMutableSet<__NSQueuedNotification *> *waiting ISA_GUARDED_BY(queue_lock);
        uint64_t addedCount ISA_GUARDED_BY(queue_lock);
    } _guarded;
}

+ (NSNotificationQueue *)defaultQueue {
    static char key;
    NSThread *thread = NSThread.currentThread;
    NSNotificationQueue *queue = objc_getAssociatedObject(thread, &key);
    if (queue) return queue;
    queue = [NSNotificationQueue new];
    objc_setAssociatedObject(thread, &key, queue, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    return queue;
}

- (instancetype)init {
    return [self initWithNotificationCenter:NSNotificationCenter.defaultCenter];
}

- (instancetype)initWithNotificationCenter:(NSNotificationCenter *)center {
    if (!(self = [super init])) return nil;
    ISA_ASSUME_UNSHARED(queue_lock);
    _center = center;
    _guarded.waiting = [NSMutableSet new];
    return self;
}

- (void)dealloc {
    for (__NSQueuedNotification *item in self.waitingItems) [self removeItem:item];
}

- (NSArray<__NSQueuedNotification *> *)waitingItems {
    ISA_HOLD_AS(queue_lock, &_lock);
    return _guarded.waiting.allObjects;
}

- (void)addItem:(__NSQueuedNotification *)item {
    ISA_HOLD_AS(queue_lock, &_lock);
    item->_sequence = _guarded.addedCount++;
    [_guarded.waiting addObject:item];
}

// Returns whether the item was still waiting.
- (bool)removeItem:(__NSQueuedNotification *)item {
    NS_VALID_UNTIL_END_OF_SCOPE id observer = item->_observer;
    if (observer) CFRunLoopObserverInvalidate((__bridge CFRunLoopObserverRef)observer);
    ISA_HOLD_AS(queue_lock, &_lock);
    bool wasWaiting = [_guarded.waiting containsObject:item];
    [_guarded.waiting removeObject:item];
    return wasWaiting;
}

// Removes the similar notifications, except the oldest if that is asked for. Returns whether there were any.
- (bool)removeItemsLike:(NSNotification *)notification mask:(NSUInteger)mask keepingOldest:(bool)keepsOldest {
    if (!(mask & (NSNotificationCoalescingOnName | NSNotificationCoalescingOnSender))) return false;
    NSMutableArray<__NSQueuedNotification *> *similar = [NSMutableArray new];
    __NSQueuedNotification *oldest;
    for (__NSQueuedNotification *item in self.waitingItems) {
        if (!is_similar(item->_notification, notification, mask)) continue;
        [similar addObject:item];
        if (!oldest || item->_sequence < oldest->_sequence) oldest = item;
    }
    for (__NSQueuedNotification *item in similar)
        if (!keepsOldest || item != oldest) [self removeItem:item];
    return oldest != nil;
}

- (void)postItem:(__NSQueuedNotification *)item {
    if ([self removeItem:item]) [_center postNotification:item->_notification];
}

- (void)defer:(NSNotification *)notification untilIdle:(bool)untilIdle modes:(NSArray<NSRunLoopMode> *)modes {
    __NSQueuedNotification *item = [__NSQueuedNotification new];
    item->_notification = notification;
    __weak NSNotificationQueue *queue = self;
    CFOptionFlags activities = kCFRunLoopBeforeWaiting;
    if (!untilIdle) activities |= kCFRunLoopBeforeTimers | kCFRunLoopExit;
    CFRunLoopObserverRef observer = CFRunLoopObserverCreateWithHandler(
        NULL, activities, false, untilIdle, ^(CFRunLoopObserverRef fired, CFRunLoopActivity activity) {
            [queue postItem:item];
        });
    item->_observer = (__bridge id)observer;
    [self addItem:item];
    CFRunLoopRef loop = CFRunLoopGetCurrent();
    for (NSRunLoopMode mode in modes) CFRunLoopAddObserver(loop, observer, (__bridge CFStringRef)mode);
    CFRelease(observer);
    // If the loop is just about to wait, it has already chosen the observers for this time.
    CFRunLoopWakeUp(loop);
}

- (void)enqueueNotification:(NSNotification *)notification postingStyle:(NSPostingStyle)style {
    [self enqueueNotification:notification postingStyle:style
                 coalesceMask:NSNotificationCoalescingOnName | NSNotificationCoalescingOnSender
                     forModes:nil];
}

- (void)enqueueNotification:(NSNotification *)notification
               postingStyle:(NSPostingStyle)style
               coalesceMask:(NSNotificationCoalescing)mask
                   forModes:(NSArray<NSRunLoopMode> *)modes {
    fnd_require_argument(FND_CALL, (__bridge void *)notification);
    bool hasSimilar = [self removeItemsLike:notification mask:mask keepingOldest:style != NSPostNow];
    if (style == NSPostNow)
        [_center postNotification:notification];
    else if (!hasSimilar)
        [self defer:notification untilIdle:style == NSPostWhenIdle
                modes:modes.count ? modes : @[ NSDefaultRunLoopMode ]];
}

- (void)dequeueNotificationsMatching:(NSNotification *)notification coalesceMask:(NSUInteger)mask {
    [self removeItemsLike:notification mask:mask keepingOldest:false];
}

@end
