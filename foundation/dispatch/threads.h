// Dispatch's own threads. Each starts when it is needed, and ends when it has been idle for a while.
#pragma once
#include "dispatch/clock.h"

#define FND_IDLE_LIFETIME NSEC_PER_SEC

// Returns false if the system has no thread to give.
bool fnd_threads_start(void *(*body)(void *));

// The processors that this process may use.
size_t fnd_threads_processor_count(void);

// Whether the thread is waiting for anything but a processor.
bool fnd_threads_is_blocked(pid_t thread);
