// Encodes any bytes as visible ASCII, and decodes them, as in BSD's vis(3).
#pragma once
#include <sys/types.h>

// The encoding. The default writes \^A, \M-a and so on.
#define VIS_OCTAL 0x0001      // \ddd
#define VIS_CSTYLE 0x0002     // \n, \t and so on, where C has such an escape
#define VIS_NOSLASH 0x0040    // No backslash comes before the default forms, and none is doubled.
#define VIS_HTTPSTYLE 0x0080  // %xx, as in a URL
#define VIS_HTTP1808 VIS_HTTPSTYLE

// Which characters are encoded, besides those that are neither visible nor white space.
#define VIS_SP 0x0004
#define VIS_TAB 0x0008
#define VIS_NL 0x0010
#define VIS_WHITE (VIS_SP | VIS_TAB | VIS_NL)
#define VIS_SAFE 0x0020  // Backspace, bell and return are not encoded.
#define VIS_GLOB 0x1000  // * ? [ #
#define VIS_DQ 0x8000    // "

__BEGIN_DECLS
// Encodes one character, and returns the end of the result. `next` is the character that will follow it.
char *vis(char *encoded, int character, int flags, int next) __ISA_SYMBOL(vis);

// These return the length of the result, which ends with a zero and needs at most 4 bytes for each byte of
// the text. A function that takes a capacity returns -1 and sets errno to ENOSPC if the result does not fit.
int strvis(char *encoded, const char *text, int flags) __ISA_SYMBOL(strvis);
int strnvis(char *encoded, size_t capacity, const char *text, int flags) __ISA_SYMBOL(strnvis);
int strvisx(char *encoded, const char *bytes, size_t size, int flags) __ISA_SYMBOL(strvisx);
int strnvisx(char *encoded, size_t capacity, const char *bytes, size_t size, int flags)
    __ISA_SYMBOL(strnvisx);

// These return the length of the result, or -1 with EINVAL for a bad escape. VIS_HTTPSTYLE is the only flag.
int strunvis(char *text, const char *encoded) __ISA_SYMBOL(strunvis);
int strunvisx(char *text, const char *encoded, int flags) __ISA_SYMBOL(strunvisx);
int strnunvis(char *text, size_t capacity, const char *encoded) __ISA_SYMBOL(strnunvis);
__END_DECLS
