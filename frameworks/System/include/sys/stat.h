// The C library's header, with Darwin's names for a file's times. Linux's structure has nothing for
// st_birthtimespec, st_flags or st_gen.
#pragma GCC system_header
#include_next <sys/stat.h>

#if defined(__USE_MISC) && !defined(st_mtimespec)
#define st_atimespec st_atim
#define st_mtimespec st_mtim
#define st_ctimespec st_ctim
#endif
