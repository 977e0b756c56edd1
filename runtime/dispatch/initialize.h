// +initialize: sent once to each class, superclass first, before any other message reaches it.
//
//     untouched --> INITIALIZING --> INITIALIZE_RETURNED --> INITIALIZED
//                   one thread is    a superclass is         caches may fill,
//                   running it       still running its own   fast paths open
//
// The state is in the metaclass's flags, under the class lock. In the two middle states the thread that
// began may message the class, and all others sleep. No lock is held while +initialize runs, so
// unrelated classes initialize in parallel.
#pragma once

#include "abi/class.h"
#include "class/realize.h"
#include "support/locks.h"

// Returns when `cls`, which is realized and no metaclass, is open to this thread.
RT_RUNS_USER_CODE void rt_initialize(Class cls) RT_EXCLUDES(rt_class_lock);

// For either half of a pair, realized or not.
RT_RUNS_USER_CODE RT_INLINE void rt_initialize_if_needed(Class cls) RT_EXCLUDES(rt_class_lock) {
    if (!rt_class_is_initialized(rt_realized(cls))) rt_initialize(rt_class_rw(cls)->nonmeta);
}

// For a class that is disposed of from inside its superclass's +initialize.
void rt_initialize_forget(Class cls) RT_EXCLUDES(rt_class_lock);

void rt_initialize_after_fork_in_child(bool parent_had_threads) RT_REQUIRES(rt_class_lock);
