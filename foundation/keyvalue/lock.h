// Holding a mutex until the end of a scope, even if an exception ends it.
#pragma once
#include <pthread.h>

static inline void fnd_lock_leave(pthread_mutex_t **mutex) { pthread_mutex_unlock(*mutex); }

// NOLINTBEGIN(bugprone-macro-parentheses)
#define FND_LOCK(mutex)                                                                                      \
    __attribute__((cleanup(fnd_lock_leave), unused)) pthread_mutex_t *held_mutex =                           \
        (pthread_mutex_lock(mutex), mutex)
// NOLINTEND(bugprone-macro-parentheses)
