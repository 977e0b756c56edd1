#include "System/dispatch/admission.h"
#include "System/dispatch/current.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/main_queue.h"
#include "System/dispatch/pool.h"
#include <stdlib.h>
#include <string.h>

void isa_queue_initialize(dispatch_queue_t queue, enum isa_queue_kind kind, const char *label,
                          bool is_inactive) ISA_UNCHECKED_LOCKING {
    queue->object.is_queue = true;
    queue->kind = kind;
    queue->is_inactive = is_inactive;
    queue->label = strdup(label ?: "");
    if (!queue->label) isa_dispatch_exhausted("memory");
}

static const char *noun(dispatch_queue_t queue) {
    return queue->kind == ISA_QUEUE_SOURCE ? "source" : "queue";
}

void isa_queue_destroy(dispatch_queue_t queue) ISA_UNCHECKED_LOCKING {
    if (queue->is_inactive || queue->suspensions)
        isa_dispatch_fatal("Release of %s object\n  hint: resume the %s \"%s\" before its last release",
                           queue->is_inactive ? "an inactive" : "a suspended", noun(queue), queue->label);
    isa_queue_drop_specifics(queue);
    free((void *)queue->label);
}

static void lock(dispatch_queue_t queue) ISA_ACQUIRES(isa_dispatch_object_locks) {
    isa_dispatch_object_lock(&queue->object);
    size_t places = isa_quick_places_close(&queue->quick_places);
    if (places < ISA_QUICK_HOLDER) return;
    queue->holders = places / ISA_QUICK_HOLDER;
    queue->is_held_exclusively = places & ISA_QUICK_EXCLUSIVE;
}

static void unlock(dispatch_queue_t queue) ISA_RELEASES(isa_dispatch_object_locks) {
    isa_dispatch_object_unlock(&queue->object);
}

static bool is_closed(dispatch_queue_t queue) ISA_REQUIRES(isa_dispatch_object_locks) {
    return queue->is_inactive || queue->suspensions || queue->next_target;
}

static bool has_place_for(dispatch_queue_t queue, const struct isa_item *item)
    ISA_REQUIRES(isa_dispatch_object_locks) {
    if (is_closed(queue)) return false;
    return !queue->holders || !(queue->is_held_exclusively || isa_queue_needs_exclusive_place(queue, item));
}

static void enter(dispatch_queue_t queue, struct isa_item *item);

static void give_place(dispatch_queue_t queue, const struct isa_item *item)
    ISA_REQUIRES(isa_dispatch_object_locks) {
    queue->holders++;
    queue->is_held_exclusively = isa_queue_needs_exclusive_place(queue, item);
}

// The queue stays locked while its items enter the target, so that they arrive there in order.
static void admit(dispatch_queue_t queue) ISA_REQUIRES(isa_dispatch_object_locks) {
    while (queue->waiting.first && has_place_for(queue, queue->waiting.first)) {
        struct isa_item *item = isa_item_list_take(&queue->waiting);
        if (item == queue->last_taken_back) queue->last_taken_back = NULL;
        give_place(queue, item);
        if (queue->kind == ISA_QUEUE_MAIN)
            isa_main_queue_offer(item);
        else
            enter(queue->object.target, item);
    }
}

static void refuse_deadlock(dispatch_queue_t queue, const struct isa_item *item) {
    enum isa_hold hold = isa_frames_hold(item->waiter->frames, queue);
    if (queue->kind == ISA_QUEUE_MAIN && item->waiter->is_on_main_thread) hold = ISA_HOLD_EXCLUSIVE;
    if (hold == ISA_HOLD_NONE || (hold == ISA_HOLD_SHARED && !isa_queue_needs_exclusive_place(queue, item)))
        return;
    bool is_target = queue != item->queue;
    isa_dispatch_fatal("dispatch_sync called on queue already owned by current thread\n"
                       "  hint: it would wait for ever for \"%s%s%s\"; use dispatch_async, or call the block",
                       queue->label, is_target ? "\", a target of \"" : "",
                       is_target ? item->queue->label : "");
}

static bool is_waiting_in(dispatch_queue_t queue, const struct isa_item *item)
    ISA_REQUIRES(isa_dispatch_object_locks) {
    const struct isa_item *waiting = queue->waiting.first;
    while (waiting && waiting != item) waiting = waiting->next;
    return waiting;
}

