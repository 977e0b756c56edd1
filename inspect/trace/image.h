// What is loaded at an address. Nothing here takes a lock, so it is safe inside dlopen and after fork.
#pragma once

#include "trace/event.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void trace_image_start(void);

// Code that is in no image, such as a block's trampoline, is the program's.
enum trace_author trace_image_author(const void *address);

// The file that `address` is in, or NULL. `linked` receives the address that it has there.
const char *trace_image_locate(const void *address, uint64_t *linked);

// Whether `size` bytes at `address` belong to an image, and so can be read.
bool trace_image_holds(const void *address, size_t size);
