// Memory for the runtime's own records. These never return NULL: running out is one fatal message.
// Instances are different, since a failed +alloc has a handler; see lifetime/allocate.c.
#pragma once

#include "support/compiler.h"

#include <stddef.h>
#include <stdlib.h>

#define RT_ALLOCATES __attribute__((returns_nonnull, warn_unused_result))

RT_ALLOCATES void *rt_memory_allocate(size_t size);
RT_ALLOCATES void *rt_memory_zeroed(size_t size);
RT_ALLOCATES void *rt_memory_resize(void *memory, size_t size);
RT_ALLOCATES char *rt_memory_copy_text(const char *text, size_t length);
RT_ALLOCATES char *rt_memory_copy_string(const char *string);

RT_COLD _Noreturn void rt_memory_exhausted(size_t size);

// `alignment` is a power of two.
RT_INLINE size_t rt_round_up(size_t size, size_t alignment) { return (size + alignment - 1) & -alignment; }
