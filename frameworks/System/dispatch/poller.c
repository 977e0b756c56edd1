#include "System/dispatch/poller.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/fork.h"
#include "System/dispatch/threads.h"
#include "System/dispatch/timers.h"
#include "System/lock/condition.h"
#include "support/array.h"
#include <errno.h>
#include <fcntl.h>
#include <sys/epoll.h>
#include <sys/param.h>
#include <sys/timerfd.h>
#include <unistd.h>

_Static_assert(POLLIN == EPOLLIN && POLLOUT == EPOLLOUT && POLLERR == EPOLLERR && POLLHUP == EPOLLHUP,
               "poll and epoll use the same bits");

struct isa_lock isa_poller_lock;

// The watches of one descriptor number.
struct slot {
    struct isa_watch *first;
    uint32_t serial;  // It changes whenever the number is added to epoll.
};

static struct slot *slots ISA_GUARDED_BY(isa_poller_lock);
static size_t slot_count ISA_GUARDED_BY(isa_poller_lock);
static size_t watch_count ISA_GUARDED_BY(isa_poller_lock);  // How many are listed in slots.

static bool has_thread ISA_GUARDED_BY(isa_poller_lock);
static isa_deadline wake_time ISA_GUARDED_BY(isa_poller_lock);  // It is 0 while the thread is awake.
static struct isa_condition woken;

// These are opened for the first watch, and stay open. The alarm is a timerfd, which is more exact than the
// time-out of epoll_wait, and which another thread can move without waking the poller.
static int epoll_file ISA_GUARDED_BY(isa_poller_lock) = -1;
static int alarm_file ISA_GUARDED_BY(isa_poller_lock) = -1;
static isa_deadline alarm_time ISA_GUARDED_BY(isa_poller_lock);

enum { REPORTS_AT_ONCE = 64 };
static const uint64_t alarm_report = UINT64_MAX;

void isa_poller_take_lock(void) {
    isa_fork_refuse_in_child();
    isa_lock(&isa_poller_lock);
}

// Watches.

static unsigned ready_among(unsigned wanted, unsigned reported) {
    return reported & (POLLERR | POLLHUP) ? wanted : wanted & reported;
}

static unsigned wanted_of(int descriptor) ISA_REQUIRES(isa_poller_lock) {
    unsigned wanted = 0;
    for (struct isa_watch *watch = slots[descriptor].first; watch; watch = watch->next)
        wanted |= watch->wanted;
    return wanted;
}

// Returns 0 or an errno.
static int tell_epoll(int operation, int descriptor, unsigned events) ISA_REQUIRES(isa_poller_lock) {
    struct epoll_event event = {events | EPOLLONESHOT,
                                {.u64 = (uint64_t)slots[descriptor].serial << 32 | descriptor}};
    return epoll_ctl(epoll_file, operation, descriptor, &event) ? errno : 0;
}

static void empty_slot(struct slot *slot, int state) ISA_REQUIRES(isa_poller_lock) {
    for (; slot->first; slot->first = slot->first->next, watch_count--) {
        slot->first->state = state;
        slot->first->wanted = 0;
    }
}

// Has epoll wait for what the descriptor's watches want, and for `more`. epoll identifies an entry by both
// its number and its open file, so this fails if the number has been closed since. The watches are then lost.
static void renew(int descriptor, unsigned more) ISA_REQUIRES(isa_poller_lock) {
    if (!tell_epoll(EPOLL_CTL_MOD, descriptor, wanted_of(descriptor) | more)) return;
    empty_slot(&slots[descriptor], ISA_WATCH_LOST);
    if (!watch_count) isa_poller_wake_by(isa_now() + ISA_IDLE_LIFETIME);
}

static void open_epoll(void) ISA_REQUIRES(isa_poller_lock) {
    epoll_file = epoll_create1(EPOLL_CLOEXEC);
    alarm_file = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC);
    alarm_time = ISA_NEVER;
    if (epoll_ctl(epoll_file, EPOLL_CTL_ADD, alarm_file,
                  &(struct epoll_event){EPOLLIN, {.u64 = alarm_report}}))
        isa_dispatch_exhausted("file descriptors");
    isa_condition_signal(&woken);
}

static void add_slots_through(int descriptor) ISA_REQUIRES(isa_poller_lock) {
    size_t old_count = slot_count;
    if (!FND_ARRAY_RESERVE(slots, slot_count, (size_t)descriptor + 1)) isa_dispatch_exhausted("memory");
    memset(slots + old_count, 0, (slot_count - old_count) * sizeof *slots);
}

// Returns 0 or an errno. epoll may still have an entry from lost watches, if their file has got its number
// back.
static int add_to_epoll(int descriptor, unsigned events) ISA_REQUIRES(isa_poller_lock) {
    slots[descriptor].serial++;
    int error = tell_epoll(EPOLL_CTL_ADD, descriptor, events);
    if (error == ENOMEM || error == ENOSPC) isa_dispatch_exhausted("epoll watches");
    return error == EEXIST ? tell_epoll(EPOLL_CTL_MOD, descriptor, events) : error;
}

static bool is_open(int descriptor) { return fcntl(descriptor, F_GETFD) >= 0; }

