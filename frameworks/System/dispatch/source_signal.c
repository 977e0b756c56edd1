// Signal sources. A Mac counts a signal whatever the program does with it, but Linux discards one that is
// ignored. So while a signal has a source, its real handler is `catch_signal`, on whichever thread the kernel
// chooses. That counts the signal, wakes the poller, and then does what the program asked for.
//
// Programs often set SIG_IGN after they have resumed the source, which would remove the handler. So
// <dispatch/source.h> renames their calls of `signal` and `sigaction` to the two functions at the end of this
// file. A handler may call those, so they take no lock.
#include "System/dispatch/current.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/source_type.h"
#include <errno.h>
#include <sys/eventfd.h>
#include <sys/queue.h>
#include <sys/signalfd.h>
#include <unistd.h>

// The C library's own functions, whose usual names the header has taken.
int real_sigaction(int number, const struct sigaction *action, struct sigaction *old) __asm__("sigaction");
sighandler_t real_signal(int number, sighandler_t handler) __asm__("signal");

DISPATCH_EXPORT int _dispatch_sigaction(int number, const struct sigaction *action, struct sigaction *old);
DISPATCH_EXPORT sighandler_t _dispatch_signal(int number, sighandler_t handler);

struct signal_source {
    struct dispatch_source_s source;
    LIST_ENTRY(signal_source) link;
    bool is_listed;
};

static struct watched_signal {
    LIST_HEAD(, signal_source) sources ISA_GUARDED_BY(isa_poller_lock);
    atomic_bool is_watched;
    atomic_uint count;  // How often it has come since the poller last looked.
    // What the program asked for. The kernel keeps the rest of its action.
    _Atomic(sighandler_t) handler;
    atomic_int flags;
} signals[NSIG];

static size_t source_count ISA_GUARDED_BY(isa_poller_lock);

// These are never closed, because a handler may be about to write.
static atomic_int wake_file = -1;
static struct isa_watch wake_watch;

// A signal that the program blocks reaches no handler, so it is read from a signalfd.
static int blocked_file ISA_GUARDED_BY(isa_poller_lock) = -1;
static sigset_t blocked_signals;
static struct isa_watch blocked_watch;

// Handling a signal.

static bool is_ignored_by_default(int number) {
    return number == SIGCHLD || number == SIGCONT || number == SIGURG || number == SIGWINCH;
}

// This returns only after a signal that stops the process.
static void take_default_action(int number) {
    struct sigaction ours;
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    real_sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
    real_sigaction(number, &ours, NULL);
}

static void catch_signal(int number, siginfo_t *information, void *context) {
    int saved_errno = errno;
    struct watched_signal *watched = &signals[number];
    watched->count++;
    eventfd_write(wake_file, 1);
    struct sigaction action = {.sa_handler = watched->handler, .sa_flags = watched->flags};
    if (action.sa_handler == SIG_DFL && !is_ignored_by_default(number)) take_default_action(number);
    errno = saved_errno;
    if (action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN) return;
    if (action.sa_flags & SA_RESETHAND) watched->handler = SIG_DFL;
    if (action.sa_flags & SA_SIGINFO)
        action.sa_sigaction(number, information, context);
    else
        action.sa_handler(number);
}

// Installs catch_signal in the place of the program's action.
static int stand_in_for(int number, struct sigaction action) {
    signals[number].flags = action.sa_flags;
    signals[number].handler = action.sa_handler;
    if (action.sa_handler == SIG_IGN || action.sa_handler == SIG_DFL) action.sa_flags |= SA_RESTART;
    if (action.sa_handler == SIG_IGN && number == SIGCHLD) action.sa_flags |= SA_NOCLDWAIT;
    action.sa_flags = (int)((action.sa_flags | SA_SIGINFO) & ~SA_RESETHAND);
    action.sa_sigaction = catch_signal;
    return real_sigaction(number, &action, NULL);
}

static struct sigaction action_of_program(int number) {
    struct sigaction action = {0};
    real_sigaction(number, NULL, &action);
    if (action.sa_sigaction == catch_signal) {
        action.sa_handler = signals[number].handler;
        action.sa_flags = signals[number].flags;
    }
    return action;
}

// The sources.