// A closed queue may get another target before it lets the item through. If an open queue has only shared
// holders and the item still waits in it, there is a barrier ahead of the item, which waits for them all.
static dispatch_queue_t find_blocked(dispatch_queue_t queue, const struct isa_item *item,
                                     const struct isa_frame *frames, bool is_main_thread) {
    if (queue->kind == ISA_QUEUE_GLOBAL) return NULL;
    enum isa_hold hold = isa_frames_hold(frames, queue);
    if (queue->kind == ISA_QUEUE_MAIN) return is_main_thread ? queue : NULL;
    if (hold == ISA_HOLD_EXCLUSIVE) return queue;
    lock(queue);
    dispatch_queue_t blocked = NULL;
    if (!is_closed(queue))
        blocked = hold == ISA_HOLD_SHARED && is_waiting_in(queue, item)
                      ? queue
                      : find_blocked(queue->object.target, item, frames, is_main_thread);
    unlock(queue);
    return blocked;
}

const struct dispatch_queue_s *isa_queue_find_blocked(const struct isa_item *item,
                                                      const struct isa_frame *frames, bool is_main_thread) {
    return find_blocked(item->queue, item, frames, is_main_thread);
}

static void enter(dispatch_queue_t queue, struct isa_item *item) {
    if (queue->kind == ISA_QUEUE_GLOBAL) {
        if (item->waiter) return isa_event_signal(&item->waiter->event);
        return queue->overcommits ? isa_overcommit_submit(item) : isa_pool_submit(item);
    }
    if (item->waiter) refuse_deadlock(queue, item);
    lock(queue);
    isa_item_list_append(&queue->waiting, item);
    admit(queue);
    unlock(queue);
}

// The item may run and release the queue before this function returns. That is safe, because finishing the
// item needs the queue's lock, which `enter` holds for as long as it uses the queue.
void isa_queue_submit(struct isa_item *item) { enter(item->queue, item); }

bool isa_queue_take_place_at_once(const struct isa_item *item) {
    dispatch_queue_t queue = item->queue;
    if (queue->object.is_permanent) return queue->kind == ISA_QUEUE_GLOBAL;
    lock(queue);
    bool is_free =
        !queue->waiting.first && has_place_for(queue, item) && queue->object.target->kind == ISA_QUEUE_GLOBAL;
    if (is_free) give_place(queue, item);
    unlock(queue);
    return is_free;
}

// Every change to a locked queue that may let an item through ends with a call of this function.
static void admit_and_unlock(dispatch_queue_t queue) ISA_RELEASES(isa_dispatch_object_locks) {
    dispatch_queue_t old_target = NULL;
    if (queue->next_target && !queue->holders) {
        old_target = queue->object.target;
        queue->object.target = queue->next_target;
        queue->next_target = NULL;
    }
    admit(queue);
    if (!queue->holders && !is_closed(queue) && queue->object.target &&
        queue->object.target->kind == ISA_QUEUE_GLOBAL)
        isa_quick_places_open(&queue->quick_places);
    unlock(queue);
    if (old_target) isa_dispatch_release(old_target);
}

static bool pass_places_in_target(dispatch_queue_t target, struct isa_item_list *waiting);

// Hands the caller's places in `queue`, which is locked, and in its targets to the first item of `waiting`.
// Returns false, changing nothing, if one of those queues is suspended, inactive or changing its target.
static bool pass_places(dispatch_queue_t queue, struct isa_item_list *waiting)
    ISA_REQUIRES(isa_dispatch_object_locks) {
    if (is_closed(queue)) return false;
    if (queue->kind == ISA_QUEUE_MAIN) {
        waiting->first->continues_turn = true;
        isa_main_queue_offer(isa_item_list_take(waiting));
        return true;
    }
    dispatch_queue_t target = queue->object.target;
    if (target->kind == ISA_QUEUE_GLOBAL) {
        enter(target, isa_item_list_take(waiting));
        return true;
    }
    return pass_places_in_target(target, waiting);
}

