// A program of cases, of which its argument names one to run.
#pragma once
#include "test.h"

#include <string.h>

static struct {
    const char *name;
    void (*run)(void);
} cases[32], *next_case = cases;

#define CASE(function)                                                                                       \
    __attribute__((noinline)) static void function(void);                                                    \
    __attribute__((constructor)) static void enlist_##function(void) {                                       \
        next_case->name = #function;                                                                         \
        next_case++->run = function;                                                                         \
    }                                                                                                        \
    static void function(void)

int main(int count, char **arguments) {
    size_t i = 0;
    while (cases[i].name && strcmp(cases[i].name, arguments[1])) i++;
    CHECK(cases[i].run);
    @autoreleasepool {
        cases[i].run();
    }
}
