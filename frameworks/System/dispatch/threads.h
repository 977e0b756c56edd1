// Dispatch's own threads. Each starts when it is needed, and ends when it has been idle for a while.
#pragma once
#include "System/dispatch/clock.h"
#include <signal.h>

#define ISA_IDLE_LIFETIME NSEC_PER_SEC

// Blocks the process's signals until the end of the scope, so that a thread started meanwhile never takes
// them. The program's own threads then decide what SIGTERM or SIGCHLD does, as on a Mac.
#define ISA_BLOCK_SIGNALS                                                                                    \
    __attribute__((cleanup(isa_threads_restore_signals), unused)) sigset_t old_signals =                     \
        isa_threads_block_signals()

sigset_t isa_threads_block_signals(void);
void isa_threads_restore_signals(const sigset_t *old);

// Starts a detached thread. Returns false if the system cannot create one.
bool isa_threads_start(void *(*body)(void *));

// The same, for a thread that the child of a fork can start again. So the child may still use dispatch.
bool isa_threads_start_restartable(void *(*body)(void *));

// Returns the number of processors that the main thread could use when this was first called.
size_t isa_threads_processor_count(void);

// Returns whether the thread is waiting for something other than a processor.
bool isa_threads_is_blocked(pid_t thread);
