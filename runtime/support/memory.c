#include "support/memory.h"

#include "support/report.h"

#include <string.h>

void rt_memory_exhausted(size_t size) { rt_fatal("out of memory: the runtime needs %zu more bytes", size); }

static void *checked(void *memory, size_t size) {
    if (!memory) rt_memory_exhausted(size);
    return memory;
}

void *rt_memory_allocate(size_t size) { return checked(malloc(size), size); }

void *rt_memory_zeroed(size_t size) { return checked(calloc(1, size), size); }

void *rt_memory_resize(void *memory, size_t size) { return checked(realloc(memory, size), size); }

char *rt_memory_copy_text(const char *text, size_t length) {
    char *copy = rt_memory_allocate(length + 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *rt_memory_copy_string(const char *string) { return rt_memory_copy_text(string, strlen(string)); }
