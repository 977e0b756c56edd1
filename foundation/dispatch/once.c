// dispatch_once. A predicate goes from 0 to a mark of the thread that is running the function, and then to
// DONE. Each change is made under `lock`; the header reads DONE without it.
#include "dispatch/callout.h"
#include "dispatch/fatal.h"
#include <dispatch/once.h>
#include <pthread.h>

#undef dispatch_once
#undef dispatch_once_f

// ThreadSanitizer sees our locks but not our atomic operations. So under it a predicate ends as a value that
// the header does not know, and every caller comes here for the lock.
enum { DONE = -1, DONE_UNDER_SANITIZER = -2 };
extern void __tsan_init(void) __attribute__((weak, visibility("default")));

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t finished = PTHREAD_COND_INITIALIZER;

// Returns true if the caller must run the function, or false once another thread has.
static bool claim(dispatch_once_t *predicate) {
    intptr_t mark = (intptr_t)pthread_self(), state;
    pthread_mutex_lock(&lock);
    while ((state = *predicate) && state != DONE && state != DONE_UNDER_SANITIZER) {
        if (state == mark)
            fnd_dispatch_fatal("trying to lock recursively\n"
                               "  hint: the block of a dispatch_once has reached the same dispatch_once");
        pthread_cond_wait(&finished, &lock);
    }
    if (!state) __atomic_store_n(predicate, mark, __ATOMIC_RELAXED);
    pthread_mutex_unlock(&lock);
    return !state;
}

void dispatch_once_f(dispatch_once_t *predicate, void *context, dispatch_function_t function) {
    if (__atomic_load_n(predicate, __ATOMIC_ACQUIRE) == DONE || !claim(predicate)) return;
    FND_DISPATCH_REQUIRE(function);
    fnd_callout(function, context);
    pthread_mutex_lock(&lock);
    __atomic_store_n(predicate, __tsan_init ? DONE_UNDER_SANITIZER : DONE, __ATOMIC_RELEASE);
    pthread_cond_broadcast(&finished);
    pthread_mutex_unlock(&lock);
}

void dispatch_once(dispatch_once_t *predicate, DISPATCH_NOESCAPE dispatch_block_t block) {
    FND_DISPATCH_REQUIRE(block);
    dispatch_once_f(predicate, (void *)block, fnd_call_block);
}
