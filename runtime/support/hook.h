// Function pointers that a program can replace while other threads call them.
#pragma once

#include "support/compiler.h"

// Installs `replacement`, having first stored the hook that it replaces in `*previous`: another thread
// may call the new one at once, and it will want to call the old.
#define RT_HOOK_CHAIN(hook, replacement, previous)                                                           \
    do {                                                                                                     \
        __typeof__(*(hook)) current_ = rt_load_acquire(hook);                                                \
        do *(previous) = current_;                                                                           \
        while (!rt_compare_exchange(hook, &current_, replacement, __ATOMIC_ACQ_REL));                        \
    } while (0)
