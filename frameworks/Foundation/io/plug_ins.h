// The dynamic linker, for bundles. These functions are NULL in a static program, which cannot load code:
// glibc warns at link time if such a program mentions dlopen.
#pragma once
#include <stdbool.h>

// Returns the handle of the shared object at the path, or of the program if the path is NULL. It is never
// unloaded. With no `cause`, this only finds code that is already loaded. Otherwise a failure sets `cause`.
__attribute__((weak)) void *fnd_plug_in_open(const char *path, const char **cause);

__attribute__((weak)) void *fnd_plug_in_find(void *handle, const char *symbol);
