// What a program can ask about itself: its name, its arguments, its path and its images.
#include "System/darwin/files.h"
#include <TargetConditionals.h>
#include <crt_externs.h>
#include <dispatch/once.h>
#include <errno.h>
#include <limits.h>
#include <link.h>
#include <mach-o/dyld.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <unistd.h>

const char *getprogname(void) { return program_invocation_short_name; }

void setprogname(const char *path) { program_invocation_short_name = basename(path); }

char **_NSGetProgname(void) { return &program_invocation_short_name; }

char ***_NSGetEnviron(void) { return &environ; }

static int argument_count;
static char **arguments;

// The kernel lists the arguments one after another, each with its zero.
static void read_arguments(void *unused) {
    size_t size = 0;
    char *text = isa_read_file("/proc/self/cmdline", &size);
    size_t count = 0;
    for (size_t start = 0; start < size; start += strlen(text + start) + 1) count++;
    arguments = calloc(count + 1, sizeof *arguments);
    for (size_t start = 0; arguments && start < size; start += strlen(text + start) + 1)
        arguments[argument_count++] = text + start;
    if (!argument_count) free(text);
}

char ***_NSGetArgv(void) {
    static dispatch_once_t once;
    dispatch_once_f(&once, NULL, read_arguments);
    return &arguments;
}

int *_NSGetArgc(void) {
    _NSGetArgv();
    return &argument_count;
}

// Without /proc, the path that was given to execve has to do.
static const char *executable_path(void) {
    static char *path;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        path = realpath("/proc/self/exe", NULL);
    });
    return path ?: (const char *)getauxval(AT_EXECFN);
}

int _NSGetExecutablePath(char *path, uint32_t *size) {
    size_t needed = strlen(executable_path()) + 1;
    if (needed > *size) {
        *size = (uint32_t)needed;
        return -1;
    }
    memcpy(path, executable_path(), needed);
    return 0;
}

struct search {
    uint32_t wanted, count;
    const char *name;
    intptr_t slide;
};

static int visit(struct dl_phdr_info *image, size_t size, void *context) {
    struct search *search = context;
    if (search->count++ != search->wanted) return 0;
    search->name = image->dlpi_name;
    search->slide = (intptr_t)image->dlpi_addr;
    return 1;
}

static struct search find_image(uint32_t index) {
    struct search search = {.wanted = index};
    dl_iterate_phdr(visit, &search);
    return search;
}

uint32_t _dyld_image_count(void) { return find_image(UINT32_MAX).count; }

const char *_dyld_get_image_name(uint32_t index) {
    return index ? find_image(index).name : executable_path();
}

intptr_t _dyld_get_image_vmaddr_slide(uint32_t index) { return find_image(index).slide; }
