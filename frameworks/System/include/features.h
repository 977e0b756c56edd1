// The C library's header, which all its other headers include first. It decides which code gets Darwin's
// names.
#pragma GCC system_header
#ifndef _ISA_FEATURES_H_
#define _ISA_FEATURES_H_

// Portable C often defines its own getprogname or strnstr, and takes a name such as XATTR_NOFOLLOW as a sign
// of Darwin. So most additions to the C library's headers are only for Mac code: Objective-C, and C or C++
// that has included one of Apple's headers. Each header tests this again when it is included again.
#ifdef __clang__
#define __ISA_MAC_CODE (__OBJC__ || TARGET_OS_MAC)
#else
#define __ISA_MAC_CODE 0
#endif

// Gives a function a symbol with a prefix. A configure script looks for a function by linking its name, and
// must not find one that plain C has no declaration of.
#define __ISA_SYMBOL(name) __asm__("isa_" #name) __attribute__((__visibility__("default")))

// For a function that glibc has too, with other parameters. The arguments of a call choose between the two.
#define __ISA_OVERLOAD(name) __ISA_SYMBOL(name) __attribute__((__overloadable__))

// A program may define its own function of this name, even a static one. C allows that after such a
// declaration.
#ifdef __cplusplus
#define __ISA_REPLACEABLE
#else
#define __ISA_REPLACEABLE extern __inline __attribute__((__gnu_inline__))
#endif

// On a Mac, -std=c99 hides neither M_PI nor strdup. Only a feature macro does.
#if defined(__OBJC__) && !defined(_DEFAULT_SOURCE) && !defined(_POSIX_C_SOURCE) &&                           \
    !defined(_XOPEN_SOURCE) && !defined(_ANSI_SOURCE)
#define _DEFAULT_SOURCE 1
#endif

#endif

#include_next <features.h>
