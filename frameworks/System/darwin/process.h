// What sysctl says about a process.
#pragma once
#include <stdbool.h>
#include <sys/sysctl.h>

// Returns false if there is no such process.
bool isa_describe_process(pid_t pid, struct kinfo_proc *process);

struct timeval isa_boot_time(void);
