// The formats of os_log: those of printf, with %@, %m, %.*P, and annotations such as %{public}s and %{bool}d.
#pragma once
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

// Strings, objects and buffers are private unless they are marked public. `error` is the number for %m. From
// a specifier that it does not know, it prints the rest of the format as it is. Call it in an autorelease
// pool.
void isa_log_format(FILE *stream, const char *format, va_list arguments, int error, bool shows_private);
