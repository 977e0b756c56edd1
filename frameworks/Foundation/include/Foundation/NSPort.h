// In Isa, a port carries no messages. You add one to a run loop so that the loop keeps running when it has
// nothing else to wait for.
#pragma once
#include <Foundation/NSNotification.h>
#include <Foundation/NSRunLoop.h>

NS_ASSUME_NONNULL_BEGIN

// A port posts this when it is first invalidated.
FOUNDATION_EXPORT NSNotificationName const NSPortDidBecomeInvalidNotification;

FOUNDATION_CLASS_EXPORT
@interface NSPort : NSObject <NSCopying>
+ (NSPort *)port;
// Removes the port from every run loop, permanently.
- (void)invalidate;
@property(readonly, getter=isValid) BOOL valid;
- (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode;
@end

FOUNDATION_CLASS_EXPORT
@interface NSMachPort : NSPort
@end

NS_ASSUME_NONNULL_END