static void pass_on(struct watched_signal *watched) ISA_REQUIRES(isa_poller_lock) {
    unsigned count = atomic_exchange(&watched->count, 0);
    for (struct signal_source *each = LIST_FIRST(&watched->sources); count && each;
         each = LIST_NEXT(each, link))
        isa_source_note_event(&each->source, count);
}

static void read_caught(struct isa_watch *watch) ISA_REQUIRES(isa_poller_lock) {
    eventfd_read(wake_file, &(eventfd_t){0});
    for (int number = 1; number < NSIG; number++) pass_on(&signals[number]);
    isa_watch_arm(watch, POLLIN);
}

static void read_blocked(struct isa_watch *watch) ISA_REQUIRES(isa_poller_lock) {
    struct signalfd_siginfo information;
    if (read(blocked_file, &information, sizeof information) > 0) {
        signals[information.ssi_signo].count++;
        pass_on(&signals[information.ssi_signo]);
    }
    isa_watch_arm(watch, POLLIN);
}

// The mask of a worker says nothing about the program, since workers block every signal.
static bool is_blocked_by_program(int number) {
    sigset_t mask;
    pthread_sigmask(SIG_BLOCK, NULL, &mask);
    return sigismember(&mask, number) && (isa_is_main_thread() || !isa_frames_current());
}

static void set_read_when_blocked(int number, bool is_read) ISA_REQUIRES(isa_poller_lock) {
    if (is_read == sigismember(&blocked_signals, number)) return;
    (is_read ? sigaddset : sigdelset)(&blocked_signals, number);
    blocked_file = signalfd(blocked_file, &blocked_signals, SFD_CLOEXEC | SFD_NONBLOCK);
    if (blocked_file < 0) isa_dispatch_exhausted("file descriptors");
    isa_watch_end(&blocked_watch);
    blocked_watch = (struct isa_watch){blocked_file, .ready = read_blocked};
    if (!sigisemptyset(&blocked_signals)) isa_watch_arm(&blocked_watch, POLLIN);
}

static void start(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    struct signal_source *self = (struct signal_source *)source;
    int number = (int)source->handle;
    struct watched_signal *watched = &signals[number];
    if (wake_file < 0) wake_file = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (wake_file < 0) isa_dispatch_exhausted("file descriptors");
    if (!source_count++) {
        wake_watch = (struct isa_watch){wake_file, .ready = read_caught};
        isa_watch_arm(&wake_watch, POLLIN);
    }
    pass_on(watched);  // What came earlier is not for this source.
    LIST_INSERT_HEAD(&watched->sources, self, link);
    self->is_listed = true;
    watched->is_watched = true;
    stand_in_for(number, action_of_program(number));
    if (is_blocked_by_program(number)) set_read_when_blocked(number, true);
}

static void stop(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    struct signal_source *self = (struct signal_source *)source;
    int number = (int)source->handle;
    if (!self->is_listed) return;
    self->is_listed = false;
    LIST_REMOVE(self, link);
    if (!--source_count) isa_watch_end(&wake_watch);
    if (!LIST_EMPTY(&signals[number].sources)) return;
    set_read_when_blocked(number, false);
    signals[number].is_watched = false;
    struct sigaction action = action_of_program(number);
    real_sigaction(number, &action, NULL);
}

const struct dispatch_source_type_s _dispatch_source_type_signal = {
    "signal",
    sizeof(struct signal_source),
    .least_handle = 1,
    .greatest_handle = NSIG - 1,
    .merge = isa_merge_by_adding,
    .start = start,
    .stop = stop,
};

// What the program calls.

static bool is_watched(int number) { return number > 0 && number < NSIG && signals[number].is_watched; }

int _dispatch_sigaction(int number, const struct sigaction *action, struct sigaction *old) {
    if (!is_watched(number)) return real_sigaction(number, action, old);
    struct sigaction previous = action_of_program(number);
    if (action && stand_in_for(number, *action)) return -1;
    if (old) *old = previous;
    return 0;
}

sighandler_t _dispatch_signal(int number, sighandler_t handler) {
    if (!is_watched(number)) return real_signal(number, handler);
    struct sigaction old, action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    return _dispatch_sigaction(number, &action, &old) ? SIG_ERR : old.sa_handler;
}
