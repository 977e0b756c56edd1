#include "test.h"

#include <dlfcn.h>

@interface NSObject (Twin)
+ (const char *)edition;
@end

static const char *own_edition(void *library) {
    return ((const char *(*)(void))dlsym(library, "own_edition"))();
}

int main(int argc, char **argv) {
    int mode = RTLD_NOW | (strcmp(argv[1], "global") == 0 ? RTLD_GLOBAL : RTLD_LOCAL);
    printf("loads:");
    void *first = dlopen("./libfirst.so", mode), *second = dlopen("./libsecond.so", mode);
    CHECK(first && second);
    printf("\nfound: %s; own: %s %s\n", [objc_getClass("Twin") edition], own_edition(first),
           own_edition(second));
}
