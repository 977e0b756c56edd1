// Changing a retain count with no atomic operation, for as long as one thread does all the counting.
//
// An isa has no room to name a thread. But malloc gives each thread its own arena, so objects that are close
// in memory mostly belong to one thread. Memory is therefore divided into granules, and a table has an entry
// for each. The table wraps around, so distant granules share an entry and count as one.
//
//                     the first thread                 another thread
//                     changes a count                  changes a count
//        LOCKED  ---------------------->  OWNED  ------------------------>  SHARED
//                                      the owner uses  <----------------  every thread uses
//                                      a plain store     one thread makes   a compare-and-swap
//                                                        a long streak
//
// The words in question are an isa, the flags of a block, and the flags of a __block variable. No change to
// such a word is lost, because:
//   1. While other threads can reach the word, it is changed only by rt_owner_compare_exchange or its quick
//      form. That includes its flags and its class, not only its count.
//   2. An entry changes only under its lock.
//   3. A thread that does not hold that lock claims the entry (support/thread.h) before it reads it, and ends
//      the claim after it has changed the word. It stores if the entry names it, uses a compare-and-swap if
//      the entry is SHARED, and otherwise leaves the word alone.
//   4. Between OWNED and SHARED, in both directions, the entry is LOCKED until every claim that could have
//      seen the old value has ended. So a plain store never overlaps another thread's change.
//   5. No thread waits for a claim while it holds an entry's lock. It puts the entry back, and tries again
//   later.
//
// The owner is a thread's record, which passes to a later thread together with what it owns. Without
// membarrier no granule is ever owned. tests/model/owner.sh checks a model of these rules.
//
// A signal handler may retain and release, within the limits that docs/contributing/locks.md gives.
#pragma once

#include "support/lock.h"
#include "support/tuning.h"

#include <objc/objc-api.h>

// Each entry is one of these two, or the record of the thread that owns the granule.
#define RT_OWNER_LOCKED ((struct rt_thread *)0)
#define RT_OWNER_SHARED ((struct rt_thread *)1)

// The table covers 4 GiB before it wraps. Only the pages that a program's objects need are ever touched.
enum { RT_OWNER_ENTRIES = RT_TUNED(1 << (32 - RT_GRANULE_BITS), 8) };
OBJC_EXPORT struct rt_thread *rt_owners[RT_OWNER_ENTRIES] __asm__("isa_owners");

RT_INLINE struct rt_thread **rt_owner_entry(const void *word) {
    return &rt_owners[((uintptr_t)word >> RT_GRANULE_BITS) % RT_OWNER_ENTRIES];
}

RT_INLINE bool rt_owner_store(uintptr_t *word, uintptr_t seen, uintptr_t changed, int order) {
    if (RT_UNLIKELY(rt_load(word) != seen)) return false;
    __atomic_store_n(word, changed, order == __ATOMIC_RELAXED ? __ATOMIC_RELAXED : __ATOMIC_RELEASE);
    return true;
}

// The fast path of rt_owner_compare_exchange. It makes no function call, and returns false, having changed
// nothing, whenever the slow path is needed.
RT_INLINE bool rt_owner_compare_exchange_quickly(uintptr_t *word, uintptr_t seen, uintptr_t changed,
                                                 int order) {
    struct rt_thread *self = rt_current_thread, **entry = rt_owner_entry(word);
    if (RT_UNLIKELY(!rt_thread_can_claim(&self->count_claim))) return false;
    rt_thread_claim(&self->count_claim, entry);
    bool done;
    if (RT_LIKELY(rt_load(entry) == self))
        done = rt_owner_store(word, seen, changed, order);
    else
        done = rt_load_acquire(entry) == RT_OWNER_SHARED && --self->until_sample > 0 &&
               rt_compare_exchange(word, &seen, changed, order);
    rt_thread_unclaim(&self->count_claim);
    return done;
}

void rt_owner_start_up(void);

// In the child of a fork, drops the locks and the claims of the threads that stayed in the parent.
void rt_owner_forget_threads_after_fork(void);

bool rt_owner_compare_exchange_slowly(uintptr_t *word, uintptr_t seen, uintptr_t changed);

// Replaces `seen` with `changed`, and returns true. It returns false if the word no longer holds `seen`, and
// now and then for no reason that concerns the caller, so call it in a loop.
RT_INLINE bool rt_owner_compare_exchange(uintptr_t *word, uintptr_t seen, uintptr_t changed, int order) {
    return RT_LIKELY(rt_owner_compare_exchange_quickly(word, seen, changed, order)) ||
           rt_owner_compare_exchange_slowly(word, seen, changed);
}
