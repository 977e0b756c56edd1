// The C library's header, with Darwin's names for limits.
#pragma GCC system_header
#include <features.h>

#include_next <limits.h>

// glibc defines these only under _GNU_SOURCE.
#if defined(__USE_MISC) && !defined(LONG_LONG_MAX)
#define LONG_LONG_MAX __LONG_LONG_MAX__
#define LONG_LONG_MIN (-__LONG_LONG_MAX__ - 1LL)
#define ULONG_LONG_MAX (__LONG_LONG_MAX__ * 2ULL + 1ULL)
#endif

#if __ISA_MAC_CODE && !defined(_ISA_LIMITS_H_)
#define _ISA_LIMITS_H_
#define SIZE_T_MAX ULONG_MAX
#define QUAD_MAX LLONG_MAX
#define QUAD_MIN LLONG_MIN
#define UQUAD_MAX ULLONG_MAX
#define OFF_MAX LLONG_MAX
#define OFF_MIN LLONG_MIN
#ifndef LONG_BIT
#define LONG_BIT 64
#define WORD_BIT 32
#endif
#ifndef IOV_MAX
#define IOV_MAX 1024
#endif
// A Mac's Foundation brings this from <sys/param.h>.
#ifndef MAXPATHLEN
#define MAXPATHLEN PATH_MAX
#endif
#endif
