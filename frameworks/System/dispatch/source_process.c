// Process sources. A pidfd becomes readable when its process ends, and watching it does not reap the process.
// Where there is no pidfd to be had, as under Valgrind 3.19 or with no descriptor left, a timer asks instead.
#include "System/dispatch/source_type.h"
#include "System/dispatch/timers.h"
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ASKING_INTERVAL = 10 * NSEC_PER_MSEC };

struct process_source {
    struct dispatch_source_s source;
    struct isa_watch watch;
    bool has_descriptor;
    struct isa_timer timer;
};

static void stop(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    struct process_source *self = (struct process_source *)source;
    isa_timer_set(&self->timer, ISA_NEVER);
    isa_watch_end(&self->watch);
    if (self->has_descriptor) close(self->watch.descriptor);
    self->has_descriptor = false;
}

static void note_exit(struct isa_watch *watch) ISA_REQUIRES(isa_poller_lock) {
    dispatch_source_t source = &FND_CONTAINER(watch, struct process_source, watch)->source;
    stop(source);
    isa_source_note_event(source, DISPATCH_PROC_EXIT);
}

static bool has_ended(pid_t process) {
    siginfo_t child = {0};
    if (!waitid(P_PID, process, &child, WEXITED | WNOHANG | WNOWAIT)) return child.si_pid;
    return kill(process, 0) && errno == ESRCH;
}

static void ask(struct isa_timer *timer, isa_deadline now) ISA_REQUIRES(isa_poller_lock) {
    struct process_source *self = FND_CONTAINER(timer, struct process_source, timer);
    if (has_ended((pid_t)self->source.handle))
        note_exit(&self->watch);
    else
        isa_timer_set(timer, now + ASKING_INTERVAL);
}

// As on a Mac, a process that has gone already is reported at once.
static void start(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    struct process_source *self = (struct process_source *)source;
    self->watch =
        (struct isa_watch){(int)syscall(SYS_pidfd_open, (pid_t)source->handle, 0), .ready = note_exit};
    self->has_descriptor = self->watch.descriptor >= 0;
    self->timer = (struct isa_timer){.clock = ISA_MONOTONIC_CLOCK, .is_repeating = true, .fire = ask};
    if (self->has_descriptor)
        isa_watch_arm(&self->watch, POLLIN);
    else
        ask(&self->timer, isa_now());
}

const struct dispatch_source_type_s _dispatch_source_type_proc = {
    "process",
    sizeof(struct process_source),
    .least_handle = 1,
    .greatest_handle = INT_MAX,
    .known_mask = DISPATCH_PROC_EXIT,
    .needs_mask = true,
    .merge = isa_merge_bits,
    .start = start,
    .stop = stop,
};
