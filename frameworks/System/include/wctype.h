// The C library's header, with tests that return 0 or 1, as Darwin's do. <ctype.h> gives the reason and the
// method.
#pragma GCC system_header
#ifndef _ISA_WCTYPE_H_
#define _ISA_WCTYPE_H_

#define iswalnum __glibc_iswalnum
#define iswalpha __glibc_iswalpha
#define iswblank __glibc_iswblank
#define iswcntrl __glibc_iswcntrl
#define iswdigit __glibc_iswdigit
#define iswgraph __glibc_iswgraph
#define iswlower __glibc_iswlower
#define iswprint __glibc_iswprint
#define iswpunct __glibc_iswpunct
#define iswspace __glibc_iswspace
#define iswupper __glibc_iswupper
#define iswxdigit __glibc_iswxdigit
#define iswalnum_l __glibc_iswalnum_l
#define iswalpha_l __glibc_iswalpha_l
#define iswblank_l __glibc_iswblank_l
#define iswcntrl_l __glibc_iswcntrl_l
#define iswdigit_l __glibc_iswdigit_l
#define iswgraph_l __glibc_iswgraph_l
#define iswlower_l __glibc_iswlower_l
#define iswprint_l __glibc_iswprint_l
#define iswpunct_l __glibc_iswpunct_l
#define iswspace_l __glibc_iswspace_l
#define iswupper_l __glibc_iswupper_l
#define iswxdigit_l __glibc_iswxdigit_l

#include_next <wctype.h>

#undef iswalnum
#undef iswalpha
#undef iswblank
#undef iswcntrl
#undef iswdigit
#undef iswgraph
#undef iswlower
#undef iswprint
#undef iswpunct
#undef iswspace
#undef iswupper
#undef iswxdigit
#undef iswalnum_l
#undef iswalpha_l
#undef iswblank_l
#undef iswcntrl_l
#undef iswdigit_l
#undef iswgraph_l
#undef iswlower_l
#undef iswprint_l
#undef iswpunct_l
#undef iswspace_l
#undef iswupper_l
#undef iswxdigit_l

#define __ISA_WCTYPE_TEST(kind)                                                                              \
    extern int __REDIRECT_NTH(__isa_wide_is##kind, (wint_t), isw##kind);                                     \
    static __inline int __REDIRECT_NTH(isw##kind, (wint_t), __isa_isw##kind);                                \
    static __inline int __NTH(isw##kind(wint_t __c)) { return __isa_wide_is##kind(__c) != 0; }

#define __ISA_WCTYPE_TEST_L(kind)                                                                            \
    extern int __REDIRECT_NTH(__isa_wide_is##kind##_l, (wint_t, locale_t), isw##kind##_l);                   \
    static __inline int __REDIRECT_NTH(isw##kind##_l, (wint_t, locale_t), __isa_isw##kind##_l);              \
    static __inline int __NTH(isw##kind##_l(wint_t __c, locale_t __locale)) {                                \
        return __isa_wide_is##kind##_l(__c, __locale) != 0;                                                  \
    }

__BEGIN_DECLS
__ISA_WCTYPE_TEST(alnum)
__ISA_WCTYPE_TEST(alpha)
__ISA_WCTYPE_TEST(cntrl)
__ISA_WCTYPE_TEST(digit)
__ISA_WCTYPE_TEST(graph)
__ISA_WCTYPE_TEST(lower)
__ISA_WCTYPE_TEST(print)
__ISA_WCTYPE_TEST(punct)
__ISA_WCTYPE_TEST(space)
__ISA_WCTYPE_TEST(upper)
__ISA_WCTYPE_TEST(xdigit)
#ifdef __USE_ISOC99
__ISA_WCTYPE_TEST(blank)
#endif

#ifdef __USE_XOPEN2K8
__ISA_WCTYPE_TEST_L(alnum)
__ISA_WCTYPE_TEST_L(alpha)
__ISA_WCTYPE_TEST_L(blank)
__ISA_WCTYPE_TEST_L(cntrl)
__ISA_WCTYPE_TEST_L(digit)
__ISA_WCTYPE_TEST_L(graph)
__ISA_WCTYPE_TEST_L(lower)
__ISA_WCTYPE_TEST_L(print)
__ISA_WCTYPE_TEST_L(punct)
__ISA_WCTYPE_TEST_L(space)
__ISA_WCTYPE_TEST_L(upper)
__ISA_WCTYPE_TEST_L(xdigit)
#endif
__END_DECLS

#endif
