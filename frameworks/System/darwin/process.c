// The facts come from the files that proc(5) describes.
#include "System/darwin/process.h"
#include "System/darwin/files.h"
#include <TargetConditionals.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MICROSECONDS = 1000000 };

static struct timeval from_microseconds(uint64_t time) {
    return (struct timeval){(time_t)(time / MICROSECONDS), (suseconds_t)(time % MICROSECONDS)};
}

static uint64_t boot_time_in_microseconds(void) {
    uint64_t uptime = clock_gettime_nsec_np(CLOCK_BOOTTIME);
    return (clock_gettime_nsec_np(CLOCK_REALTIME) - uptime) / 1000;
}

// Programs compare two answers to detect a restart. The fraction would differ from call to call, so it is 0.
struct timeval isa_boot_time(void) {
    return (struct timeval){(time_t)(boot_time_in_microseconds() / MICROSECONDS), 0};
}

static char *read_about(pid_t pid, const char *name) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", pid, name);
    return isa_read_file(path, NULL);
}

// Returns the number that follows `skipped` other words.
static unsigned long number_at(const char *words, int skipped) {
    while (skipped--) {
        words += strspn(words, " \t");
        words += strcspn(words, " \t");
    }
    return strtoul(words, NULL, 10);
}

static char darwin_state(char state) {
    switch (state) {
    case 'R': return SRUN;
    case 'T':
    case 't': return SSTOP;
    case 'Z': return SZOMB;
    default: return SSLEEP;
    }
}

// The line is "ID (NAME) STATE PARENT GROUP ...", and the name may have any character.
static bool read_stat(const char *line, struct kinfo_proc *process) {
    enum { PARENT = 1, GROUP = 2, START_TICKS = 19 };
    const char *name = strchr(line, '('), *name_end = strrchr(line, ')');
    if (!name || !name_end || !name_end[1]) return false;
    snprintf(process->kp_proc.p_comm, sizeof process->kp_proc.p_comm, "%.*s", (int)(name_end - name - 1),
             name + 1);
    const char *fields = name_end + 2;
    process->kp_proc.p_stat = darwin_state(*fields);
    process->kp_eproc.e_ppid = (pid_t)number_at(fields, PARENT);
    process->kp_eproc.e_pgid = (pid_t)number_at(fields, GROUP);
    process->kp_proc.p_starttime = from_microseconds(
        boot_time_in_microseconds() + number_at(fields, START_TICKS) * (MICROSECONDS / sysconf(_SC_CLK_TCK)));
    return true;
}

static bool read_status(const char *lines, struct kinfo_proc *process) {
    const char *tracer = strstr(lines, "\nTracerPid:"), *users = strstr(lines, "\nUid:");
    if (!tracer || !users) return false;
    process->kp_proc.p_flag = P_LP64 | (number_at(tracer, 1) ? P_TRACED : 0);
    process->kp_eproc.e_pcred.p_ruid = (uid_t)number_at(users, 1);
    process->kp_eproc.e_ucred.cr_uid = (uid_t)number_at(users, 2);
    return true;
}

bool isa_describe_process(pid_t pid, struct kinfo_proc *process) {
    memset(process, 0, sizeof *process);
    process->kp_proc.p_pid = pid;
    char *stat = read_about(pid, "stat"), *status = read_about(pid, "status");
    bool exists = stat && status && read_stat(stat, process) && read_status(status, process);
    free(stat);
    free(status);
    return exists;
}
