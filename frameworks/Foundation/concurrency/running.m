// A pass follows the order that Apple documents: observers, blocks, sources, sleep, timers, descriptors, the
// main queue. Each step handles only what was there when it began, so none can starve the others. An entry is
// chosen and marked as firing under the schedule lock, and fired without it; a nested run skips it meanwhile.
#include "concurrency/running.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/main_queue.h"
#include "concurrency/outlook.h"
#include <Foundation/NSArray.h>

static LIST_HEAD(, fnd_loop) running_loops ISA_GUARDED_BY(fnd_schedule_lock);

static void set_innermost_run(struct fnd_loop *loop, struct fnd_run *run) ISA_REQUIRES(fnd_schedule_lock) {
    if (run && !loop->run) LIST_INSERT_HEAD(&running_loops, loop, running);
    if (!run && loop->run) LIST_REMOVE(loop, running);
    loop->run = run;
}

static bool serves_main_queue(const struct fnd_mode *mode) ISA_REQUIRES(fnd_schedule_lock) {
    return mode->is_common && mode->loop->event == &isa_main_event;
}

static struct isa_heap_node *first_of(const struct fnd_mode *mode, enum fnd_entry_kind kind)
    ISA_REQUIRES(fnd_schedule_lock) {
    struct isa_heap_node *own = isa_heap_first(&mode->entries[kind]);
    struct isa_heap_node *common =
        mode->is_common ? isa_heap_first(&mode->loop->common->entries[kind]) : NULL;
    return !own || (common && isa_heap_precedes(common, own)) ? common : own;
}

static bool is_empty(const struct fnd_mode *mode) ISA_REQUIRES(fnd_schedule_lock) {
    if (!mode || mode == mode->loop->common) return true;
    for (int kind = 0; kind < FND_ENTRY_OBSERVER; kind++)
        if (first_of(mode, kind)) return false;
    return !serves_main_queue(mode);
}

// For timers and descriptors, whose keys are times.
static isa_deadline next_deadline(const struct fnd_mode *mode, enum fnd_entry_kind kind)
    ISA_REQUIRES(fnd_schedule_lock) {
    struct isa_heap_node *first = mode ? first_of(mode, kind) : NULL;
    return first ? first->key : ISA_NEVER;
}

// The caller does not hold the schedule lock.
static void finish_firing(struct fnd_run *run) {
    __NSRunLoopEntry *entry = run->firing;
    run->firing = nil;
    if (!entry->_repeats) [entry invalidate];
    isa_lock(&fnd_schedule_lock);
    entry->_guarded.isFiring = false;
    if (entry->_interval && entry->_guarded.key == run->firing_key)
        isa_deadline_repeat(&entry->_guarded.key, entry->_interval, isa_now());
    fnd_entry_update_keys(entry);
    isa_unlock(&fnd_schedule_lock);
    [entry release];
}

// An entry is fired through the function that does so on a Mac, because its name in a backtrace tells which
// step of the pass is running. The empty assembly statement keeps the frame, by preventing a tail call.
#define DEFINE_CALLER(name)                                                                                  \
    FOUNDATION_EXPORT void name(__NSRunLoopEntry *entry, CFRunLoopActivity activity);                        \
    __attribute__((noinline)) void name(__NSRunLoopEntry *entry, CFRunLoopActivity activity) {               \
        [entry fireForActivity:activity];                                                                    \
        __asm__ volatile("");                                                                                \
    }
DEFINE_CALLER(__CFRUNLOOP_IS_CALLING_OUT_TO_A_TIMER_CALLBACK_FUNCTION__)
DEFINE_CALLER(__CFRUNLOOP_IS_CALLING_OUT_TO_A_SOURCE0_PERFORM_FUNCTION__)
DEFINE_CALLER(__CFRUNLOOP_IS_CALLING_OUT_TO_A_SOURCE1_PERFORM_FUNCTION__)
DEFINE_CALLER(__CFRUNLOOP_IS_CALLING_OUT_TO_A_BLOCK__)
DEFINE_CALLER(__CFRUNLOOP_IS_CALLING_OUT_TO_AN_OBSERVER_CALLBACK_FUNCTION__)

