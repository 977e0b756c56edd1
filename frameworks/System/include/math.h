// The C library's header, with Darwin's isinf, which returns 1 for either infinity. glibc's returns -1 for
// the negative one, which is neither YES nor NO. In C++ it returns a bool.
#pragma GCC system_header
#include_next <math.h>

#if defined(isinf) && !defined(__cplusplus) && !defined(_ISA_MATH_H_)
#define _ISA_MATH_H_
#undef isinf
#define isinf(value) __builtin_isinf(value)
#endif

// Darwin always has this. glibc defines it only for X/Open programs.
#ifndef MAXFLOAT
#define MAXFLOAT __FLT_MAX__
#endif

#if __ISA_MAC_CODE && !defined(HUGE)
#define HUGE MAXFLOAT
#endif
