// dispatch_once. A predicate goes from 0 to a mark of the thread that is running the function, and then to
// DONE. Each change is made under the once lock; the header reads DONE without it.
#include "dispatch/callout.h"
#include "dispatch/fatal.h"
#include "dispatch/fork.h"
#include <dispatch/once.h>

#undef dispatch_once
#undef dispatch_once_f

enum { DONE = -1 };

// Returns true if the caller must run the function, or false once another thread has.
static bool claim(dispatch_once_t *predicate) {
    intptr_t mark = (intptr_t)pthread_self(), state;
    pthread_mutex_lock(&fnd_once_mutex);
    while ((state = *predicate) && state != DONE) {
        if (state == mark)
            fnd_dispatch_fatal("trying to lock recursively\n"
                               "  hint: the block of a dispatch_once has reached the same dispatch_once");
        pthread_cond_wait(&fnd_once_finished, &fnd_once_mutex);
    }
    if (!state) __atomic_store_n(predicate, mark, __ATOMIC_RELAXED);
    pthread_mutex_unlock(&fnd_once_mutex);
    return !state;
}

void dispatch_once_f(dispatch_once_t *predicate, void *context, dispatch_function_t function) {
    if (__atomic_load_n(predicate, __ATOMIC_ACQUIRE) == DONE || !claim(predicate)) return;
    FND_DISPATCH_REQUIRE(function);
    fnd_callout(function, context);
    pthread_mutex_lock(&fnd_once_mutex);
    __atomic_store_n(predicate, DONE, __ATOMIC_RELEASE);
    pthread_cond_broadcast(&fnd_once_finished);
    pthread_mutex_unlock(&fnd_once_mutex);
}

void dispatch_once(dispatch_once_t *predicate, DISPATCH_NOESCAPE dispatch_block_t block) {
    FND_DISPATCH_REQUIRE(block);
    dispatch_once_f(predicate, (void *)block, fnd_call_block);
}
