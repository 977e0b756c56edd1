// Lets a descriptor wake run loops. The poller (System/dispatch/poller.h) waits for the descriptor, and a run
// loop calls the handler. A source that is not ready costs a pass of the loop nothing.
//
// Any thread may send these messages. Each mode in which the source is scheduled retains it, and is not
// empty.
#pragma once
#include <Foundation/NSRunLoop.h>
#include <poll.h>

// Events are POLLIN and POLLOUT. A hang-up or an error counts as each event that was asked for, so that the
// next read or write reports it. A regular file is always ready.
@protocol FNDDescriptorSource <NSObject>
// Asks for one call of the handler when the descriptor is ready. An event is disabled as it is delivered, so
// enable it again for the next. The descriptor is checked again just before the call.
- (void)enableEvents:(unsigned)events;
- (void)disableEvents:(unsigned)events;

// Has the handler called with these bits, whatever the state of the descriptor. They may be any bits.
- (void)postEvents:(unsigned)events;

// An event that comes while the source is in no running mode waits. One loop gets it, if there are several.
- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;
- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode;

// Leaves every loop, and releases the handler. When it returns, the descriptor may be closed. A call of the
// handler that another thread has begun may still be running. The last release does the same.
- (void)invalidate;
- (BOOL)isValid;

// Sets what CFRunLoopSourceGetOrder returns. Sources fire in the order in which they became ready.
- (void)setOrder:(NSInteger)order;
@end

// The source does not own the descriptor, which may be -1 if events are only posted. None is enabled at
// first.
FOUNDATION_EXPORT id<FNDDescriptorSource>
fnd_descriptor_source_create(int descriptor, void (^handler)(unsigned events)) NS_RETURNS_RETAINED;
