// A thread that could not arrange to drain its pools at exit would leak them in silence, so it stops instead.
// skip: asan tsan (they rely on the function that this replaces)
// skip: leaks (a child aborts with a thread running)
// flags: -D_GNU_SOURCE
#include "child.h"
#include "concurrent.h"

#include <dlfcn.h>
#include <errno.h>

static bool is_out_of_memory;

int pthread_setspecific(pthread_key_t key, const void *value) {
    __typeof__(&pthread_setspecific) real = dlsym(RTLD_NEXT, "pthread_setspecific");
    return is_out_of_memory ? ENOMEM : real(key, value);
}

static bool dies_on_new_thread(void (^body)(void)) {
    return dies_saying("out of memory", ^{
        is_out_of_memory = true;
        on_another_thread(body);
    });
}

int main(void) {
    id object = [NSObject new];
    CHECK(dies_on_new_thread(^{
        [object autorelease];
    }));
    CHECK(dies_on_new_thread(^{
        sel_registerName("takesALock");
    }));
    [object release];
}
