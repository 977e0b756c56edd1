// libisa-places finds source lines from inside a program. It is a library of its own, opened only for a
// report, so that a program with zombies does not start with libdw and all that libdw loads.
#pragma once

#include <stdint.h>

#define PLACES_LIBRARY "libisa-places.so.1"
#define PLACES_ENTRY "isa_describePlace"

// Returns "cat.m:31" or the next best, and stores the function's name or NULL. `image` is "" for the
// executable, and `address` is as the linker gave it.
typedef const char *places_describer(const char *image, uint64_t address, const char **function);
