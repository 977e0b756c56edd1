// A timer that was given a wall time follows the wall clock when that jumps, and other timers do not.
// modes: -O0
#include "test.h"
#include <dispatch/dispatch.h>
#include <stdatomic.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { HOUR = 3600 };
static atomic_int seconds_ahead;

// Foundation calls this instead of the C library's, so the test can set the clock without privileges.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t clock, struct timespec *time) {
    int result = (int)syscall(SYS_clock_gettime, clock, time);
    if (clock == CLOCK_REALTIME) time->tv_sec += seconds_ahead;
    return result;
}

static dispatch_semaphore_t fired;
static atomic_ulong hours_counted;

static void signal_fired(void *unused) { dispatch_semaphore_signal(fired); }

static void count_hours(void *timer) {
    hours_counted += dispatch_source_get_data(timer);
    dispatch_semaphore_signal(fired);
}

static dispatch_source_t hourly_timer(dispatch_time_t start, dispatch_queue_t queue) {
    dispatch_source_t timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, queue);
    dispatch_set_context(timer, timer);
    dispatch_source_set_event_handler_f(timer, count_hours);
    dispatch_source_set_timer(timer, start, HOUR * NSEC_PER_SEC, 0);
    dispatch_resume(timer);
    return timer;
}

int main(void) {
    fired = dispatch_semaphore_create(0);
    dispatch_queue_t queue = dispatch_get_global_queue(0, 0);
    dispatch_source_t monotonic = hourly_timer(dispatch_time(DISPATCH_TIME_NOW, HOUR * NSEC_PER_SEC), queue);
    dispatch_source_t wall = hourly_timer(dispatch_walltime(NULL, HOUR * NSEC_PER_SEC), queue);
    dispatch_after_f(dispatch_walltime(NULL, HOUR * NSEC_PER_SEC), queue, NULL, signal_fired);
    CHECK(dispatch_semaphore_wait(fired, DISPATCH_TIME_NOW) != 0);

    seconds_ahead = 3 * HOUR;
    for (int i = 0; i < 2; i++)
        CHECK_EQUAL(dispatch_semaphore_wait(fired, dispatch_time(DISPATCH_TIME_NOW, 60 * NSEC_PER_SEC)), 0);
    CHECK_EQUAL(hours_counted, 3);
    dispatch_release(monotonic);
    dispatch_release(wall);
}
