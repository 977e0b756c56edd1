#include "dispatch/fork.h"
#include "dispatch/admission.h"
#include "dispatch/fatal.h"
#include "dispatch/main_queue.h"
#include <stdatomic.h>

pthread_mutex_t fnd_thread_mutex = PTHREAD_MUTEX_INITIALIZER, fnd_schedule_mutex = PTHREAD_MUTEX_INITIALIZER,
                fnd_operation_mutex = PTHREAD_MUTEX_INITIALIZER, fnd_once_mutex = PTHREAD_MUTEX_INITIALIZER;
pthread_cond_t fnd_operation_retired = PTHREAD_COND_INITIALIZER, fnd_once_finished = PTHREAD_COND_INITIALIZER;

static pthread_mutex_t *const locks[] = {
    &fnd_thread_mutex, &fnd_schedule_mutex,           &fnd_operation_mutex,
    &fnd_once_mutex,   &_dispatch_main_q.object.lock, &fnd_main_event.lock};
enum { LOCK_COUNT = sizeof locks / sizeof *locks };

static atomic_bool has_started_threads;
static bool has_lost_threads;  // Written only while the process has one thread.

static void take_locks(void) {
    for (size_t i = 0; i < LOCK_COUNT; i++) pthread_mutex_lock(locks[i]);
}

static void release_locks(void) {
    for (size_t i = LOCK_COUNT; i--;) pthread_mutex_unlock(locks[i]);
}

// A condition variable counts its waiters, and a signal may wait for those that stayed in the parent.
static void resume_in_child(void) {
    has_lost_threads = has_started_threads;
    fnd_operation_retired = fnd_once_finished = fnd_main_event.changed =
        (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    release_locks();
}

// The runtime has registered first, so its locks are taken last, as they are when we send a message under
// ours.
__attribute__((constructor)) static void watch_for_fork(void) {
    if (pthread_atfork(take_locks, release_locks, resume_in_child)) fnd_dispatch_exhausted("memory");
}

void fnd_fork_note_thread(void) { has_started_threads = true; }

void fnd_fork_refuse_in_child(void) {
    if (FND_UNLIKELY(has_lost_threads))
        fnd_dispatch_fatal("dispatch used in the child of a fork\n"
                           "  hint: its threads stayed in the parent; call exec first");
}
