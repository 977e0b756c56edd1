// The C library's header, with Darwin's additions.
#pragma GCC system_header
#include_next <time.h>

#if __ISA_MAC_CODE && !defined(_ISA_TIME_H_)
#define _ISA_TIME_H_
// Xcode's messages show these names for the types of fields, so programs cast to them.
typedef __time_t __darwin_time_t;
typedef __suseconds_t __darwin_suseconds_t;
typedef __off_t __darwin_off_t;
typedef __ssize_t __darwin_ssize_t;
typedef size_t __darwin_size_t;

// These clocks stop while the machine sleeps, and agree with mach_absolute_time.
#define CLOCK_UPTIME_RAW CLOCK_MONOTONIC
#define CLOCK_UPTIME_RAW_APPROX CLOCK_MONOTONIC_COARSE

__BEGIN_DECLS
// Returns the clock's time in nanoseconds. If there is no such clock, it sets errno and returns 0.
unsigned long clock_gettime_nsec_np(__clockid_t clock) __ISA_SYMBOL(clock_gettime_nsec_np);
// Unlike glibc's, it converts a time with "%z" to local time.
#define strptime isa_strptime
char *strptime(const char *text, const char *format, struct tm *time);
__END_DECLS
#endif
