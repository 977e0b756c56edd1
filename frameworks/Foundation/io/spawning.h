// Starting a child process as NSTask does on a Mac. It has only its three standard descriptors, a process
// group of its own, the default action for every signal, and no blocked signal.
#pragma once
#include <sys/types.h>

struct fnd_spawning {
    const char *path;
    const char *folder;  // NULL for the current one.
    const char *const *arguments, *const *environment;
    int descriptors[3];  // What become the child's 0, 1 and 2. A descriptor that is closed here is closed
                         // there.
};

// Returns 0 or an errno.
int fnd_spawn(const struct fnd_spawning *request, pid_t *child);
