// sysctl. Each fact has a line in one table, and a function that asks Linux for its value.
#include "System/darwin/files.h"
#include "System/darwin/process.h"
#include <endian.h>
#include <errno.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

// The size stays 0 if Linux does not know the value.
struct value {
    size_t size;
    bool is_long;
    union {
        int integer;
        long long_integer;
        char text[256];
        struct timeval time;
        struct kinfo_proc process;
    };
};

static struct value integer(long number) {
    return (struct value){sizeof(int), .integer = number > INT_MAX ? INT_MAX : (int)number};
}

static struct value long_integer(long number) {
    return (struct value){number > 0 ? sizeof(long) : 0, true, .long_integer = number};
}

static struct value first_line(const char *text) {
    struct value value = {0};
    snprintf(value.text, sizeof value.text, "%.*s", (int)strcspn(text, "\n"), text);
    value.size = strlen(value.text) + 1;
    return value;
}

static struct utsname kernel(void) {
    struct utsname names;
    uname(&names);
    return names;
}

static struct value os_type(void) { return first_line(kernel().sysname); }
static struct value os_release(void) { return first_line(kernel().release); }
static struct value kernel_version(void) { return first_line(kernel().version); }
static struct value host_name(void) { return first_line(kernel().nodename); }
// This is the version that Isa presents itself as, in its macros and in NSProcessInfo.
static struct value product_version(void) { return first_line("10.15"); }
static struct value argument_limit(void) { return integer(sysconf(_SC_ARG_MAX)); }
static struct value file_limit(void) { return integer(sysconf(_SC_OPEN_MAX)); }
static struct value boot_time(void) {
    return (struct value){sizeof(struct timeval), .time = isa_boot_time()};
}
static struct value byte_order(void) { return integer(BYTE_ORDER); }
static struct value processors(void) { return integer(sysconf(_SC_NPROCESSORS_CONF)); }
static struct value page_size(void) { return long_integer(getpagesize()); }
static struct value memory(void) { return long_integer(sysconf(_SC_PHYS_PAGES) * getpagesize()); }
static struct value memory_as_int(void) { return integer(memory().long_integer); }
static struct value cache_line(void) { return long_integer(sysconf(_SC_LEVEL1_DCACHE_LINESIZE)); }
static struct value data_cache(void) { return long_integer(sysconf(_SC_LEVEL1_DCACHE_SIZE)); }
static struct value instruction_cache(void) { return long_integer(sysconf(_SC_LEVEL1_ICACHE_SIZE)); }
static struct value second_cache(void) { return long_integer(sysconf(_SC_LEVEL2_CACHE_SIZE)); }
static struct value third_cache(void) { return long_integer(sysconf(_SC_LEVEL3_CACHE_SIZE)); }

static struct value machine(void) {
    struct utsname names = kernel();
    return first_line(strcmp(names.machine, "aarch64") == 0 ? "arm64" : names.machine);
}

// Returns the rest of the line after the first `label` in the file, and after the colon that follows it.
static struct value line_of_file(const char *path, const char *label) {
    char *text = isa_read_file(path, NULL), *line = text ? strstr(text, label) : NULL;
    if (line) line += strlen(label);
    struct value value = line ? first_line(line + strspn(line, "\t: ")) : (struct value){0};
    free(text);
    return value;
}

// Programs expect these two on every machine, so the architecture stands in where Linux has no better name.
static struct value or_machine(struct value name) { return name.size > 1 ? name : machine(); }
static struct value model(void) { return or_machine(line_of_file("/sys/class/dmi/id/product_name", "")); }
static struct value brand(void) { return or_machine(line_of_file("/proc/cpuinfo", "model name")); }

static struct value active_processors(void) {
    cpu_set_t allowed;
    bool is_known = !sched_getaffinity(0, sizeof allowed, &allowed);
    return integer(is_known ? CPU_COUNT(&allowed) : sysconf(_SC_NPROCESSORS_ONLN));
}

// Counts the processors that come first in the list of those that share their core.
static struct value cores(void) {
    long count = 0;
    for (long i = 0, total = sysconf(_SC_NPROCESSORS_CONF); i < total; i++) {
        char path[96];
        snprintf(path, sizeof path, "/sys/devices/system/cpu/cpu%ld/topology/thread_siblings_list", i);
        struct value siblings = line_of_file(path, "");
        count += !siblings.size || strtol(siblings.text, NULL, 10) == i;
    }
    return integer(count);
}

static struct value active_cores(void) {
    struct value all = cores(), active = active_processors();
    return active.integer < all.integer ? active : all;
}

// A Mac has no constant for some facts, and numbers those itself from 100.
enum { CTL_MACHDEP = 7, UNNAMED = 100 };

