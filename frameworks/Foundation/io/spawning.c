#include "io/spawning.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <unistd.h>

enum { STANDARD_COUNT = 3 };

// The descriptors are first copied above the standard ones, because one may be the target of another.
static int add_descriptors(posix_spawn_file_actions_t *actions, const int *descriptors, int *copies) {
    int error = 0;
    for (int i = 0; i < STANDARD_COUNT && !error; i++) {
        copies[i] = fcntl(descriptors[i], F_DUPFD_CLOEXEC, STANDARD_COUNT);
        if (copies[i] >= 0)
            error = posix_spawn_file_actions_adddup2(actions, copies[i], i);
        else if (errno != EBADF || descriptors[i] != i)
            error = errno;
    }
    return error ?: posix_spawn_file_actions_addclosefrom_np(actions, STANDARD_COUNT);
}

int fnd_spawn(const struct fnd_spawning *request, pid_t *child) {
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int copies[STANDARD_COUNT] = {-1, -1, -1};
    int error = add_descriptors(&actions, request->descriptors, copies);
    if (!error && request->folder) error = posix_spawn_file_actions_addchdir_np(&actions, request->folder);
    if (!error)
        error = posix_spawn(child, request->path, &actions, &attributes, (char *const *)request->arguments,
                            (char *const *)request->environment);
    for (int i = 0; i < STANDARD_COUNT; i++)
        if (copies[i] >= 0) close(copies[i]);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}
