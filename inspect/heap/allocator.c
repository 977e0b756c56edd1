// Stands in front of glibc's allocator and tells the ledger what it does. New memory is cleared, since a
// pointer that its last user left there would make a leaked object look reachable.
#include "heap/ledger.h"

#include <dlfcn.h>
#include <errno.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define INTERPOSE __attribute__((visibility("default")))

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);
__attribute__((weak, visibility("default"))) int
__sanitizer_install_malloc_and_free_hooks(void (*did_allocate)(const void *, size_t),
                                          void (*will_free)(const void *));

// A program may use all that malloc_usable_size admits to, so that is the size that counts.
static void *enter(void *block) {
    ledger_add(block, malloc_usable_size(block));
    return block;
}

static void *clear_from(char *block, size_t offset) {
    size_t size = malloc_usable_size(block);
    if (block && size > offset) memset(block + offset, 0, size - offset);
    return block;
}

INTERPOSE void *malloc(size_t size) { return enter(__libc_calloc(1, size)); }

INTERPOSE void *calloc(size_t count, size_t size) { return enter(__libc_calloc(count, size)); }

INTERPOSE void free(void *block) {
    ledger_remove(block);
    __libc_free(block);
}

// Under the lock throughout, so that a search never finds the contents in neither block.
INTERPOSE void *realloc(void *block, size_t size) {
    if (!block) return malloc(size);
    size_t old_size = malloc_usable_size(block);
    ledger_lock();
    void *moved = __libc_realloc(block, size);
    if (moved || !size) ledger_remove(block);
    enter(clear_from(moved, old_size));
    ledger_unlock();
    return moved;
}

INTERPOSE void *memalign(size_t alignment, size_t size) {
    return enter(clear_from(__libc_memalign(alignment, size), 0));
}

INTERPOSE void *aligned_alloc(size_t alignment, size_t size) { return memalign(alignment, size); }

INTERPOSE void *valloc(size_t size) { return memalign(getpagesize(), size); }

INTERPOSE int posix_memalign(void **result, size_t alignment, size_t size) {
    if (alignment < sizeof(void *) || alignment & (alignment - 1)) return EINVAL;
    void *block = memalign(alignment, size);
    if (block) *result = block;
    return block ? 0 : ENOMEM;
}

// A thread that blocks "every signal" must still be able to show what it holds.
static int (*next_sigfillset)(sigset_t *);

INTERPOSE int sigfillset(sigset_t *set) {
    if (!next_sigfillset) next_sigfillset = dlsym(RTLD_NEXT, "sigfillset");
    return next_sigfillset(set) ?: sigdelset(set, LEDGER_STOP_SIGNAL);
}

// A sanitizer's allocator is in the executable, where it hides the functions above.
__attribute__((constructor)) static void start(void) {
    next_sigfillset = dlsym(RTLD_NEXT, "sigfillset");  // Now, as a signal handler may not call dlsym.
    if (__sanitizer_install_malloc_and_free_hooks)
        __sanitizer_install_malloc_and_free_hooks(ledger_add, ledger_remove);

    void *(*allocate)(size_t) = dlsym(RTLD_DEFAULT, "malloc");
    void (*release)(void *) = dlsym(RTLD_DEFAULT, "free");
    void *sample = allocate(1);
    ledger_lock();
    struct ledger *ledger = &isa_heapLedger;
    ledger->is_bypassed = !ledger->capacity || !ledger_probe(ledger, (uintptr_t)sample)->address;
    ledger_unlock();
    release(sample);
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
