// A queue that holds notifications until the run loop reaches a suitable point, and merges similar ones.
#pragma once
#include <Foundation/NSNotification.h>
#include <Foundation/NSRunLoop.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSPostingStyle) {
    NSPostWhenIdle = 1,  // When the run loop is about to wait.
    NSPostASAP = 2,      // When the run loop has finished its current work.
    NSPostNow = 3,
};

typedef NS_OPTIONS(NSUInteger, NSNotificationCoalescing) {
    NSNotificationNoCoalescing = 0,
    NSNotificationCoalescingOnName = 1,
    NSNotificationCoalescingOnSender = 2,
};

FOUNDATION_CLASS_EXPORT
@interface NSNotificationQueue : NSObject
// Each thread has its own default queue, which posts to the default centre.
@property(class, readonly, strong) NSNotificationQueue *defaultQueue;
- (instancetype)initWithNotificationCenter:(NSNotificationCenter *)center NS_DESIGNATED_INITIALIZER;

// The calling thread's run loop posts the notification, in one of the modes. Nil means the default mode. If a
// similar notification is waiting, that one is kept instead, unless the style is NSPostNow. The short form
// coalesces on both the name and the sender.
- (void)enqueueNotification:(NSNotification *)notification postingStyle:(NSPostingStyle)style;
- (void)enqueueNotification:(NSNotification *)notification
               postingStyle:(NSPostingStyle)style
               coalesceMask:(NSNotificationCoalescing)mask
                   forModes:(nullable NSArray<NSRunLoopMode> *)modes;
- (void)dequeueNotificationsMatching:(NSNotification *)notification coalesceMask:(NSUInteger)mask;
@end

NS_ASSUME_NONNULL_END