static bool pass_places_in_target(dispatch_queue_t target, struct isa_item_list *waiting) {
    lock(target);
    bool has_passed = pass_places(target, waiting);
    unlock(target);
    return has_passed;
}

// As on a Mac, a serial queue keeps its turn on a serial target for as long as it has items. Programs rely on
// that: blocks that are submitted together to a queue that targets the main queue run in one pass of the run
// loop.
static bool keep_turn(dispatch_queue_t queue) {
    if (queue->kind != ISA_QUEUE_SERIAL) return false;
    enum isa_queue_kind target_kind = queue->object.target->kind;
    if (target_kind != ISA_QUEUE_SERIAL && target_kind != ISA_QUEUE_MAIN) return false;
    lock(queue);
    bool has_kept = queue->waiting.first && pass_places(queue, &queue->waiting);
    unlock(queue);
    return has_kept;
}

// The places in the targets are given up first, because the chain of targets is fixed only while the item
// still holds its place in `queue`.
void isa_queue_give_up_places(dispatch_queue_t queue) {
    if (queue->kind == ISA_QUEUE_GLOBAL || keep_turn(queue)) return;
    if (queue->object.target) isa_queue_give_up_places(queue->object.target);
    lock(queue);
    queue->holders--;
    admit_and_unlock(queue);
}

// Puts an item back at the head of the queue. The items of a concurrent queue come back one by one. They keep
// their order, and stay ahead of the items that were never let through.
static void take_back(dispatch_queue_t queue, struct isa_item *item) {
    isa_queue_give_up_places(queue->object.target);
    lock(queue);
    item->continues_turn = false;
    isa_item_list_insert_after(&queue->waiting, queue->last_taken_back, item);
    if (queue->kind == ISA_QUEUE_CONCURRENT) queue->last_taken_back = item;
    queue->holders--;
    admit_and_unlock(queue);
}

// Returns whether a concurrent queue has passed the item on to a serial target. As on a Mac, such an item
// stays in the target's order. If it were taken back and the queue were then resumed, the next item could
// overtake it.
static bool is_ordered_by_target(dispatch_queue_t queue, const struct isa_item *item) {
    if (isa_queue_needs_exclusive_place(queue, item)) return false;
    while (queue->kind == ISA_QUEUE_CONCURRENT) queue = queue->object.target;
    return queue->kind != ISA_QUEUE_GLOBAL;
}

bool isa_queue_take_back_if_suspended(struct isa_item *item) {
    for (dispatch_queue_t queue = item->queue; queue->object.target; queue = queue->object.target) {
        if (!queue->suspensions || is_ordered_by_target(queue, item)) continue;
        take_back(queue, item);
        return true;
    }
    return false;
}

void isa_queue_suspend(dispatch_queue_t queue) {
    lock(queue);
    queue->suspensions++;
    unlock(queue);
}

bool isa_queue_resume(dispatch_queue_t queue) {
    lock(queue);
    bool activates = !queue->suspensions;
    if (queue->suspensions)
        queue->suspensions--;
    else if (queue->is_inactive)
        queue->is_inactive = false;
    else
        isa_dispatch_fatal("Over-resume of an object\n  hint: the %s \"%s\" is not suspended", noun(queue),
                           queue->label);
    admit_and_unlock(queue);
    return activates;
}

bool isa_queue_activate(dispatch_queue_t queue) {
    lock(queue);
    bool activates = queue->is_inactive;
    queue->is_inactive = false;
    admit_and_unlock(queue);
    return activates;
}

static bool leads_to(dispatch_queue_t queue, dispatch_queue_t goal) {
    if (queue == goal) return true;
    if (queue->object.is_permanent) return false;
    lock(queue);
    bool leads = leads_to(queue->next_target ?: queue->object.target, goal);
    unlock(queue);
    return leads;
}

void isa_queue_retarget(dispatch_queue_t queue, dispatch_queue_t target) {
    if (leads_to(target, queue))
        isa_dispatch_fatal("Cycle in the target queues\n  hint: \"%s\" would be its own target",
                           queue->label);
    isa_dispatch_retain(target);
    lock(queue);
    dispatch_queue_t superseded = queue->next_target;
    queue->next_target = target;
    admit_and_unlock(queue);
    isa_dispatch_release(superseded);
}
