// The C library's header, with Darwin's additions.
#pragma GCC system_header
#include_next <stdlib.h>

// On a Mac this header brings uint8_t and its family. glibc's brings only the signed ones.
#ifdef __USE_MISC
#include <bits/stdint-uintn.h>
#endif

#ifndef _ISA_STDLIB_H_
#define _ISA_STDLIB_H_
__BEGIN_DECLS
// Works like realloc, but frees the memory if it fails.
__ISA_REPLACEABLE void *reallocf(void *memory, size_t size);

#ifdef __BLOCKS__
int atexit_b(void (^block)(void));
void qsort_b(void *base, size_t count, size_t size,
             __attribute__((noescape)) int (^compare)(const void *, const void *));
void *bsearch_b(const void *key, const void *base, size_t count, size_t size,
                __attribute__((noescape)) int (^compare)(const void *key, const void *element));
#endif
__END_DECLS
#endif

#if __ISA_MAC_CODE && !defined(_ISA_STDLIB_MAC_H_)
#define _ISA_STDLIB_MAC_H_
#include <stdint.h>
__BEGIN_DECLS
// On a Mac these come with this header, and so with Foundation. <netinet/in.h> may have made them macros.
__attribute__((__const__)) uint32_t(htonl)(uint32_t value) __THROW, (ntohl)(uint32_t value)__THROW;
__attribute__((__const__)) uint16_t(htons)(uint16_t value) __THROW, (ntohs)(uint16_t value)__THROW;

// The last component of the path by which the program was started. setprogname keeps its argument.
const char *getprogname(void) __ISA_SYMBOL(getprogname);
void setprogname(const char *path) __ISA_SYMBOL(setprogname);

// arc4random takes every value from the kernel, so it has no state to stir or to add to.
static __inline void arc4random_stir(void) {}
static __inline void arc4random_addrandom(unsigned char *bytes, int size) {}

// Darwin's qsort_r takes the context before the function. glibc's takes it after.
void qsort_r(void *base, size_t count, size_t size, void *context,
             int (*compare)(void *context, const void *, const void *)) __ISA_OVERLOAD(qsort_r);
__END_DECLS
#endif