static void (*const callers[FND_ENTRY_KINDS])(__NSRunLoopEntry *, CFRunLoopActivity) = {
    [FND_ENTRY_TIMER] = __CFRUNLOOP_IS_CALLING_OUT_TO_A_TIMER_CALLBACK_FUNCTION__,
    [FND_ENTRY_SOURCE] = __CFRUNLOOP_IS_CALLING_OUT_TO_A_SOURCE0_PERFORM_FUNCTION__,
    [FND_ENTRY_DESCRIPTOR] = __CFRUNLOOP_IS_CALLING_OUT_TO_A_SOURCE1_PERFORM_FUNCTION__,
    [FND_ENTRY_MESSAGE] = __CFRUNLOOP_IS_CALLING_OUT_TO_A_SOURCE0_PERFORM_FUNCTION__,
    [FND_ENTRY_BLOCK] = __CFRUNLOOP_IS_CALLING_OUT_TO_A_BLOCK__,
    [FND_ENTRY_OBSERVER] = __CFRUNLOOP_IS_CALLING_OUT_TO_AN_OBSERVER_CALLBACK_FUNCTION__,
};

// The caller holds the schedule lock, which is released while the entry fires. If the entry throws an
// exception, the lock stays released.
static void fire(struct fnd_mode *mode, __NSRunLoopEntry *entry, CFRunLoopActivity activity)
    ISA_REQUIRES(fnd_schedule_lock) {
    struct fnd_run *run = mode->loop->run;
    run->firing = [entry retain];
    run->firing_key = entry->_guarded.key;
    entry->_guarded.isFiring = entry->_guarded.hasFired = true;
    entry->_guarded.isSignalled = false;
    fnd_entry_update_keys(entry);
    isa_unlock(&fnd_schedule_lock);
    @autoreleasepool {
        @try {
            // A message or a block leaves the loop before it fires, so that a nested run goes on to the next
            // one.
            if (entry->_kind == FND_ENTRY_MESSAGE || entry->_kind == FND_ENTRY_BLOCK) [entry invalidate];
            callers[entry->_kind](entry, activity);
        } @finally {
            finish_firing(run);
        }
    }
    isa_lock(&fnd_schedule_lock);
}

// Fires the messages or the blocks that are waiting now, in order. Returns whether there were any.
static bool fire_in_turn(struct fnd_mode *mode, enum fnd_entry_kind kind) {
    bool has_fired = false;
    isa_lock(&fnd_schedule_lock);
    uint64_t limit = mode->loop->added_count;
    for (struct isa_heap_node *node; (node = first_of(mode, kind)) && node->sequence < limit;
         has_fired = true)
        fire(mode, fnd_entry_of(node), 0);
    isa_unlock(&fnd_schedule_lock);
    return has_fired;
}

// Fires the timers or the descriptors that are due, and returns whether there were any. A timer may set its
// own date to the past, so this is limited by the number of entries as well as by the time.
static bool fire_due(struct fnd_mode *mode, enum fnd_entry_kind kind, isa_deadline now)
    ISA_REQUIRES(fnd_schedule_lock) {
    size_t count = 0, limit = mode->entries[kind].count + mode->loop->common->entries[kind].count;
    for (; count < limit && next_deadline(mode, kind) <= now; count++)
        fire(mode, fnd_entry_of(first_of(mode, kind)), 0);
    return count > 0;
}

// Returns whether it handled a descriptor.
static bool fire_timers_and_descriptors(struct fnd_mode *mode) {
    isa_deadline now = isa_now();
    isa_lock(&fnd_schedule_lock);
    fire_due(mode, FND_ENTRY_TIMER, now);
    bool has_handled = fire_due(mode, FND_ENTRY_DESCRIPTOR, now);
    isa_unlock(&fnd_schedule_lock);
    return has_handled;
}

static bool should_fire(__NSRunLoopEntry *entry, CFRunLoopActivity activity) ISA_REQUIRES(fnd_schedule_lock) {
    if (entry->_guarded.isInvalid) return false;
    if (entry->_kind == FND_ENTRY_SOURCE) return entry->_guarded.isSignalled;
    return !entry->_guarded.isFiring && entry->_activities & activity;
}

