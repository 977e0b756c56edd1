#include "System/dispatch/threads.h"
#include "System/dispatch/fork.h"
#include <fcntl.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// These signals are never blocked, because each is sent to the thread that caused it or that a profiler is
// sampling.
static const int thread_signals[] = {SIGABRT, SIGBUS,  SIGFPE, SIGILL, SIGPIPE,
                                     SIGPROF, SIGSEGV, SIGSYS, SIGTRAP};

sigset_t isa_threads_block_signals(void) {
    sigset_t blocked, old;
    sigfillset(&blocked);
    for (size_t i = 0; i < sizeof thread_signals / sizeof *thread_signals; i++)
        sigdelset(&blocked, thread_signals[i]);
    pthread_sigmask(SIG_BLOCK, &blocked, &old);
    return old;
}

void isa_threads_restore_signals(const sigset_t *old) { pthread_sigmask(SIG_SETMASK, old, NULL); }

bool isa_threads_start(void *(*body)(void *)) {
    isa_fork_note_thread();
    return isa_threads_start_restartable(body);
}

bool isa_threads_start_restartable(void *(*body)(void *)) {
    ISA_BLOCK_SIGNALS;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_t thread;
    int error = pthread_create(&thread, &attributes, body, NULL);
    pthread_attr_destroy(&attributes);
    return !error;
}

size_t isa_threads_processor_count(void) {
    static atomic_size_t count;
    if (atomic_load_explicit(&count, memory_order_relaxed)) return count;
    cpu_set_t allowed;
    // The call fails on a machine with more processors than the set has room for.
    count = sched_getaffinity(getpid(), sizeof allowed, &allowed) ? CPU_SETSIZE : CPU_COUNT(&allowed);
    return count;
}

// proc(5): the file starts "ID (NAME) STATE", with a name of up to 15 characters, and R for runnable.
bool isa_threads_is_blocked(pid_t thread) {
    char path[48], status[48] = "";
    snprintf(path, sizeof path, "/proc/self/task/%d/stat", thread);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return true;
    ssize_t length = read(file, status, sizeof status - 1);
    close(file);
    const char *name_end = length > 0 ? strrchr(status, ')') : NULL;
    return !name_end || strncmp(name_end, ") R", 3);
}
