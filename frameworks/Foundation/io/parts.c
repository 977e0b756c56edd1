// Programs ask for classes such as NSURLSession by name, to learn whether the system has them. The linker
// cannot see such a use, so Foundation loads the part that has the class. frameworks/README.md describes
// parts.
#include <dlfcn.h>
#include <limits.h>
#include <objc/runtime.h>
#include <stdio.h>
#include <string.h>

// The fields are arrays, since pointers would have to be relocated at every launch.
static const struct part_class {
    char name[40], library[32];
} classes[] = {
#include "classes_of_parts.inc"
    {"", ""},
};

static objc_hook_getClass next_hook;

// A part is beside Foundation's own library.
static void load(const char *library) {
    Dl_info foundation;
    if (!dladdr(classes, &foundation)) return;
    const char *slash = strrchr(foundation.dli_fname, '/');
    int folder_length = slash ? (int)(slash + 1 - foundation.dli_fname) : 0;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s%s", folder_length, foundation.dli_fname, library);
    if (!dlopen(path, RTLD_NOW)) fprintf(stderr, "Foundation cannot load a part of itself: %s\n", dlerror());
}

static BOOL find_class(const char *name, Class *found) {
    for (const struct part_class *each = classes; *each->name; each++) {
        if (strcmp(each->name, name) != 0) continue;
        load(each->library);
        *found = objc_getClass(name);  // The runtime does not ask the hook twice about one name.
        if (*found) return YES;
    }
    return next_hook(name, found);
}

__attribute__((constructor)) static void start(void) { objc_setHook_getClass(find_class, &next_hook); }
