// How a benchmark program says that its answer was wrong, or that the runtime lacks what it needs.
#pragma once
#include <stdio.h>
#include <unistd.h>

enum { EXIT_UNSUPPORTED = 77 };

__attribute__((noreturn, cold)) static inline void check_failed(const char *file, int line,
                                                                const char *text) {
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, text);
    _exit(1);
}

#define CHECK(condition) ((condition) ? (void)0 : check_failed(__FILE__, __LINE__, #condition))

// Hides a variable's value from the optimiser.
#define OPAQUE(variable) __asm__ volatile("" : "+r"(variable))
