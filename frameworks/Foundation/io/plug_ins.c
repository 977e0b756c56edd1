#include "io/plug_ins.h"
#include <dlfcn.h>

// As on a Mac, the code that is loaded later can use this code's symbols.
void *fnd_plug_in_open(const char *path, const char **cause) {
    void *handle = dlopen(path, cause ? RTLD_NOW | RTLD_GLOBAL : RTLD_LAZY | RTLD_NOLOAD);
    if (!handle && cause) *cause = dlerror();
    return handle;
}

void *fnd_plug_in_find(void *handle, const char *symbol) { return dlsym(handle, symbol); }
