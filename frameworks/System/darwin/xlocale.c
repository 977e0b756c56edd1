// The functions that take a locale, with NULL for the C locale.
#include <TargetConditionals.h>

#include "System/lock/lock.h"
#include <limits.h>
#include <stdarg.h>
#include <xlocale.h>

// From here on, these names are glibc's.
#undef strftime_l
#undef strptime_l
#undef strtod_l
#undef strtof_l
#undef strtol_l
#undef strtoll_l
#undef strtoul_l
#undef strtoull_l

// glibc returns a static object for the C locale, so there is nothing to free.
static locale_t or_c(locale_t locale) { return locale ?: newlocale(LC_ALL_MASK, "C", NULL); }

size_t isa_strftime_l(char *text, size_t size, const char *format, const struct tm *time, locale_t locale) {
    return strftime_l(text, size, format, time, or_c(locale));
}

// For "%z", a Mac converts the result to local time, so that mktime gives the right moment. glibc only sets
// `tm_gmtoff`, which mktime ignores.
char *isa_strptime_l(const char *text, const char *format, struct tm *time, locale_t locale) {
    struct tm parsed = *time;
    parsed.tm_gmtoff = LONG_MIN;
    char *end = strptime_l(text, format, &parsed, or_c(locale));
    long offset = parsed.tm_gmtoff;
    if (offset == LONG_MIN) parsed.tm_gmtoff = time->tm_gmtoff;
    *time = parsed;
    if (!end || offset == LONG_MIN) return end;
    ISA_DELAY_FORK;
    localtime_r(&(time_t){timegm(&parsed) - offset}, time);
    return end;
}

// strptime_l does not accept LC_GLOBAL_LOCALE, so it is given a copy.
char *isa_strptime(const char *text, const char *format, struct tm *time) {
    locale_t current = duplocale(uselocale(NULL));
    if (!current) return NULL;
    char *end = isa_strptime_l(text, format, time, current);
    freelocale(current);
    return end;
}

double isa_strtod_l(const char *text, char **end, locale_t locale) {
    return strtod_l(text, end, or_c(locale));
}

float isa_strtof_l(const char *text, char **end, locale_t locale) {
    return strtof_l(text, end, or_c(locale));
}

long isa_strtol_l(const char *text, char **end, int base, locale_t locale) {
    return strtol_l(text, end, base, or_c(locale));
}

long long isa_strtoll_l(const char *text, char **end, int base, locale_t locale) {
    return strtoll_l(text, end, base, or_c(locale));
}

unsigned long isa_strtoul_l(const char *text, char **end, int base, locale_t locale) {
    return strtoul_l(text, end, base, or_c(locale));
}

unsigned long long isa_strtoull_l(const char *text, char **end, int base, locale_t locale) {
    return strtoull_l(text, end, base, or_c(locale));
}

int snprintf_l(char *text, size_t size, locale_t locale, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    locale_t old = uselocale(or_c(locale));
    int length = vsnprintf(text, size, format, arguments);
    uselocale(old);
    va_end(arguments);
    return length;
}

int sscanf_l(const char *text, locale_t locale, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    locale_t old = uselocale(or_c(locale));
    int count = vsscanf(text, format, arguments);
    uselocale(old);
    va_end(arguments);
    return count;
}
