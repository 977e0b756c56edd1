// A record of what happened, in order, for tests of who is called and when. Any thread may add to it.
#pragma once
#include "test.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static struct {
    pthread_mutex_t lock;
    char pending[2048];
    char taken[2048];
} event_record = {PTHREAD_MUTEX_INITIALIZER, "", ""};

__attribute__((format(printf, 1, 2))) static inline void note(const char *format, ...) {
    char event[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(event, sizeof event, format, arguments);
    va_end(arguments);

    pthread_mutex_lock(&event_record.lock);
    size_t used = strlen(event_record.pending);
    size_t room = sizeof event_record.pending - used;
    CHECK((size_t)snprintf(event_record.pending + used, room, "%s%s", used ? ", " : "", event) < room);
    pthread_mutex_unlock(&event_record.lock);
}

// The events noted since the last call, joined by ", ".
static inline const char *take_events(void) {
    pthread_mutex_lock(&event_record.lock);
    memcpy(event_record.taken, event_record.pending, sizeof event_record.taken);
    event_record.pending[0] = '\0';
    pthread_mutex_unlock(&event_record.lock);
    return event_record.taken;
}

#define CHECK_EVENTS(expected) CHECK_STRING(take_events(), expected)
