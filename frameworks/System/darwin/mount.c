// Darwin's form of statfs, which also names the mount that a file is on.
#include "support/array.h"
#include <TargetConditionals.h>
#include <limits.h>
#include <mntent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mount.h>

// The header has taken the usual names, so the C library is called by its other ones.
static void copy_numbers(struct statfs *to, const struct statfs64 *from) {
    *to = (struct statfs){
        .f_bsize = from->f_frsize ?: from->f_bsize,
        .f_iosize = (int)from->f_bsize,
        .f_blocks = from->f_blocks,
        .f_bfree = from->f_bfree,
        .f_bavail = from->f_bavail,
        .f_files = from->f_files,
        .f_ffree = from->f_ffree,
        .f_fsid = from->f_fsid,
        .f_type = from->f_type,
        .f_flags = from->f_flags,
        .f_namelen = from->f_namelen,
        .f_frsize = from->f_frsize,
    };
}

static void copy_names(struct statfs *to, const struct mntent *from) {
    snprintf(to->f_fstypename, sizeof to->f_fstypename, "%s", from->mnt_type);
    snprintf(to->f_mntonname, sizeof to->f_mntonname, "%s", from->mnt_dir);
    snprintf(to->f_mntfromname, sizeof to->f_mntfromname, "%s", from->mnt_fsname);
}

// Returns false if the list cannot be read.
static bool for_each_mount(void (^visit)(const struct mntent *mount)) {
    FILE *mounts = setmntent("/proc/self/mounts", "re");
    if (!mounts) return false;
    char text[3 * PATH_MAX];
    for (struct mntent mount; getmntent_r(mounts, &mount, text, sizeof text);) visit(&mount);
    endmntent(mounts);
    return true;
}

// The mount is the deepest one above the file. Of two in one place, the later hides the earlier.
static void add_names(struct statfs *result, const char *path) {
    char *resolved = realpath(path, NULL);
    if (!resolved) return;
    for_each_mount(^(const struct mntent *mount) {
        size_t length = strlen(mount->mnt_dir);
        bool is_above =
            length == 1 || (!strncmp(resolved, mount->mnt_dir, length) && strchr("/", resolved[length]));
        if (is_above && length >= strlen(result->f_mntonname)) copy_names(result, mount);
    });
    free(resolved);
}

int statfs(const char *path, struct statfs *result) {
    struct statfs64 numbers;
    if (statfs64(path, &numbers)) return -1;
    copy_numbers(result, &numbers);
    add_names(result, path);
    return 0;
}

int fstatfs(int descriptor, struct statfs *result) {
    struct statfs64 numbers;
    if (fstatfs64(descriptor, &numbers)) return -1;
    copy_numbers(result, &numbers);
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    add_names(result, path);
    return 0;
}

// As on a Mac, the list is in one buffer, which the next call reuses. A mount that cannot be asked is left
// out.
int getmntinfo(struct statfs **mounts, int flags) {
    static struct statfs *list;
    static size_t capacity;
    __block int count = 0;
    __block bool has_memory = true;
    bool has_list = for_each_mount(^(const struct mntent *mount) {
        struct statfs64 numbers;
        if (statfs64(mount->mnt_dir, &numbers)) return;
        has_memory = has_memory && FND_ARRAY_RESERVE(list, capacity, count + 1);
        if (!has_memory) return;
        copy_numbers(&list[count], &numbers);
        copy_names(&list[count++], mount);
    });
    *mounts = list;
    return has_list && has_memory ? count : 0;
}
