// Timer sources.
#include "System/dispatch/fatal.h"
#include "System/dispatch/source_type.h"
#include "System/dispatch/timers.h"

struct timer_source {
    struct dispatch_source_s source;
    struct isa_timer timer;
    uint64_t interval ISA_GUARDED_BY(isa_poller_lock);
};

static void fire(struct isa_timer *timer, isa_deadline now) ISA_REQUIRES(isa_poller_lock) {
    struct timer_source *self = FND_CONTAINER(timer, struct timer_source, timer);
    isa_deadline next = timer->node.key;
    isa_source_note_event(&self->source, isa_deadline_repeat(&next, self->interval, now));
    timer->is_repeating = true;
    isa_timer_set(timer, next);
}

static void stop(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    isa_timer_set(&((struct timer_source *)source)->timer, ISA_NEVER);
}

const struct dispatch_source_type_s _dispatch_source_type_timer = {
    "timer",
    sizeof(struct timer_source),
    .greatest_handle = UINTPTR_MAX,
    .known_mask = DISPATCH_TIMER_STRICT,
    .merge = isa_merge_by_adding,
    .stop = stop,
};

void dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start, uint64_t interval,
                               uint64_t leeway) {
    ISA_DISPATCH_REQUIRE(source);
    if (source->type != DISPATCH_SOURCE_TYPE_TIMER)
        isa_dispatch_fatal("Attempt to set timer on a non-timer source");
    struct timer_source *self = (struct timer_source *)source;
    isa_poller_take_lock();
    self->interval = interval ?: 1;
    self->timer.fire = fire;
    source->pending = 0;
    if (!source->is_cancelled) isa_timer_start(&self->timer, start);
    isa_unlock(&isa_poller_lock);
}
