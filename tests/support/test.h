// Checks for test programs in C, C++ and their Objective-C forms. A failed check prints where it
// stands and what it saw, then exits with status 1. Each argument is evaluated once.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <objc/message.h>
#include <objc/runtime.h>
#ifdef __OBJC__
#include <objc/NSObject.h>
#endif

// Variadic, because the preprocessor splits at a comma inside brackets or a block.
#define CHECK(...) test_check(!!(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

// For integers and pointers of any kind, objects under ARC included.
#define CHECK_EQUAL(actual, expected)                                                                        \
    test_check_equal((uintptr_t)(actual), (uintptr_t)(expected), #actual, #expected, __FILE__, __LINE__)

// For C strings; either may be NULL.
#define CHECK_STRING(actual, expected) test_check_string((actual), (expected), #actual, __FILE__, __LINE__)

// Runs no exit handlers, since other threads may still be at work.
__attribute__((noreturn)) static inline void test_fail(void) {
    fflush(NULL);
    _Exit(1);
}

static inline void test_check(bool holds, const char *condition, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: check failed: %s\n", file, line, condition);
    test_fail();
}

static inline void test_check_equal(uintptr_t actual, uintptr_t expected, const char *actual_source,
                                    const char *expected_source, const char *file, int line) {
    if (actual == expected) return;
    fprintf(stderr, "%s:%d: %s is %ld (%#lx), but %s is %ld (%#lx)\n", file, line, actual_source,
            (long)actual, actual, expected_source, (long)expected, expected);
    test_fail();
}

static inline void test_print_string(const char *string) {
    if (string)
        fprintf(stderr, "\"%s\"", string);
    else
        fputs("NULL", stderr);
}

static inline void test_check_string(const char *actual, const char *expected, const char *source,
                                     const char *file, int line) {
    if (actual && expected ? strcmp(actual, expected) == 0 : actual == expected) return;
    fprintf(stderr, "%s:%d: %s is ", file, line, source);
    test_print_string(actual);
    fputs(", expected ", stderr);
    test_print_string(expected);
    fputs("\n", stderr);
    test_fail();
}

// Standard output and error share a file, so lines must reach it in the order of printing, and
// before an abort. The priority puts this ahead of the test's own constructors.
__attribute__((constructor(101))) static void test_unbuffer_output(void) { setvbuf(stdout, NULL, _IOLBF, 0); }
