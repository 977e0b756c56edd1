// The C library's header. A Mac always declares dladdr, but glibc does so only under _GNU_SOURCE.
#pragma GCC system_header
#include_next <dlfcn.h>

#if !defined(_ISA_DLFCN_H_) && !defined(__USE_GNU)
#define _ISA_DLFCN_H_
__BEGIN_DECLS

typedef struct {
    const char *dli_fname;  // The path of the image,
    void *dli_fbase;        // and the address at which it is loaded.
    const char *dli_sname;  // The exported symbol that contains the address, or NULL,
    void *dli_saddr;        // and where that symbol starts.
} Dl_info;

// Returns 0 if the address is in no image.
int dladdr(const void *address, Dl_info *info);

__END_DECLS
#endif

// Before 2.36, glibc defines these only under _GNU_SOURCE too.
#ifndef RTLD_DEFAULT
#define RTLD_DEFAULT ((void *)0)
#define RTLD_NEXT ((void *)-1l)
#endif
