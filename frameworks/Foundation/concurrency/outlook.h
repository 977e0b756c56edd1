// What the run loops of all threads are going to do. UIKit asks, to know when an app has settled.
#pragma once
#include "System/dispatch/clock.h"
#include <stdbool.h>

// Only the innermost run of each loop counts, and only the timers that its mode serves.
struct fnd_outlook {
    bool has_first_firing;       // A timer that has never fired is due by the limit.
    isa_deadline first_timeout;  // The earliest time at which a run times out, or ISA_NEVER.
};

__attribute__((visibility("default"))) struct fnd_outlook fnd_loops_outlook(isa_deadline limit);

// Returns a number that grows whenever the main loop begins a pass in a common mode, or wakes up in one.
uint64_t fnd_loop_main_age(void);
