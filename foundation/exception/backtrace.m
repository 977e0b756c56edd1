// The dynamic linker names only what an image exports, which is never a method. So the unwind tables say
// where each frame's function starts, and the runtime says which method has that implementation.
#include "exception/backtrace.h"
#include <dlfcn.h>
#include <objc/objc-internal.h>
#include <objc/runtime.h>
#include <stdlib.h>
#include <string.h>
#include <unwind.h>

// This reference makes the linker export a program's main, which it otherwise would not.
extern void program_main(void) __asm__("main") __attribute__((weak, visibility("default")));

struct function {
    void *start;     // NULL if it has no unwind information.
    NSString *name;  // Nil if it is unknown.
};

// A call that never returns can be its function's last instruction, so the return address is not in it.
static void *call_before(void *return_address) { return (char *)return_address - 1; }

static void name_methods_of(Class cls, struct function *functions, int count) {
    Method *methods = class_copyMethodList(cls, NULL);
    for (Method *method = methods; method && *method; method++) {
        void *start = (void *)method_getImplementation(*method);
        for (int i = 0; i < count; i++)
            if (start && functions[i].start == start && !functions[i].name)
                functions[i].name =
                    [NSString stringWithFormat:@"%c[%s %s]", class_isMetaClass(cls) ? '+' : '-',
                                               class_getName(cls), sel_getName(method_getName(*method))];
    }
    free(methods);
}

static void name_functions(struct function *functions, const struct fnd_backtrace *trace) {
    for (int i = 0; i < trace->count; i++) {
        void *start = _Unwind_FindEnclosingFunction(call_before(trace->addresses[i]));
        functions[i] = (struct function){start, start && start == (void *)program_main ? @"main" : nil};
    }
    Class *classes = objc_copyRealizedClassList(NULL);
    for (Class *cls = classes; cls && *cls; cls++) {
        name_methods_of(*cls, functions, trace->count);
        name_methods_of(object_getClass(*cls), functions, trace->count);
    }
    free(classes);
}

// A function without a name shows as an offset in its image, which addr2line understands.
static void append_frame(NSMutableString *lines, int number, char *address, struct function function) {
    Dl_info info = {0};
    dladdr(call_before(address), &info);
    const char *image = info.dli_fname ? basename(info.dli_fname) : "???";
    [lines appendFormat:@"\t%-4d%-35s 0x%016lx ", number, image, (uintptr_t)address];
    if (function.name)
        [lines appendFormat:@"%@ + %td\n", function.name, address - (char *)function.start];
    else if (info.dli_sname)
        [lines appendFormat:@"%s + %td\n", info.dli_sname, address - (char *)info.dli_saddr];
    else
        [lines appendFormat:@"%s + %#lx\n", image, (uintptr_t)address - (uintptr_t)info.dli_fbase];
}

NSString *fnd_backtrace_describe(const struct fnd_backtrace *trace) {
    struct function functions[FND_BACKTRACE_MAX_FRAMES];
    name_functions(functions, trace);
    NSMutableString *lines = [NSMutableString string];
    for (int i = 0; i < trace->count; i++) append_frame(lines, i, trace->addresses[i], functions[i]);
    return lines;
}
