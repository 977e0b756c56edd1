#include <TargetConditionals.h>
#include <errno.h>
#include <mach/mach_time.h>
#include <time.h>

static const uint64_t SECOND = 1000000000;

static uint64_t now(clockid_t clock) {
    struct timespec time;
    if (clock_gettime(clock, &time)) return 0;
    return time.tv_sec * SECOND + time.tv_nsec;
}

uint64_t clock_gettime_nsec_np(clockid_t clock) { return now(clock); }

kern_return_t mach_timebase_info(mach_timebase_info_t info) {
    if (!info) return KERN_INVALID_ARGUMENT;
    info->numer = info->denom = 1;
    return KERN_SUCCESS;
}

uint64_t mach_absolute_time(void) { return now(CLOCK_MONOTONIC); }

uint64_t mach_approximate_time(void) { return now(CLOCK_MONOTONIC_COARSE); }

uint64_t mach_continuous_time(void) { return now(CLOCK_BOOTTIME); }

kern_return_t mach_wait_until(uint64_t deadline) {
    struct timespec time = {(time_t)(deadline / SECOND), (long)(deadline % SECOND)};
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL) == EINTR) continue;
    return KERN_SUCCESS;
}