// Fires the sources or the observers that should fire, and returns whether any did. One entry may remove
// another, so each is checked again just before it fires.
static bool fire_pending(struct fnd_mode *mode, enum fnd_entry_kind kind, CFRunLoopActivity activity) {
    bool has_fired = false;
    isa_lock(&fnd_schedule_lock);
    struct fnd_run *run = mode->loop->run;
    run->chosen = fnd_mode_copy_entries(mode, kind, should_fire, activity);
    isa_unlock(&fnd_schedule_lock);
    for (; run->chosen.count; [run->chosen removeObjectAtIndex:0]) {
        __NSRunLoopEntry *entry = run->chosen[0];
        isa_lock(&fnd_schedule_lock);
        if (should_fire(entry, activity) && fnd_entry_is_served_in(entry, mode)) {
            fire(mode, entry, activity);
            has_fired = true;
        }
        isa_unlock(&fnd_schedule_lock);
    }
    [run->chosen release];
    run->chosen = nil;
    return has_fired;
}

static bool has_signalled_source(const struct fnd_mode *mode) ISA_REQUIRES(fnd_schedule_lock) {
    for (const struct fnd_mode *each = mode; each; each = each->is_common ? each->loop->common : NULL)
        for (size_t i = 0; i < each->entries[FND_ENTRY_SOURCE].count; i++)
            if (should_fire(fnd_entry_of(each->entries[FND_ENTRY_SOURCE].nodes[i]), 0)) return true;
    return false;
}

static void notify(struct fnd_mode *mode, CFRunLoopActivity activity) {
    fire_pending(mode, FND_ENTRY_OBSERVER, activity);
}

static bool has_main_queue(struct fnd_mode *mode) {
    isa_lock(&fnd_schedule_lock);
    bool serves = serves_main_queue(mode);
    isa_unlock(&fnd_schedule_lock);
    return serves;
}

static void sleep_until(struct fnd_run *run, isa_deadline deadline) {
    struct fnd_mode *mode = run->mode;
    // A nested run may have taken the signal that announced the main queue's work.
    if (has_main_queue(mode) && isa_main_queue_has_work()) return;
    isa_lock(&fnd_schedule_lock);
    if (!run->is_stopped && !is_empty(mode) && !first_of(mode, FND_ENTRY_MESSAGE) &&
        !first_of(mode, FND_ENTRY_BLOCK) && !has_signalled_source(mode) &&
        next_deadline(mode, FND_ENTRY_DESCRIPTOR) == ISA_NEVER) {
        deadline = MIN(deadline, next_deadline(mode, FND_ENTRY_TIMER));
        mode->loop->is_sleeping = true;
        isa_unlock(&fnd_schedule_lock);
        isa_event_wait(mode->loop->event, deadline);
        isa_lock(&fnd_schedule_lock);
        mode->loop->is_sleeping = false;
    }
    isa_unlock(&fnd_schedule_lock);
}

static _Atomic uint64_t main_loop_age;

uint64_t fnd_loop_main_age(void) { return main_loop_age; }

// Returns whether it handled a source.
static bool make_pass(struct fnd_run *run, isa_deadline deadline) {
    struct fnd_mode *mode = run->mode;
    if (has_main_queue(mode)) main_loop_age++;
    notify(mode, kCFRunLoopBeforeTimers);
    notify(mode, kCFRunLoopBeforeSources);
    fire_in_turn(mode, FND_ENTRY_BLOCK);
    bool has_handled = fire_pending(mode, FND_ENTRY_SOURCE, 0);
    has_handled |= fire_in_turn(mode, FND_ENTRY_MESSAGE);
    if (!has_handled && deadline > isa_now() && !(has_main_queue(mode) && isa_main_queue_has_work())) {
        notify(mode, kCFRunLoopBeforeWaiting);
        sleep_until(run, deadline);
        notify(mode, kCFRunLoopAfterWaiting);
    }
    if (has_main_queue(mode)) main_loop_age++;
    has_handled |= fire_timers_and_descriptors(mode);
    if (has_main_queue(mode)) has_handled |= isa_main_queue_drain();
    fire_in_turn(mode, FND_ENTRY_BLOCK);
    return has_handled;
}

static CFRunLoopRunResult make_passes(struct fnd_run *run, isa_deadline deadline, bool returns_after_source) {
    for (;;) {
        if (make_pass(run, deadline) && returns_after_source) return kCFRunLoopRunHandledSource;
        if (deadline <= isa_now()) return kCFRunLoopRunTimedOut;
        isa_lock(&fnd_schedule_lock);
        bool is_stopped = run->is_stopped, is_finished = is_empty(run->mode);
        isa_unlock(&fnd_schedule_lock);
        if (is_stopped) return kCFRunLoopRunStopped;
        if (is_finished) return kCFRunLoopRunFinished;
    }
}

