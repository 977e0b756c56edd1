#include "leaks/roots.h"

#include "leaks/scratch.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <link.h>
#include <string.h>

// Each is from a start to an end. The libraries of the launch have their thread-local variables at the same
// distance from every thread's thread pointer. Those of later ones are in blocks that a thread's record
// leads to.
static struct pairs variables, thread_variables;
static size_t thread_record_size;

static struct range thread_variables_of(const struct dl_phdr_info *image) {
    uintptr_t start = (uintptr_t)image->dlpi_tls_data;
    for (const ElfW(Phdr) *part = image->dlpi_phdr; part < image->dlpi_phdr + image->dlpi_phnum; part++)
        if (part->p_type == PT_TLS && start) return (struct range){start, start + part->p_memsz};
    return (struct range){0};
}

static int note_thread_variables(struct dl_phdr_info *image, size_t size, void *unused) {
    struct range range = thread_variables_of(image);
    uintptr_t origin = (uintptr_t)__builtin_thread_pointer();
    if (range.start) pairs_add(&thread_variables, range.start - origin, range.end - origin);
    return 0;
}

void roots_start(void) {
    dl_iterate_phdr(note_thread_variables, NULL);
    // glibc exports the size for debuggers. The record holds the thread's argument and its
    // pthread_setspecific values. On aarch64 the pointer to later libraries' variables comes just after it.
    const uint32_t *size = dlsym(RTLD_DEFAULT, "_thread_db_sizeof_pthread");
    thread_record_size = (size ? *size : 0) + sizeof(void *);
}

// malloc's own variables point to the headers of free chunks, which overlap the blocks before them.
static bool holds_nothing(const struct dl_phdr_info *image) {
    const char *name = basename(image->dlpi_name);
    return !strcmp(name, LIBC_SO) || !strcmp(name, RT_INSPECTOR_LIBRARY);
}

static int note_variables(struct dl_phdr_info *image, size_t size, void *unused) {
    if (holds_nothing(image)) return 0;
    for (const ElfW(Phdr) *part = image->dlpi_phdr; part < image->dlpi_phdr + image->dlpi_phnum; part++) {
        uintptr_t start = image->dlpi_addr + part->p_vaddr;
        if (part->p_type == PT_LOAD && part->p_flags & PF_W)
            pairs_add(&variables, start, start + part->p_memsz);
    }
    struct range own = thread_variables_of(image);
    if (own.start) pairs_add(&variables, own.start, own.end);
    return 0;
}

void roots_find_variables(void) { dl_iterate_phdr(note_variables, NULL); }

static struct range range_of(const void *start, size_t size) {
    return (struct range){(uintptr_t)start, (uintptr_t)start + size};
}

// It ends with its mapping or, for a thread that glibc made, at the record that is on top of it.
static struct range stack_of(const struct thread *thread) {
    struct range stack = mappings_first_readable((struct range){thread->stack_pointer, UINTPTR_MAX});
    if (thread->handle > stack.start && thread->handle < stack.end) stack.end = thread->handle;
    return stack;
}

void roots_each(const struct thread *threads, roots_visitor *visit) {
    PAIRS_EACH(range, variables) visit((struct range){range->key, range->value}, false);
    for (const struct thread *thread = threads; thread; thread = thread->next) {
        if (!rt_load_acquire(&thread->has_answered)) continue;
        uintptr_t origin = thread->thread_pointer;
        PAIRS_EACH(range, thread_variables)
        visit((struct range){origin + range->key, origin + range->value}, false);
        visit(range_of(thread->pool, thread->pool_count * sizeof(id)), false);
        visit(range_of((void *)thread->handle, thread_record_size), true);
        visit(range_of(thread->registers, sizeof thread->registers), true);
        visit(stack_of(thread), true);
    }
}
