#include "system/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <libgen.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

static int result_of(long status) { return status < 0 ? errno : 0; }

// Visits a folder both before and after what is in it, and stops at the first failure.
static int walk(const char *path, int (*visit)(const FTSENT *entry, void *context), void *context) {
    FTS *tree = fts_open((char *[]){(char *)path, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (!tree) return errno;
    int failure = 0;
    while (!failure) {
        errno = 0;
        const FTSENT *entry = fts_read(tree);
        if (!entry) {
            failure = errno;
            break;
        }
        bool is_unreadable =
            entry->fts_info == FTS_NS || entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR;
        failure = is_unreadable ? entry->fts_errno : visit(entry, context);
    }
    fts_close(tree);
    return failure;
}

static int remove_entry(const FTSENT *entry, void *context) {
    return entry->fts_info == FTS_D ? 0 : result_of(remove(entry->fts_path));
}

// The kernel would refuse "." and ".." too, but only once they had been emptied. With a final slash, it would
// take a link for the folder behind it.
int fnd_tree_remove(const char *path) {
    if (strlen(path) >= PATH_MAX) return ENAMETOOLONG;
    char *trimmed = strdupa(path);
    for (size_t length = strlen(trimmed); length && trimmed[length - 1] == '/';) trimmed[--length] = '\0';
    const char *slash = strrchr(trimmed, '/'), *name = slash ? slash + 1 : trimmed;
    if (!*name || !strcmp(name, ".") || !strcmp(name, "..")) return EINVAL;
    return walk(trimmed, remove_entry, NULL);
}

struct copy {
    const char *destination;
    size_t source_length;
    bool has_begun;  // The destination is ours.
};

static int copy_bytes(const char *source, const char *destination, struct copy *copy) {
    int input = open(source, O_RDONLY | O_CLOEXEC);
    if (input < 0) return errno;
    int output = open(destination, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    ssize_t count = output < 0 ? -1 : 1;
    copy->has_begun |= output >= 0;
    while (count > 0) count = TEMP_FAILURE_RETRY(sendfile(output, input, NULL, 1 << 30));
    int failure = result_of(count);
    if (output >= 0 && close(output) != 0 && !failure) failure = errno;
    close(input);
    return failure;
}

static int copy_link(const char *source, const char *destination) {
    char target[PATH_MAX] = {0};
    return result_of(readlink(source, target, sizeof target - 1)) ?: result_of(symlink(target, destination));
}

static int copy_status(const char *path, const struct stat *status) {
    struct timespec times[] = {status->st_atim, status->st_mtim};
    return result_of(chmod(path, status->st_mode & ACCESSPERMS))
               ?: result_of(utimensat(AT_FDCWD, path, times, 0));
}

static int copy_entry(const FTSENT *entry, void *context) {
    struct copy *copy = context;
    char path[PATH_MAX];
    if (!entry->fts_level) copy->source_length = entry->fts_pathlen;
    if (snprintf(path, sizeof path, "%s%s%s", copy->destination, entry->fts_level ? "/" : "",
                 entry->fts_path + copy->source_length) >= PATH_MAX)
        return ENAMETOOLONG;
    int failure;
    switch (entry->fts_info) {
    case FTS_D: failure = result_of(mkdir(path, 0700)); break;
    case FTS_DP: failure = copy_status(path, entry->fts_statp); break;
    case FTS_F:
        failure = copy_bytes(entry->fts_path, path, copy) ?: copy_status(path, entry->fts_statp);
        break;
    case FTS_SL: failure = copy_link(entry->fts_path, path); break;
    default: failure = ENOTSUP;
    }
    copy->has_begun |= !failure;
    return failure;
}

static bool lies_inside(const char *path, const char *folder) {
    struct stat status;
    char parent[PATH_MAX], real_folder[PATH_MAX];
    if (lstat(folder, &status) != 0 || !S_ISDIR(status.st_mode)) return false;
    if (!realpath(dirname(strdupa(path)), parent) || !realpath(folder, real_folder)) return false;
    size_t length = strlen(real_folder);
    return !strncmp(parent, real_folder, length) && (!parent[length] || parent[length] == '/' || length == 1);
}

int fnd_tree_copy(const char *source, const char *destination) {
    if (strlen(destination) >= PATH_MAX) return ENAMETOOLONG;
    if (lies_inside(destination, source)) return EINVAL;
    struct copy copy = {.destination = destination};
    int failure = walk(source, copy_entry, &copy);
    if (failure && copy.has_begun) fnd_tree_remove(destination);
    return failure;
}

// EINVAL may only mean that the file system lacks RENAME_NOREPLACE.
int fnd_tree_move(const char *source, const char *destination) {
    int failure = result_of(renameat2(AT_FDCWD, source, AT_FDCWD, destination, RENAME_NOREPLACE));
    if (failure != EXDEV && failure != EINVAL) return failure;
    return fnd_tree_copy(source, destination) ?: fnd_tree_remove(source);
}
