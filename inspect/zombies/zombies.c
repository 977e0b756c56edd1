#include "zombies/zombies.h"

#include "abi/isa.h"
#include "core/tool.h"
#include "zombies/report.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PREFIX "_NSZombie_"

// What is known of a death is kept apart from the zombie, so that code which reads a freed object's ivars
// finds them as they were.
struct grave {
    struct grave *older;
    id zombie;
    size_t depth;
    void *frames[];
};

static struct grave *newest_grave;

// Held while a zombie class is made. It comes before the runtime's locks.
static pthread_mutex_t class_lock = PTHREAD_MUTEX_INITIALIZER;
static void lock(void) { pthread_mutex_lock(&class_lock); }
static void unlock(void) { pthread_mutex_unlock(&class_lock); }

bool zombies_is_class(Class cls) {
    return !cls->superclass && !strncmp(rt_class_name(cls), PREFIX, strlen(PREFIX));
}

static _Noreturn void stop_at_message(id zombie, SEL selector) {
    const struct grave *grave = rt_load_acquire(&newest_grave);
    while (grave && grave->zombie != zombie) grave = grave->older;
    report_zombie(zombie, object_getClassName(zombie) + strlen(PREFIX), selector,
                  grave ? grave->frames : NULL, grave ? grave->depth : 0);
}

static id forwarding_target(id self, SEL command, SEL selector) { stop_at_message(self, selector); }

static void initialize(Class self, SEL command) {}

static Class make_class(const char *name) {
    Class cls = objc_allocateClassPair(Nil, name, 0);
    if (!cls) return Nil;
    class_addMethod(cls, sel_registerName("forwardingTargetForSelector:"), (IMP)forwarding_target, "@@::");
    class_addMethod(cls->isa, sel_registerName("initialize"), (IMP)initialize, "v@:");
    objc_registerClassPair(cls);
    return cls;
}

// It goes by name, since the original may be disposed of and another class take its address.
static Class class_for(Class original) {
    char *name;
    if (asprintf(&name, PREFIX "%s", rt_class_name(original)) < 0) return Nil;
    Class cls = objc_lookUpClass(name);
    if (!cls) {
        lock();
        cls = objc_lookUpClass(name) ?: make_class(name);
        unlock();
    }
    free(name);
    return cls;
}

static void dig_grave(id zombie) {
    void *frames[REPORT_FRAMES];
    size_t depth = report_capture_stack(frames);
    struct grave *grave = malloc(sizeof *grave + depth * sizeof *frames);
    if (!grave) return;
    *grave = (struct grave){rt_load(&newest_grave), zombie, depth};
    memcpy(grave->frames, frames, depth * sizeof *frames);
    while (!rt_compare_exchange(&newest_grave, &grave->older, grave, __ATOMIC_RELEASE)) continue;
}

// A plain isa with no shortcuts in its class makes retain and release real messages too.
static void free_instance(void *memory) {
    id object = memory;
    if (zombies_is_class(rt_object_class(object))) stop_at_message(object, sel_registerName("dealloc"));
    Class cls = class_for(rt_object_class(object));
    if (!cls) return free(memory);  // Memory has run out.
    dig_grave(object);
    rt_store_release(rt_isa_word(object), (uintptr_t)cls);
}

static bool is_wanted(void) {
    static const char *const yes[] = {"yes", "y",    "1",
                                      "on",  "true", "fatal"};  // As for the runtime's options.
    const char *value = secure_getenv("NSZombieEnabled");
    for (size_t i = 0; value && i < RT_COUNT(yes); i++)
        if (!strcasecmp(value, yes[i])) return true;
    return false;
}

static void start(struct rt_observer *observer) {
    pthread_atfork(lock, unlock, unlock);
    observer->free_instance = free_instance;
}

const struct inspect_tool zombies_tool = {.name = "zombies", .is_wanted = is_wanted, .start = start};
