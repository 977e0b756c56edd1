// Facts about the machine, the kernel and processes. All are read-only. docs/foundation/darwin.md lists the
// names.
#pragma once
#include <stdint.h>
#include <sys/time.h>
#include <sys/types.h>

#define CTL_MAXNAME 12

#define CTL_KERN 1
#define KERN_OSTYPE 1
#define KERN_OSRELEASE 2
#define KERN_VERSION 4
#define KERN_ARGMAX 8
#define KERN_HOSTNAME 10
#define KERN_PROC 14
#define KERN_BOOTTIME 21
#define KERN_MAXFILESPERPROC 29
#define KERN_OSVERSION 65

// {CTL_KERN, KERN_PROC, KERN_PROC_PID, pid} gives a struct kinfo_proc, or no bytes if there is no such
// process.
#define KERN_PROC_PID 1

#define CTL_HW 6
#define HW_MACHINE 1
#define HW_MODEL 2
#define HW_NCPU 3
#define HW_BYTEORDER 4
#define HW_PHYSMEM 5
#define HW_PAGESIZE 7
#define HW_CACHELINE 16
#define HW_MEMSIZE 24
#define HW_AVAILCPU 25

#define MAXCOMLEN 16

// The bits of p_flag.
#define P_LP64 0x004
#define P_TRACED 0x800  // A debugger is attached.

// The values of p_stat.
#define SRUN 2
#define SSLEEP 3
#define SSTOP 4
#define SZOMB 5

struct extern_proc {
    union {
        struct timeval __p_starttime;
    } p_un;
    int p_flag;
    char p_stat;
    pid_t p_pid;
    char p_comm[MAXCOMLEN + 1];
};
#define p_starttime p_un.__p_starttime

struct kinfo_proc {
    struct extern_proc kp_proc;
    struct eproc {
        struct {
            uid_t p_ruid;
        } e_pcred;
        struct {
            uid_t cr_uid;
        } e_ucred;
        pid_t e_ppid, e_pgid;
    } kp_eproc;
};

__BEGIN_DECLS
// These copy the value, set `*size` to its size and return 0. If `value` is NULL they only set the size. They
// return -1 and set errno to ENOENT for an unknown name, ENOMEM if `*size` is too small, and EPERM for a new
// value.
int sysctl(int *name, unsigned length, void *value, size_t *size, void *new_value, size_t new_size)
    __ISA_SYMBOL(sysctl);
int sysctlbyname(const char *name, void *value, size_t *size, void *new_value, size_t new_size)
    __ISA_SYMBOL(sysctlbyname);
// Gives the numbers that sysctl takes for a name.
int sysctlnametomib(const char *name, int *numbers, size_t *count) __ISA_SYMBOL(sysctlnametomib);
__END_DECLS
