// The C library's header, with Darwin's results. On Darwin, isdigit and the other tests return 0 or 1, and
// take any int. glibc's return a bit such as 2048, which is NO once it is stored in a BOOL, and they read
// outside their table for a character above 255, such as a unichar may hold.
//
// So glibc's functions are declared under other names, and ours take the standard names. Ours are real
// functions, because C++ and function pointers do not see macros.
#pragma GCC system_header
#ifndef _ISA_CTYPE_H_
#define _ISA_CTYPE_H_

#define isalnum __glibc_isalnum
#define isalpha __glibc_isalpha
#define isblank __glibc_isblank
#define iscntrl __glibc_iscntrl
#define isdigit __glibc_isdigit
#define isgraph __glibc_isgraph
#define islower __glibc_islower
#define isprint __glibc_isprint
#define ispunct __glibc_ispunct
#define isspace __glibc_isspace
#define isupper __glibc_isupper
#define isxdigit __glibc_isxdigit
#define isalnum_l __glibc_isalnum_l
#define isalpha_l __glibc_isalpha_l
#define isblank_l __glibc_isblank_l
#define iscntrl_l __glibc_iscntrl_l
#define isdigit_l __glibc_isdigit_l
#define isgraph_l __glibc_isgraph_l
#define islower_l __glibc_islower_l
#define isprint_l __glibc_isprint_l
#define ispunct_l __glibc_ispunct_l
#define isspace_l __glibc_isspace_l
#define isupper_l __glibc_isupper_l
#define isxdigit_l __glibc_isxdigit_l

#include_next <ctype.h>

#undef isalnum
#undef isalpha
#undef isblank
#undef iscntrl
#undef isdigit
#undef isgraph
#undef islower
#undef isprint
#undef ispunct
#undef isspace
#undef isupper
#undef isxdigit
#undef isalnum_l
#undef isalpha_l
#undef isblank_l
#undef iscntrl_l
#undef isdigit_l
#undef isgraph_l
#undef islower_l
#undef isprint_l
#undef ispunct_l
#undef isspace_l
#undef isupper_l
#undef isxdigit_l

// glibc's table covers signed and unsigned chars. A larger value is a wide character, as on a Mac. Each
// function of ours has a name of its own for the assembler, so that it does not hide glibc's.
#define __ISA_CTYPE_TEST(kind)                                                                               \
    extern int __REDIRECT_NTH(__isa_wide_is##kind, (unsigned), isw##kind);                                   \
    static __inline int __REDIRECT_NTH(is##kind, (int), __isa_is##kind);                                     \
    static __inline int __NTH(is##kind(int __c)) {                                                           \
        if (__c > 255) return __isa_wide_is##kind(__c) != 0;                                                 \
        return __c >= -128 && ((*__ctype_b_loc())[__c] & _IS##kind);                                         \
    }

#define __ISA_CTYPE_TEST_L(kind)                                                                             \
    extern int __REDIRECT_NTH(__isa_wide_is##kind##_l, (unsigned, locale_t), isw##kind##_l);                 \
    static __inline int __REDIRECT_NTH(is##kind##_l, (int, locale_t), __isa_is##kind##_l);                   \
    static __inline int __NTH(is##kind##_l(int __c, locale_t __locale)) {                                    \
        if (__c > 255) return __isa_wide_is##kind##_l(__c, __locale) != 0;                                   \
        return __c >= -128 && (__locale->__ctype_b[__c] & _IS##kind);                                        \
    }

__BEGIN_DECLS
__ISA_CTYPE_TEST(alnum)
__ISA_CTYPE_TEST(alpha)
__ISA_CTYPE_TEST(cntrl)
__ISA_CTYPE_TEST(digit)
__ISA_CTYPE_TEST(graph)
__ISA_CTYPE_TEST(lower)
__ISA_CTYPE_TEST(print)
__ISA_CTYPE_TEST(punct)
__ISA_CTYPE_TEST(space)
__ISA_CTYPE_TEST(upper)
__ISA_CTYPE_TEST(xdigit)
#ifdef __USE_ISOC99
__ISA_CTYPE_TEST(blank)
#endif

#ifdef __USE_XOPEN2K8
__ISA_CTYPE_TEST_L(alnum)
__ISA_CTYPE_TEST_L(alpha)
__ISA_CTYPE_TEST_L(blank)
__ISA_CTYPE_TEST_L(cntrl)
__ISA_CTYPE_TEST_L(digit)
__ISA_CTYPE_TEST_L(graph)
__ISA_CTYPE_TEST_L(lower)
__ISA_CTYPE_TEST_L(print)
__ISA_CTYPE_TEST_L(punct)
__ISA_CTYPE_TEST_L(space)
__ISA_CTYPE_TEST_L(upper)
__ISA_CTYPE_TEST_L(xdigit)
#endif
__END_DECLS

#endif

#if __ISA_MAC_CODE && !defined(_ISA_CTYPE_MAC_H_)
#define _ISA_CTYPE_MAC_H_
__BEGIN_DECLS
int isnumber(int character) __ISA_SYMBOL(isnumber);
int ishexnumber(int character) __ISA_SYMBOL(ishexnumber);
// Returns the value of a hexadecimal digit, or 0 for any other character.
int digittoint(int character) __ISA_SYMBOL(digittoint);
__END_DECLS
#endif
