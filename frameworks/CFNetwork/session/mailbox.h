// Runs blocks, in order, where a connection's delegate wants them: on an operation queue, or in any of the
// run loops and modes in which the mailbox is scheduled. Any thread may use it.
#pragma once
#include <Foundation/Foundation.h>

@interface __NSURLMailbox : NSObject
// A mailbox with neither a queue nor a run loop keeps its blocks until it gets one.
@property NSOperationQueue *queue;
@property(readonly) bool hasPlace;
// A scheduled mailbox keeps the run loop from being empty.
- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
- (void)unscheduleFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
- (void)post:(dispatch_block_t)block;
// Drops the blocks that wait, and all later ones, and leaves the run loops.
- (void)close;
@end
