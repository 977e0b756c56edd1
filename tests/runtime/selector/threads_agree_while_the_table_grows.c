// Threads that register the same new names, in different orders, get the same selectors.
#include "test.h"

#include <pthread.h>

enum { THREADS = 4, NAMES = 5003 };  // A prime, so that every stride visits every name.

static SEL selectors[THREADS][NAMES];

static void *register_names(void *argument) {
    size_t thread = (size_t)argument;
    for (size_t i = 0; i < NAMES; i++) {
        size_t number = i * (thread / 2 + 1) % NAMES;
        char name[32];
        snprintf(name, sizeof name, "name%zu:", number);
        selectors[thread][number] = sel_registerName(name);
        CHECK_STRING(sel_getName(selectors[thread][number]), name);
    }
    return NULL;
}

int main(void) {
    pthread_t threads[THREADS];
    for (size_t i = 0; i < THREADS; i++)
        CHECK_EQUAL(pthread_create(&threads[i], NULL, register_names, (void *)i), 0);
    for (size_t i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    for (size_t i = 1; i < THREADS; i++)
        CHECK_EQUAL(memcmp(selectors[0], selectors[i], sizeof selectors[0]), 0);
}
