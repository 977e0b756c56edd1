// Queues. A queue runs nothing itself: it is a gate that lets items through to its target, in order. An item
// that a queue has let through "holds a place" in that queue until it has run.
//
//   submitted -> waits in a queue -> holds a place in it -> waits in its target -> holds a place there ...
//
// Every chain of targets ends at a global queue, which gives the item to a worker (or back to the submitting
// thread, if the item is synchronous), or at the main queue, which gives the item to the main thread. When
// the item has run, it gives up all its places, or passes them to its queue's next item. These stay true:
//   1. An item with an exclusive place is the only holder. Every place in a serial queue is exclusive, and so
//      is a barrier's place in the queue to which it was submitted.
//   2. A queue's first waiting item cannot be let through. Whatever may change that calls `admit`.
//   3. A queue's target changes only while nobody holds a place. So a holder may follow the chain of targets
//      without a lock.
//
// Each queue's state is under its object's lock, except the places of quick_places.h. The order of dispatch's
// locks is: the poller's or a group's, a queue's, its target's, the pool's, an event's. None is held while
// the user's code runs.
#pragma once
#include "System/dispatch/event.h"
#include "System/dispatch/instance.h"
#include "System/dispatch/item.h"
#include "System/dispatch/qos.h"
#include "System/dispatch/quick_places.h"

enum isa_queue_kind {
    ISA_QUEUE_SERIAL,
    ISA_QUEUE_CONCURRENT,
    ISA_QUEUE_MAIN,
    ISA_QUEUE_GLOBAL,
    ISA_QUEUE_SOURCE
};

struct dispatch_queue_s {
    struct isa_dispatch_object object;
    enum isa_queue_kind kind;  // `kind`, `qos` and `label` never change.
    bool overcommits;          // It is the global queue of overcommit.h.
    struct isa_qos qos;
    const char *label;
    struct isa_item_list waiting ISA_GUARDED_BY(isa_dispatch_object_locks);
    isa_quick_places quick_places;
    size_t holders ISA_GUARDED_BY(isa_dispatch_object_locks);
    bool is_held_exclusively ISA_GUARDED_BY(isa_dispatch_object_locks);
    bool is_inactive ISA_GUARDED_BY(isa_dispatch_object_locks);
    _Atomic size_t suspensions;  // A holder may read it without the lock.
    // The item last put back in `waiting`, or NULL.
    struct isa_item *last_taken_back ISA_GUARDED_BY(isa_dispatch_object_locks);
    // Retained. It becomes the target when there are no holders.
    struct dispatch_queue_s *next_target ISA_GUARDED_BY(isa_dispatch_object_locks);
    void *specifics ISA_GUARDED_BY(isa_dispatch_object_locks);  // A tree of <search.h>.
};

struct isa_waiter {
    struct isa_event event;
    const struct isa_frame *frames;  // The waiting thread's frames, which cannot change during the wait.
    bool is_on_main_thread;
    _Atomic bool has_run;  // The main thread ran the item.
};

// Initializes a zeroed dispatch object as a queue.
void isa_queue_initialize(struct dispatch_queue_s *queue, enum isa_queue_kind kind, const char *label,
                          bool is_inactive);
void isa_queue_destroy(struct dispatch_queue_s *queue);

struct dispatch_queue_s *isa_default_queue(void);

void isa_queue_submit(struct isa_item *item);
void isa_queue_give_up_places(struct dispatch_queue_s *queue);

// For dispatch_sync, when there is no quick place. Takes a place and returns true if the queue has one free
// and its target is a global queue.
bool isa_queue_take_place_at_once(const struct isa_item *item);

// An item may wait long, in a target or for a worker, after a queue has let it through. If the queue has been
// suspended meanwhile the item must not start, so it goes back to the head of the queue. Returns true in that
// case.
bool isa_queue_take_back_if_suspended(struct isa_item *item);

static inline bool isa_queue_needs_exclusive_place(const struct dispatch_queue_s *queue,
                                                   const struct isa_item *item) {
    if (queue->kind == ISA_QUEUE_CONCURRENT) return item->is_barrier && item->queue == queue;
    return queue->kind != ISA_QUEUE_GLOBAL;
}

// For a synchronous item that has not run. Returns a queue that cannot let the item through while another
// thread, or the item's own, stays inside `frames`. Returns NULL if there is no such queue, or if that is not
// certain.
const struct dispatch_queue_s *isa_queue_find_blocked(const struct isa_item *item,
                                                      const struct isa_frame *frames, bool is_main_thread);

// Do not call the next four functions on the main queue or a global queue. Two of them return whether they
// activated the queue.
void isa_queue_suspend(struct dispatch_queue_s *queue);
bool isa_queue_resume(struct dispatch_queue_s *queue);
bool isa_queue_activate(struct dispatch_queue_s *queue);
void isa_queue_retarget(struct dispatch_queue_s *queue, struct dispatch_queue_s *target);

// Submits the destructors of the queue's specific values.
void isa_queue_drop_specifics(struct dispatch_queue_s *queue);
