// The C library's header, with what Darwin always declares and glibc does only under _GNU_SOURCE.
#pragma GCC system_header
#include_next <stdio.h>

#if __ISA_MAC_CODE && !defined(_ISA_STDIO_H_) && !defined(__USE_GNU) && !defined(asprintf)
#define _ISA_STDIO_H_
__BEGIN_DECLS
int asprintf(char **result, const char *format, ...) __attribute__((__format__(__printf__, 2, 3)));
int vasprintf(char **result, const char *format, __gnuc_va_list arguments)
    __attribute__((__format__(__printf__, 2, 0)));
__END_DECLS
#endif
