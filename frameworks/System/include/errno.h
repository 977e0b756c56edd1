// The C library's header, with Darwin's additions.
#pragma GCC system_header
#include_next <errno.h>

#if __ISA_MAC_CODE && !defined(_ISA_ERRNO_H_)
#define _ISA_ERRNO_H_
typedef int errno_t;
// The file has no such extended attribute.
#ifndef ENOATTR
#define ENOATTR ENODATA
#endif
#endif
