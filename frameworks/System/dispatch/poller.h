// The poller: the one thread that waits for dispatch's timers, and for every descriptor that dispatch or a
// run loop watches. Signals, processes and files reach it as descriptors too. It only submits items and wakes
// run loops, and runs none of the user's code.
//
//   a timer is due, or epoll reports a descriptor -> the poller calls `fire` or `ready`, under its lock
//                                                 -> that submits an item to a queue, or signals a run loop
//
// The thread starts when it is first needed, and ends a while after the last timer and watch have gone. Until
// the first watch it sleeps on a condition, so a program that has only timers uses no descriptor. These stay
// true:
//   1. The poller's lock guards every timer, every watch and the state of every source. It comes before the
//      locks of queues and of run loops.
//   2. A watch is reported once, and then not until it is armed again. So a descriptor that stays ready, or
//      has hung up, costs nothing while its source is suspended or its run loop is busy.
//   3. epoll knows a descriptor once, however many watches it has, and waits for all that they want.
//   4. When isa_watch_end returns, `ready` is not running and will not be called, and the watch makes no more
//      use of the descriptor. A report names a number and a serial, never an address, so a late one is
//      dropped.
//   5. A watch belongs to the open file that it was first armed with. If the poller finds that the number has
//      been closed, or given to another file, the watch is lost: it is never reported again, and ending it
//      does not disturb the watches of the new file.
//   6. A report is a hint. Someone else may have read the data since, so check with isa_watch_check.
//   7. The thread wakes only for a report or a deadline. Idle descriptors take no processor time.
//   8. The child of a fork shares nothing with the parent's poller. It has no timers, its watches are
//      unarmed, and it starts a thread of its own if it arms one.
#pragma once
#include "System/dispatch/clock.h"
#include "System/lock/lock.h"
#include <poll.h>

extern struct isa_lock isa_poller_lock;

// Takes the lock for dispatch, which is fatal in the child of a fork that has lost dispatch's threads.
void isa_poller_take_lock(void) ISA_ACQUIRES(isa_poller_lock);

// Set the first two fields, and zero the rest.
struct isa_watch {
    int descriptor;
    // This is called with the lock held, after the watch has been disarmed. It may arm or end its own watch,
    // and the watches of other descriptors.
    void (*ready)(struct isa_watch *watch);

    enum { ISA_WATCH_UNLISTED, ISA_WATCH_LISTED, ISA_WATCH_ALWAYS_READY, ISA_WATCH_LOST } state;
    unsigned wanted;
    struct isa_watch *next;  // The next watch of the same descriptor.
};

// Asks for one report, when the descriptor is ready for any of `events`: POLLIN and POLLOUT. A hang-up or an
// error counts as both. 0 disarms the watch. epoll refuses regular files and some devices, because they are
// always ready. For those, this function calls `ready` itself.
void isa_watch_arm(struct isa_watch *watch, unsigned events) ISA_REQUIRES(isa_poller_lock);

// Returns those of `events` for which the descriptor is ready now.
unsigned isa_watch_check(const struct isa_watch *watch, unsigned events) ISA_REQUIRES(isa_poller_lock);

void isa_watch_end(struct isa_watch *watch) ISA_REQUIRES(isa_poller_lock);

// For timers: makes sure that the thread looks at them again no later than this.
void isa_poller_wake_by(isa_deadline deadline) ISA_REQUIRES(isa_poller_lock);

// Called while the child has only one thread.
void isa_poller_after_fork_in_child(void);