// Returns the watch's new state.
static int list(struct isa_watch *watch) ISA_REQUIRES(isa_poller_lock) {
    int descriptor = watch->descriptor;
    if (!is_open(descriptor)) return ISA_WATCH_LOST;
    if (epoll_file < 0) open_epoll();
    add_slots_through(descriptor);
    struct slot *slot = &slots[descriptor];
    if (slot->first) renew(descriptor, watch->wanted);
    int error = slot->first ? 0 : add_to_epoll(descriptor, watch->wanted);
    if (error) return error == EPERM ? ISA_WATCH_ALWAYS_READY : ISA_WATCH_LOST;
    watch->next = slot->first;
    slot->first = watch;
    watch_count++;
    isa_poller_wake_by(ISA_NEVER);
    return ISA_WATCH_LISTED;
}

static void report(struct isa_watch *watch) {
    watch->wanted = 0;
    watch->ready(watch);
}

// Disarming needs no system call, since epoll reports at most once more.
void isa_watch_arm(struct isa_watch *watch, unsigned events) {
    watch->wanted = events;
    if (!events) return;
    if (watch->state == ISA_WATCH_LISTED)
        renew(watch->descriptor, 0);
    else if (watch->state == ISA_WATCH_UNLISTED)
        watch->state = list(watch);
    if (watch->state == ISA_WATCH_ALWAYS_READY) report(watch);
}

unsigned isa_watch_check(const struct isa_watch *watch, unsigned events) {
    struct pollfd request = {watch->descriptor, (short)events, 0};
    if (!events || watch->state == ISA_WATCH_LOST || TEMP_FAILURE_RETRY(poll(&request, 1, 0)) <= 0) return 0;
    return ready_among(events, request.revents);
}

void isa_watch_end(struct isa_watch *watch) {
    bool is_listed = watch->state == ISA_WATCH_LISTED;
    watch->state = ISA_WATCH_LOST;
    if (!is_listed) return;
    struct isa_watch **link = &slots[watch->descriptor].first;
    while (*link != watch) link = &(*link)->next;
    *link = watch->next;
    if (!slots[watch->descriptor].first) tell_epoll(EPOLL_CTL_DEL, watch->descriptor, 0);
    if (!--watch_count) isa_poller_wake_by(isa_now() + ISA_IDLE_LIFETIME);
}

static void pass_on(struct epoll_event event) ISA_REQUIRES(isa_poller_lock) {
    int descriptor = (int)(uint32_t)event.data.u64;
    if (slots[descriptor].serial != event.data.u64 >> 32) return;
    for (struct isa_watch *watch = slots[descriptor].first, *next; watch; watch = next) {
        next = watch->next;
        if (ready_among(watch->wanted, event.events)) report(watch);
    }
    if (wanted_of(descriptor)) renew(descriptor, 0);
}

// The thread.

// A time of zero turns a timerfd off.
static void set_alarm(isa_deadline deadline) ISA_REQUIRES(isa_poller_lock) {
    if (deadline == alarm_time) return;
    alarm_time = deadline;
    isa_deadline time = deadline == ISA_NEVER ? 0 : MAX(deadline, 1);
    struct itimerspec setting = {.it_value = {time / NSEC_PER_SEC, time % NSEC_PER_SEC}};
    timerfd_settime(alarm_file, TFD_TIMER_ABSTIME, &setting, NULL);
}

static void wait_for_reports(void) ISA_REQUIRES(isa_poller_lock) {
    set_alarm(wake_time);
    int file = epoll_file;
    isa_unlock(&isa_poller_lock);
    struct epoll_event events[REPORTS_AT_ONCE];
    int count = TEMP_FAILURE_RETRY(epoll_wait(file, events, REPORTS_AT_ONCE, -1));
    if (count < 0)
        isa_dispatch_fatal("Do not close random Unix descriptors\n  hint: %d belonged to dispatch", file);
    isa_lock(&isa_poller_lock);
    wake_time = 0;
    for (int i = 0; i < count; i++) {
        if (events[i].data.u64 == alarm_report)
            alarm_time = -1;  // It stays ready until it is set again.
        else
            pass_on(events[i]);
    }
}

static void *run(void *unused) {
    pthread_setname_np(pthread_self(), "dispatch poller");
    isa_lock(&isa_poller_lock);
    do {
        wake_time = 0;
        wake_time = isa_timers_fire();
        if (wake_time == ISA_NEVER && !watch_count) wake_time = isa_now() + ISA_IDLE_LIFETIME;
        if (epoll_file < 0)
            isa_condition_wait(&woken, &isa_poller_lock, wake_time);
        else
            wait_for_reports();
    } while (watch_count || isa_timers_are_set());
    wake_time = 0;
    has_thread = false;
    isa_unlock(&isa_poller_lock);
    return NULL;
}

void isa_poller_wake_by(isa_deadline deadline) {
    if (!has_thread && !isa_threads_start_restartable(run)) isa_dispatch_exhausted("threads");
    has_thread = true;
    if (deadline >= wake_time) return;
    wake_time = deadline;
    if (epoll_file < 0)
        isa_condition_signal(&woken);
    else
        set_alarm(deadline);
}

// The child's copy of the epoll descriptor refers to the parent's set, which the child must not change.
void isa_poller_after_fork_in_child(void) ISA_UNCHECKED_LOCKING {
    for (size_t i = 0; watch_count && i < slot_count; i++) empty_slot(&slots[i], ISA_WATCH_UNLISTED);
    if (epoll_file >= 0) {
        close(epoll_file);
        close(alarm_file);
    }
    epoll_file = alarm_file = -1;
    wake_time = 0;
    has_thread = false;
    isa_timers_after_fork_in_child();
}
