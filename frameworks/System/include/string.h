// The C library's header, with Darwin's additions.
#pragma GCC system_header
#include_next <string.h>

#if !__GLIBC_PREREQ(2, 38) && !defined(_ISA_STRLCPY_)
#define _ISA_STRLCPY_
__BEGIN_DECLS
__ISA_REPLACEABLE size_t strlcpy(char *destination, const char *source, size_t size);
__ISA_REPLACEABLE size_t strlcat(char *destination, const char *source, size_t size);
__END_DECLS
#endif

#if __ISA_MAC_CODE && !defined(_ISA_STRING_H_)
#define _ISA_STRING_H_
__BEGIN_DECLS
// These fill `size` bytes with copies of a pattern of 4, 8 or 16 bytes. The last copy may be cut short.
void memset_pattern4(void *bytes, const void *pattern, size_t size) __ISA_SYMBOL(memset_pattern4);
void memset_pattern8(void *bytes, const void *pattern, size_t size) __ISA_SYMBOL(memset_pattern8);
void memset_pattern16(void *bytes, const void *pattern, size_t size) __ISA_SYMBOL(memset_pattern16);
// A memset that the compiler never removes. It sets at most `capacity` bytes, and returns 0 or an error
// number.
int memset_s(void *bytes, size_t capacity, int value, size_t count) __ISA_SYMBOL(memset_s);
// Returns 0 if the bytes are equal. Its time does not depend on their values.
int timingsafe_bcmp(const void *first, const void *second, size_t size) __ISA_SYMBOL(timingsafe_bcmp);
// Works like strstr, but looks at no more than `size` characters of the text.
char *strnstr(const char *text, const char *wanted, size_t size) __ISA_SYMBOL(strnstr);
// These return the position of the highest bit that is set, counted from 1, or 0 if none is.
int fls(int value) __ISA_SYMBOL(fls);
int flsl(long value) __ISA_SYMBOL(flsl);
int flsll(long long value) __ISA_SYMBOL(flsll);
#ifndef __USE_GNU
char *strcasestr(const char *text, const char *wanted);
void *memmem(const void *bytes, size_t size, const void *wanted, size_t wanted_size);
#endif
__END_DECLS
#endif
