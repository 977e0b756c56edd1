// The deadlines of dispatch_after and of timer sources, for which the poller waits. Timers with one deadline
// fire in the order in which they were set.
#pragma once
#include "System/dispatch/clock.h"
#include "System/dispatch/heap.h"
#include "System/dispatch/poller.h"

struct isa_timer {
    struct isa_heap_node node;  // The key is the deadline.
    enum isa_clock clock;
    bool is_repeating;  // It has fired, and has been set again for its next repetition.
    // This is called with the lock held, after the timer has been cleared. `now` is the time on the timer's
    // clock.
    void (*fire)(struct isa_timer *timer, isa_deadline now);
};

// Sets the timer to fire at `when`, on the clock that `when` uses.
void isa_timer_start(struct isa_timer *timer, dispatch_time_t when) ISA_REQUIRES(isa_poller_lock);

// Sets a deadline on the clock that the timer already uses, or clears the timer if the deadline is ISA_NEVER.
void isa_timer_set(struct isa_timer *timer, isa_deadline deadline) ISA_REQUIRES(isa_poller_lock);

// Returns whether a timer that has not fired yet is due within so many nanoseconds. It takes the lock itself.
bool isa_timers_have_first_firing(int64_t nanoseconds);

// For the poller. isa_timers_fire fires the timers that are due, and returns when to call it again, or
// ISA_NEVER.
isa_deadline isa_timers_fire(void) ISA_REQUIRES(isa_poller_lock);
bool isa_timers_are_set(void) ISA_REQUIRES(isa_poller_lock);
void isa_timers_after_fork_in_child(void);
