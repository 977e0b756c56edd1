// Reading the kernel's files in /proc and /sys, whose sizes are not known in advance.
#pragma once
#include <stddef.h>

// Returns the contents with a zero after them, which the caller frees, or NULL. `size` may be NULL.
char *isa_read_file(const char *path, size_t *size);
