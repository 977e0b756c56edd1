#include "System/dispatch/fork.h"
#include "System/dispatch/deadlock.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/poller.h"
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

static atomic_bool has_started_threads;
static bool has_lost_threads;  // Written only while the process has one thread.

static void after_in_child(void) {
    has_lost_threads = has_started_threads;
    isa_once_after_fork_in_child();
    isa_deadlock_after_fork_in_child();
    isa_poller_after_fork_in_child();
}

// The priority puts this before the program's own constructors, in a static program too.
__attribute__((constructor(101))) static void install_handlers(void) {
    if (pthread_atfork(NULL, NULL, after_in_child)) isa_dispatch_exhausted("memory");
}

void isa_fork_note_thread(void) {
    if (!has_started_threads) has_started_threads = true;
}

void isa_fork_refuse_in_child(void) {
    if (FND_UNLIKELY(has_lost_threads))
        isa_dispatch_fatal("dispatch used in the child of a fork\n"
                           "  hint: its threads stayed in the parent; call exec first");
}
