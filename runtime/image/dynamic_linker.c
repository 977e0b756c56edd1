#include "image/dynamic_linker.h"

#include "abi/observer.h"
#include "class/oracle.h"
#include "lifetime/pool.h"
#include "lifetime/referrers.h"
#include "support/memory.h"
#include "support/report.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

const char *rt_dynamic_linker_executable_path(void) {
    char path[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", path, sizeof path);
    return length > 0 ? rt_memory_copy_text(path, length) : program_invocation_name;
}

// A static program has no shared objects, and glibc warns at link time if it mentions dlopen.
void rt_dynamic_linker_pin(const struct rt_image *image) {
#ifndef RT_STATIC
    if (!image->is_executable && !dlopen(image->path, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE))
        rt_fatal("cannot keep %s loaded: %s", image->path, dlerror());
#endif
}

#ifndef RT_STATIC
static struct rt_stripe *const side_tables[] = {rt_association_stripes, rt_weak_stripes, rt_count_stripes,
                                                rt_sync_stripes};
enum { SIDE_STRIPES = sizeof side_tables / sizeof *side_tables * RT_STRIPES };

static struct rt_stripe *side_stripe(size_t i) { return &side_tables[i / RT_STRIPES][i % RT_STRIPES]; }

static bool is_busy(void) {
    for (size_t i = 0; i < SIDE_STRIPES; i++) {
        const struct rt_lock *lock = &side_stripe(i)->lock;
        if (lock->holder || (lock->bias && lock->bias->claim == lock)) return true;
    }
    return false;
}

static void each_side_table(rt_address_visitor *visit, void *context) {
    for (size_t i = 0; i < SIDE_STRIPES; i++) {
        visit(side_stripe(i)->table.entries, context);
        visit(side_stripe(i)->spare, context);
    }
}

static void each_weak_variable(rt_address_visitor *visit, void *context) {
    for (size_t i = 0; i < RT_STRIPES; i++) {
        RT_MAP_EACH(entry, &rt_weak_stripes[i].table) {
            if ((uintptr_t)entry->value & RT_SOLE_REFERRER)
                visit((void *)((uintptr_t)entry->value & ~RT_SOLE_REFERRER), context);
            else
                RT_MAP_EACH(referrer, (struct rt_map *)entry->value) visit(referrer->key, context);
        }
    }
}

static const id *pool(size_t *count) {
    *count = rt_pool.base ? rt_pool.next - rt_pool.base : 0;
    return rt_pool.base;
}

static const struct rt_census census = {is_busy, rt_association_each, each_weak_variable, each_side_table,
                                        pool};
#endif

void rt_dynamic_linker_start_inspector(void) {
#ifdef RT_STATIC
    rt_log("a static program cannot be inspected, or have zombies\n  hint: link it without -static");
#else
    void *library = dlopen(RT_INSPECTOR_LIBRARY, RTLD_NOW | RTLD_NODELETE);
    rt_inspector_start *start = library ? dlsym(library, RT_INSPECTOR_ENTRY) : NULL;
    rt_observer.census = &census;
    rt_observer.oracle = &rt_oracle;
    if (start)
        start(&rt_observer);
    else
        rt_log("this program cannot be inspected, or have zombies: %s", dlerror());
#endif
}

void rt_dynamic_linker_refuse_gcc_libobjc(void) {
    Dl_info winner;
    if (!dladdr(dlsym(RTLD_DEFAULT, "objc_getClass"), &winner)) return;
    if (strcmp(basename(winner.dli_fname), RT_GCC_LIBOBJC) != 0) return;
    rt_fatal("this program is linked against GCC's libobjc (%s), whose functions hide Isa's\n"
             "  hint: link with `isa cc`, or put -L for Isa's folder before -lobjc",
             winner.dli_fname);
}
