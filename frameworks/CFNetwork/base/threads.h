// Where loading runs. One serial queue, the loading queue, owns the state of every load and makes every call
// to libcurl, so that state needs no lock. It never waits for the network or for a delegate.
#pragma once
#include <Foundation/Foundation.h>

// Returns a serial queue that runs even when every worker of dispatch is waiting for a synchronous load.
dispatch_queue_t net_queue_create(const char *label);

dispatch_queue_t net_queue(void);
void net_async(dispatch_block_t block);

// Returns an active timer that fires on the loading queue, once after each net_timer_set.
dispatch_source_t net_timer_create(dispatch_block_t handler);
// INFINITY stops the timer.
void net_timer_set(dispatch_source_t timer, NSTimeInterval delay);

// The protocol thread has a run loop, for a program's protocols and for body streams. It starts when it is
// first needed.
void net_on_protocol_thread(dispatch_block_t block);

// Calls `start`, and returns when `done` has been called. The protocol thread goes on running its loop
// meanwhile, because the work may need it.
void net_wait_for(void(NS_NOESCAPE ^ start)(dispatch_block_t done));

// Posts a notification on the main queue, unless the flag says that one is waiting there already.
void net_post_soon(NSNotificationName name, id object, _Atomic bool *is_waiting);
