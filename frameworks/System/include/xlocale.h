// The functions that take a locale. Linux declares them in the same headers as those that do not, and most
// only under _GNU_SOURCE. On Darwin a NULL locale means the C locale, where glibc's functions would crash.
#pragma once
#include <locale.h>

#if __ISA_MAC_CODE && defined(__USE_XOPEN2K8)
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define LC_C_LOCALE ((locale_t)0)

#define strftime_l isa_strftime_l
#define strptime_l isa_strptime_l
#define strtod_l isa_strtod_l
#define strtof_l isa_strtof_l
#define strtol_l isa_strtol_l
#define strtoll_l isa_strtoll_l
#define strtoul_l isa_strtoul_l
#define strtoull_l isa_strtoull_l

__BEGIN_DECLS
size_t strftime_l(char *text, size_t size, const char *format, const struct tm *time, locale_t locale);
char *strptime_l(const char *text, const char *format, struct tm *time, locale_t locale);
double strtod_l(const char *text, char **end, locale_t locale);
float strtof_l(const char *text, char **end, locale_t locale);
long strtol_l(const char *text, char **end, int base, locale_t locale);
long long strtoll_l(const char *text, char **end, int base, locale_t locale);
unsigned long strtoul_l(const char *text, char **end, int base, locale_t locale);
unsigned long long strtoull_l(const char *text, char **end, int base, locale_t locale);
int snprintf_l(char *text, size_t size, locale_t locale, const char *format, ...) __ISA_SYMBOL(snprintf_l)
    __attribute__((__format__(__printf__, 4, 5)));
int sscanf_l(const char *text, locale_t locale, const char *format, ...) __ISA_SYMBOL(sscanf_l)
    __attribute__((__format__(__scanf__, 3, 4)));
__END_DECLS
#endif
