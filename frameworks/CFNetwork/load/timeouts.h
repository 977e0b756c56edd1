// The two time-outs of a load, on one timer. It lives on the loading queue.
#pragma once
#include <Foundation/Foundation.h>

@interface __NSURLTimeouts : NSObject
// The handler is retained until -stop.
- (instancetype)initWithTotalLimit:(NSTimeInterval)limit handler:(dispatch_block_t)handler;
// The load now waits for its protocol, for at most this long. INFINITY means that it waits for its owner.
- (void)waitAtMost:(NSTimeInterval)limit;
// Time does not count while this is true.
@property(nonatomic, getter=isSuspended) bool suspended;
- (void)stop;
@end
