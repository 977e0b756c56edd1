#include "System/dispatch/timers.h"
#include "System/dispatch/admission.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/fork.h"
#include <stdlib.h>
#include <sys/param.h>

static struct isa_heap timers[ISA_CLOCK_COUNT] ISA_GUARDED_BY(isa_poller_lock);
static uint64_t set_count ISA_GUARDED_BY(isa_poller_lock);

// The poller sleeps at least this long between rounds, so that a timer with a tiny interval cannot keep the
// lock.
enum { SHORTEST_SLEEP = 20 * NSEC_PER_USEC };

// The poller sleeps by the monotonic clock, so it wakes this often to check whether the wall clock has
// jumped.
enum { LONGEST_WALL_SLEEP = NSEC_PER_SEC };

struct moment {
    isa_deadline on[ISA_CLOCK_COUNT];
};

static struct moment present(void) {
    return (struct moment){{isa_clock_now(ISA_MONOTONIC_CLOCK), isa_clock_now(ISA_WALL_CLOCK)}};
}

// Returns 0 or less for a timer that is due.
static int64_t time_left(const struct isa_timer *timer, struct moment now) {
    return timer->node.key - now.on[timer->clock];
}

// Returns the timer with the least time left, or NULL if no timer is set.
static struct isa_timer *earliest(struct moment now) ISA_REQUIRES(isa_poller_lock) {
    struct isa_timer *best = NULL;
    for (enum isa_clock clock = 0; clock < ISA_CLOCK_COUNT; clock++) {
        if (!timers[clock].count) continue;
        struct isa_timer *first = FND_CONTAINER(isa_heap_first(&timers[clock]), struct isa_timer, node);
        if (!best || time_left(first, now) < time_left(best, now)) best = first;
    }
    return best;
}

bool isa_timers_are_set(void) { return timers[ISA_MONOTONIC_CLOCK].count || timers[ISA_WALL_CLOCK].count; }

static isa_deadline time_to_wake(void) ISA_REQUIRES(isa_poller_lock) {
    struct moment now = present();
    struct isa_timer *first = earliest(now);
    if (!first) return ISA_NEVER;
    int64_t sleep = MAX(time_left(first, now), SHORTEST_SLEEP);
    if (timers[ISA_WALL_CLOCK].count) sleep = MIN(sleep, LONGEST_WALL_SLEEP);
    return isa_deadline_add(now.on[ISA_MONOTONIC_CLOCK], sleep);
}

isa_deadline isa_timers_fire(void) {
    if (!isa_timers_are_set()) return ISA_NEVER;
    struct moment now = present();
    for (struct isa_timer *timer; (timer = earliest(now)) && time_left(timer, now) <= 0;) {
        isa_heap_remove(&timers[timer->clock], &timer->node);
        timer->fire(timer, now.on[timer->clock]);
    }
    return time_to_wake();
}

// The heaps keep their memory, so that a leak checker still finds the items that were waiting.
void isa_timers_after_fork_in_child(void) ISA_UNCHECKED_LOCKING {
    for (enum isa_clock clock = 0; clock < ISA_CLOCK_COUNT; clock++) timers[clock].count = 0;
}

void isa_timer_set(struct isa_timer *timer, isa_deadline deadline) {
    struct isa_heap *heap = &timers[timer->clock];
    if (deadline == ISA_NEVER) return isa_heap_remove(heap, &timer->node);
    isa_fork_note_thread();
    timer->node.sequence = set_count++;
    isa_heap_put(heap, &timer->node, deadline);
    if (isa_heap_first(heap) == &timer->node)
        isa_poller_wake_by(timer->clock == ISA_MONOTONIC_CLOCK ? deadline : time_to_wake());
}

void isa_timer_start(struct isa_timer *timer, dispatch_time_t when) {
    isa_timer_set(timer, ISA_NEVER);
    timer->clock = isa_clock_of(when);
    timer->is_repeating = false;
    isa_timer_set(timer, isa_clock_deadline(when));
}

bool isa_timers_have_first_firing(int64_t nanoseconds) {
    ISA_HOLD(&isa_poller_lock);
    struct moment now = present();
    for (enum isa_clock clock = 0; clock < ISA_CLOCK_COUNT; clock++) {
        for (size_t i = 0; i < timers[clock].count; i++) {
            struct isa_timer *timer = FND_CONTAINER(timers[clock].nodes[i], struct isa_timer, node);
            if (!timer->is_repeating && time_left(timer, now) <= nanoseconds) return true;
        }
    }
    return false;
}

struct delayed_item {
    struct isa_timer timer;
    struct isa_item *item;
};

static void submit_delayed(struct isa_timer *timer, isa_deadline now) {
    struct delayed_item *delayed = (struct delayed_item *)timer;
    isa_queue_submit(delayed->item);
    free(delayed);
}

// An item whose time has come goes straight to its queue, unless it would overtake an item with an earlier
// deadline.
static void submit_after(dispatch_time_t when, struct isa_item *item) {
    struct isa_timer timer = {{.key = isa_clock_deadline(when)}, isa_clock_of(when), .fire = submit_delayed};
    isa_poller_take_lock();
    struct moment now = present();
    const struct isa_timer *first = earliest(now);
    if (time_left(&timer, now) <= 0 && !(first && time_left(first, now) <= time_left(&timer, now))) {
        isa_queue_submit(item);
    } else {
        struct delayed_item *delayed = isa_dispatch_allocate(sizeof *delayed);
        *delayed = (struct delayed_item){timer, item};
        isa_timer_set(&delayed->timer, timer.node.key);
    }
    isa_unlock(&isa_poller_lock);
}

void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue, void *context, dispatch_function_t work) {
    ISA_DISPATCH_REQUIRE(queue);
    ISA_DISPATCH_REQUIRE(work);
    if (isa_clock_deadline(when) != ISA_NEVER) submit_after(when, isa_item_create(queue, context, work));
}

void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block) {
    ISA_DISPATCH_REQUIRE(queue);
    ISA_DISPATCH_REQUIRE(block);
    if (isa_clock_deadline(when) != ISA_NEVER) submit_after(when, isa_item_create_with_block(queue, block));
}
