// Which addresses can be read, by the kernel's list of the process's mappings.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct range {
    uintptr_t start, end;
};

// False if there is no /proc to ask.
bool mappings_read(void);

// The first stretch of `range` that lies in one readable mapping. It is empty if there is none.
struct range mappings_first_readable(struct range range);
