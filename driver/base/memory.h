// Memory for a command that does one job and exits: nothing is freed, and nothing returns NULL.
#pragma once
#include <stddef.h>

// `size` zeroed bytes that last until the process ends.
void *memory_allocate(size_t size) __attribute__((returns_nonnull));
