// Places that dispatch_sync takes without a queue's lock (admission.h). One word counts them, so taking a
// place and giving it up are one atomic operation each.
//
//   1. The word is open only while the queue has no waiting item, no other holder, and a global queue as its
//      target, and is not closed.
//   2. Whoever locks the queue to use that state first closes the word, and adds its places to `holders`. So
//      code under the lock never has to think about it.
//   3. It opens again only when `holders` is 0. So a holder that finds it open is counted in it.
#pragma once
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef _Atomic size_t isa_quick_places;  // Zero is closed.

enum { ISA_QUICK_OPEN = 1, ISA_QUICK_EXCLUSIVE = 2, ISA_QUICK_HOLDER = 4 };

static inline bool isa_quick_places_take(isa_quick_places *places, bool is_exclusive) {
    size_t seen = atomic_load_explicit(places, memory_order_relaxed);
    while (is_exclusive ? seen == ISA_QUICK_OPEN
                        : (seen & (ISA_QUICK_OPEN | ISA_QUICK_EXCLUSIVE)) == ISA_QUICK_OPEN)
        if (atomic_compare_exchange_weak(places, &seen,
                                         seen + ISA_QUICK_HOLDER + (is_exclusive ? ISA_QUICK_EXCLUSIVE : 0)))
            return true;
    return false;
}

// Returns false if the caller's place is counted in `holders` instead.
static inline bool isa_quick_places_give_up(isa_quick_places *places) {
    size_t seen = atomic_load_explicit(places, memory_order_relaxed);
    while (seen)
        if (atomic_compare_exchange_weak(places, &seen,
                                         (seen - ISA_QUICK_HOLDER) & ~(size_t)ISA_QUICK_EXCLUSIVE))
            return true;
    return false;
}

// Returns the word as it was. This and isa_quick_places_open need the queue's lock.
static inline size_t isa_quick_places_close(isa_quick_places *places) {
    return atomic_load_explicit(places, memory_order_relaxed) ? atomic_exchange(places, 0) : 0;
}

static inline void isa_quick_places_open(isa_quick_places *places) {
    atomic_store_explicit(places, ISA_QUICK_OPEN, memory_order_release);
}
