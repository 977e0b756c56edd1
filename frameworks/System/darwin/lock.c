// os_unfair_lock and OSSpinLock, which are futexes as lock/futex.h describes, and what else Darwin has for
// locking.
#include "System/dispatch/clock.h"
#include "System/lock/futex.h"
#include "support/attributes.h"
#include <TargetConditionals.h>
#include <errno.h>
#include <libkern/OSAtomic.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const uint32_t ANYONE = 1;  // An OSSpinLock does not record its holder, and stores this instead.

// Returns a number that identifies the calling thread. The kernel's thread ID cannot be used, because it
// changes in the child of a fork while the thread still holds its locks.
static uint32_t this_thread(void) {
    static _Atomic uint32_t count;
    static _Thread_local uint32_t number;
    while (FND_UNLIKELY(!number)) number = ++count & ~ISA_FUTEX_HAS_WAITERS;
    return number;
}

static void require_holding(const os_unfair_lock *lock, bool wanted, const char *problem) {
    uint32_t holder = isa_futex_holder((isa_futex *)lock);
    if (FND_LIKELY((holder == this_thread()) == wanted)) return;
    fprintf(stderr, "os_unfair_lock %p: %s\n", (const void *)lock, problem);
    abort();
}

void os_unfair_lock_lock(os_unfair_lock_t lock) {
    if (FND_LIKELY(os_unfair_lock_trylock(lock))) return;
    require_holding(lock, false, "Trying to recursively lock an os_unfair_lock");
    isa_futex_wait_and_take((isa_futex *)lock, this_thread());
}

bool os_unfair_lock_trylock(os_unfair_lock_t lock) {
    return isa_futex_try_take((isa_futex *)lock, this_thread());
}

void os_unfair_lock_unlock(os_unfair_lock_t lock) {
    require_holding(lock, true, "Unlock of an os_unfair_lock not owned by current thread");
    isa_futex_release((isa_futex *)lock);
}

void os_unfair_lock_assert_owner(const os_unfair_lock *lock) {
    require_holding(lock, true, "Assertion failed: Lock unexpectedly not owned by current thread");
}

void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock) {
    require_holding(lock, false, "Assertion failed: Lock unexpectedly owned by current thread");
}

void OSSpinLockLock(volatile OSSpinLock *lock) {
    if (FND_UNLIKELY(!OSSpinLockTry(lock))) isa_futex_wait_and_take((isa_futex *)lock, ANYONE);
}

bool OSSpinLockTry(volatile OSSpinLock *lock) { return isa_futex_try_take((isa_futex *)lock, ANYONE); }

void OSSpinLockUnlock(volatile OSSpinLock *lock) { isa_futex_release((isa_futex *)lock); }

// The second word of a stack is its lock.
void OSAtomicEnqueue(OSQueueHead *stack, void *element, size_t offset) {
    OSSpinLockLock((volatile OSSpinLock *)&stack->opaque2);
    void *top = stack->opaque1;
    memcpy((char *)element + offset, &top, sizeof top);
    stack->opaque1 = element;
    OSSpinLockUnlock((volatile OSSpinLock *)&stack->opaque2);
}

void *OSAtomicDequeue(OSQueueHead *stack, size_t offset) {
    OSSpinLockLock((volatile OSSpinLock *)&stack->opaque2);
    void *element = stack->opaque1, *next = NULL;
    if (element) memcpy(&next, (char *)element + offset, sizeof next);
    stack->opaque1 = next;
    OSSpinLockUnlock((volatile OSSpinLock *)&stack->opaque2);
    return element;
}

int pthread_cond_timedwait_relative_np(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                       const struct timespec *timeout) {
    if (timeout->tv_sec < 0 || timeout->tv_nsec < 0 || timeout->tv_nsec >= (long)NSEC_PER_SEC) return EINVAL;
    isa_deadline deadline = isa_deadline_add(isa_deadline_in((double)timeout->tv_sec), timeout->tv_nsec);
    return isa_wait_until(condition, mutex, deadline) ? 0 : ETIMEDOUT;
}