static const struct fact {
    char name[28];
    uint8_t group, number;
    struct value (*get)(void);
} facts[] = {
    {"hw.activecpu", CTL_HW, HW_AVAILCPU, active_processors},
    {"hw.byteorder", CTL_HW, HW_BYTEORDER, byte_order},
    {"hw.cachelinesize", CTL_HW, HW_CACHELINE, cache_line},
    {"hw.l1dcachesize", CTL_HW, UNNAMED, data_cache},
    {"hw.l1icachesize", CTL_HW, UNNAMED + 1, instruction_cache},
    {"hw.l2cachesize", CTL_HW, UNNAMED + 2, second_cache},
    {"hw.l3cachesize", CTL_HW, UNNAMED + 3, third_cache},
    {"hw.logicalcpu", CTL_HW, UNNAMED + 4, active_processors},
    {"hw.logicalcpu_max", CTL_HW, UNNAMED + 5, processors},
    {"hw.machine", CTL_HW, HW_MACHINE, machine},
    {"hw.memsize", CTL_HW, HW_MEMSIZE, memory},
    {"hw.model", CTL_HW, HW_MODEL, model},
    {"hw.ncpu", CTL_HW, HW_NCPU, processors},
    {"hw.pagesize", CTL_HW, HW_PAGESIZE, page_size},
    {"hw.physicalcpu", CTL_HW, UNNAMED + 6, active_cores},
    {"hw.physicalcpu_max", CTL_HW, UNNAMED + 7, cores},
    {"hw.physmem", CTL_HW, HW_PHYSMEM, memory_as_int},
    {"kern.argmax", CTL_KERN, KERN_ARGMAX, argument_limit},
    {"kern.boottime", CTL_KERN, KERN_BOOTTIME, boot_time},
    {"kern.hostname", CTL_KERN, KERN_HOSTNAME, host_name},
    {"kern.maxfilesperproc", CTL_KERN, KERN_MAXFILESPERPROC, file_limit},
    {"kern.osproductversion", CTL_KERN, UNNAMED, product_version},
    {"kern.osrelease", CTL_KERN, KERN_OSRELEASE, os_release},
    {"kern.ostype", CTL_KERN, KERN_OSTYPE, os_type},
    {"kern.osversion", CTL_KERN, KERN_OSVERSION, os_release},
    {"kern.version", CTL_KERN, KERN_VERSION, kernel_version},
    {"machdep.cpu.brand_string", CTL_MACHDEP, UNNAMED, brand},
};

enum { FACT_COUNT = sizeof facts / sizeof *facts };

static int fail(int error) {
    errno = error;
    return -1;
}

// As on a Mac, a 64-bit number that is small enough may be read into an int.
static int copy_out(struct value value, void *result, size_t *size) {
    if (!size) return result ? fail(EINVAL) : 0;
    if (result && value.is_long && *size == sizeof(int)) {
        if (value.long_integer > INT_MAX) return fail(ERANGE);
        value = integer(value.long_integer);
    }
    if (result && *size < value.size) return fail(ENOMEM);
    if (result) memcpy(result, value.text, value.size);
    *size = value.size;
    return 0;
}

int sysctl(int *name, unsigned length, void *result, size_t *size, void *new_value, size_t new_size) {
    if (!name || length < 2 || length > CTL_MAXNAME) return fail(EINVAL);
    struct value value = {0};
    if (length == 4 && name[0] == CTL_KERN && name[1] == KERN_PROC && name[2] == KERN_PROC_PID) {
        if (isa_describe_process(name[3], &value.process)) value.size = sizeof value.process;
    } else {
        for (const struct fact *fact = facts; fact < facts + FACT_COUNT; fact++)
            if (length == 2 && fact->group == name[0] && fact->number == name[1]) value = fact->get();
        if (!value.size) return fail(ENOENT);
    }
    return new_value ? fail(EPERM) : copy_out(value, result, size);
}

static int give_numbers(const int *found, size_t length, int *numbers, size_t *count) {
    if (*count < length) return fail(ENOMEM);
    memcpy(numbers, found, length * sizeof *found);
    *count = length;
    return 0;
}

int sysctlnametomib(const char *name, int *numbers, size_t *count) {
    if (!name || !numbers || !count) return fail(EINVAL);
    if (strcmp(name, "kern.proc.pid") == 0)
        return give_numbers((int[]){CTL_KERN, KERN_PROC, KERN_PROC_PID}, 3, numbers, count);
    for (const struct fact *fact = facts; fact < facts + FACT_COUNT; fact++)
        if (strcmp(fact->name, name) == 0)
            return give_numbers((int[]){fact->group, fact->number}, 2, numbers, count);
    return fail(ENOENT);
}

int sysctlbyname(const char *name, void *result, size_t *size, void *new_value, size_t new_size) {
    int numbers[CTL_MAXNAME];
    size_t count = CTL_MAXNAME;
    if (sysctlnametomib(name, numbers, &count)) return -1;
    return sysctl(numbers, (unsigned)count, result, size, new_value, new_size);
}