CFRunLoopRunResult fnd_loop_run(struct fnd_loop *loop, NSString *mode, isa_deadline deadline,
                                bool returns_after_source) {
    isa_lock(&fnd_schedule_lock);
    struct fnd_run run = {.mode = fnd_loop_find_mode(loop, mode), .outer = loop->run, .deadline = deadline};
    bool is_finished = is_empty(run.mode);
    if (!is_finished) set_innermost_run(loop, &run);
    isa_unlock(&fnd_schedule_lock);
    if (is_finished) return kCFRunLoopRunFinished;
    @try {
        notify(run.mode, kCFRunLoopEntry);
        CFRunLoopRunResult result = make_passes(&run, deadline, returns_after_source);
        notify(run.mode, kCFRunLoopExit);
        return result;
    } @finally {
        isa_lock(&fnd_schedule_lock);
        set_innermost_run(loop, run.outer);
        isa_unlock(&fnd_schedule_lock);
        [run.chosen release];
    }
}

void fnd_loop_abandon_runs(struct fnd_loop *loop) {
    isa_lock(&fnd_schedule_lock);
    struct fnd_run *run = loop->run;
    set_innermost_run(loop, NULL);
    isa_unlock(&fnd_schedule_lock);
    for (; run; run = run->outer) {
        if (run->firing) finish_firing(run);
        [run->chosen release];
    }
}

bool fnd_loop_is_empty(struct fnd_loop *loop, NSString *mode) {
    isa_lock(&fnd_schedule_lock);
    bool result = is_empty(fnd_loop_find_mode(loop, mode));
    isa_unlock(&fnd_schedule_lock);
    return result;
}

isa_deadline fnd_loop_next_deadline(struct fnd_loop *loop, NSString *mode) {
    isa_lock(&fnd_schedule_lock);
    isa_deadline deadline = next_deadline(fnd_loop_find_mode(loop, mode), FND_ENTRY_TIMER);
    isa_unlock(&fnd_schedule_lock);
    return deadline;
}

void fnd_loop_stop(struct fnd_loop *loop) {
    isa_lock(&fnd_schedule_lock);
    if (loop->run) loop->run->is_stopped = true;
    if (loop->is_sleeping) isa_event_signal(loop->event);
    isa_unlock(&fnd_schedule_lock);
}

bool fnd_loop_is_sleeping(struct fnd_loop *loop) {
    isa_lock(&fnd_schedule_lock);
    bool is_sleeping = loop->is_sleeping;
    isa_unlock(&fnd_schedule_lock);
    return is_sleeping;
}

NSString *fnd_loop_current_mode(struct fnd_loop *loop) {
    isa_lock(&fnd_schedule_lock);
    NSString *name = loop->run ? loop->run->mode->name : nil;
    isa_unlock(&fnd_schedule_lock);
    return name;
}

static bool has_first_firing(const struct fnd_mode *mode, isa_deadline limit)
    ISA_REQUIRES(fnd_schedule_lock) {
    for (const struct fnd_mode *each = mode; each; each = each->is_common ? each->loop->common : NULL) {
        const struct isa_heap *timers = &each->entries[FND_ENTRY_TIMER];
        for (size_t i = 0; i < timers->count; i++)
            if (timers->nodes[i]->key <= limit && !fnd_entry_of(timers->nodes[i])->_guarded.hasFired)
                return true;
    }
    return false;
}

struct fnd_outlook fnd_loops_outlook(isa_deadline limit) {
    struct fnd_outlook outlook = {.first_timeout = ISA_NEVER};
    isa_lock(&fnd_schedule_lock);
    for (struct fnd_loop *loop = LIST_FIRST(&running_loops); loop; loop = LIST_NEXT(loop, running)) {
        outlook.has_first_firing |= has_first_firing(loop->run->mode, limit);
        outlook.first_timeout = MIN(outlook.first_timeout, loop->run->deadline);
    }
    isa_unlock(&fnd_schedule_lock);
    return outlook;
}
