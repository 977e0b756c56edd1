#include "io/tree.h"
#include "core/data/file.h"
#include "core/data/metadata.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <libgen.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int result_of(long status) { return status < 0 ? errno : 0; }

static bool should(const struct fnd_tree_guide *guide, const char *source, const char *destination) {
    return !guide || guide->should(source, destination);
}

// Returns the failure, or 0 if the guide ignores it.
static int unless_ignored(const struct fnd_tree_guide *guide, int failure, const char *source,
                          const char *destination) {
    return failure && guide && guide->proceeds(failure, source, destination) ? 0 : failure;
}

// Returns why an entry could not be read, or 0. A folder that cannot be listed has already been visited once.
static int reading_failure(const FTSENT *entry) {
    if (entry->fts_info == FTS_DC) return ELOOP;
    bool is_unreadable =
        entry->fts_info == FTS_NS || entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR;
    return is_unreadable ? entry->fts_errno : 0;
}

static bool is_first_visit(const FTSENT *entry) {
    return entry->fts_info != FTS_DP && entry->fts_info != FTS_DNR;
}

// What a visitor may store in the fts_number of a folder.
enum { SKIPS_CONTENTS = 1, SKIPS_SECOND_VISIT = 2, SKIPS_ALL = SKIPS_CONTENTS | SKIPS_SECOND_VISIT };

// Visits a folder both before and after what is in it, and stops at the first failure.
static int walk(const char *path, int (*visit)(FTSENT *entry, void *context), void *context) {
    FTS *tree = fts_open((char *[]){(char *)path, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    if (!tree) return errno;
    int failure = 0;
    while (!failure) {
        errno = 0;
        FTSENT *entry = fts_read(tree);
        if (!entry) {
            failure = errno;
            break;
        }
        if (entry->fts_info == FTS_DP && entry->fts_number & SKIPS_SECOND_VISIT) continue;
        failure = visit(entry, context);
        if (entry->fts_info == FTS_D && entry->fts_number & SKIPS_CONTENTS) fts_set(tree, entry, FTS_SKIP);
    }
    fts_close(tree);
    return failure;
}

// Leaves an item where it is, and so also the folders that hold it.
static void keep(FTSENT *entry) {
    entry->fts_number = SKIPS_ALL;
    for (FTSENT *folder = entry->fts_parent; folder->fts_level >= FTS_ROOTLEVEL; folder = folder->fts_parent)
        folder->fts_number = SKIPS_SECOND_VISIT;
}

static int remove_entry(FTSENT *entry, void *guide) {
    if (is_first_visit(entry) && !should(guide, entry->fts_path, NULL)) {
        keep(entry);
        return 0;
    }
    if (entry->fts_info == FTS_D) return 0;
    int failure = reading_failure(entry) ?: result_of(remove(entry->fts_path));
    if (failure) keep(entry);
    return unless_ignored(guide, failure, entry->fts_path, NULL);
}

bool fnd_tree_is_name(const char *text) {
    return *text && !strchr(text, '/') && strcmp(text, ".") != 0 && strcmp(text, "..") != 0;
}

// "." and ".." are refused here, because the kernel would refuse them only after they had been emptied. A
// final slash is removed, because with it the kernel would follow a symbolic link to its folder.
int fnd_tree_remove(const char *path, const struct fnd_tree_guide *guide) {
    if (strlen(path) >= PATH_MAX) return ENAMETOOLONG;
    char *trimmed = strdupa(path);
    for (size_t length = strlen(trimmed); length && trimmed[length - 1] == '/';) trimmed[--length] = '\0';
    const char *slash = strrchr(trimmed, '/');
    return fnd_tree_is_name(slash ? slash + 1 : trimmed) ? walk(trimmed, remove_entry, (void *)guide)
                                                         : EINVAL;
}

static int discard_entry(FTSENT *entry, void *context) {
    return entry->fts_info == FTS_D ? result_of(chmod(entry->fts_path, 0700)) : remove_entry(entry, NULL);
}

int fnd_tree_discard(const char *path) { return walk(path, discard_entry, NULL); }

struct copy {
    const char *destination;
    const struct fnd_tree_guide *guide;
    bool makes_links;
    size_t source_length;
    bool has_begun;  // We created the destination, so we may remove it after a failure.
};

// Copies the original's metadata to the copy at `path`. Until then, only our user has access to the copy.
static int copy_status(const FTSENT *original, const char *path) {
    const struct stat *status = original->fts_statp;
    int failure = 0;
    if (S_ISLNK(status->st_mode)) {
        // Only root may change the owner of a link. Any other user becomes the owner of the copy, as on a
        // Mac.
        if (lchown(path, status->st_uid, status->st_gid) != 0 && errno != EPERM && errno != EINVAL)
            failure = errno;
    } else {
        int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
        if (descriptor < 0) return errno;
        failure = fnd_metadata_copy(original->fts_path, status, descriptor);
        close(descriptor);
    }
    struct timespec times[] = {status->st_atim, status->st_mtim};
    return failure ?: result_of(utimensat(AT_FDCWD, path, times, AT_SYMLINK_NOFOLLOW));
}

// After a failure, no part of the copy is left.
static int copy_file(const char *source, const char *destination) {
    int input = open(source, O_RDONLY | O_CLOEXEC);
    if (input < 0) return errno;
    int output = open(destination, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    int failure = result_of(output) ?: fnd_file_copy_contents(input, output);
    if (output >= 0 && close(output) != 0 && !failure) failure = errno;
    if (output >= 0 && failure) unlink(destination);
    close(input);
    return failure;
}

static int copy_link(const char *source, const char *destination) {
    char target[PATH_MAX] = {0};
    return result_of(readlink(source, target, sizeof target - 1)) ?: result_of(symlink(target, destination));
}

static int make_copy(const FTSENT *entry, const char *path) {
    switch (entry->fts_statp->st_mode & S_IFMT) {
    case S_IFDIR: return result_of(mkdir(path, 0700));
    case S_IFREG: return copy_file(entry->fts_path, path);
    case S_IFLNK: return copy_link(entry->fts_path, path);
    case S_IFIFO: return result_of(mkfifo(path, 0600));
    default: return ENOTSUP;
    }
}

// A folder gets its metadata on the second visit, because filling it changes its times and needs permission.
static int copy_item(FTSENT *entry, const char *path, struct copy *copy) {
    if (entry->fts_info == FTS_DP) return copy_status(entry, path);
    bool is_link = copy->makes_links && entry->fts_info == FTS_F;
    int failure = is_link ? result_of(link(entry->fts_path, path)) : make_copy(entry, path);
    if (!entry->fts_level) copy->has_begun = !failure;
    if (entry->fts_info != FTS_D) return failure || is_link ? failure : copy_status(entry, path);
    // A folder that was already there may be filled, but it keeps its own metadata.
    struct stat status;
    bool is_there = failure == EEXIST && !lstat(path, &status) && S_ISDIR(status.st_mode);
    if (failure) entry->fts_number = is_there ? SKIPS_SECOND_VISIT : SKIPS_ALL;
    return failure;
}

static int copy_entry(FTSENT *entry, void *context) {
    struct copy *copy = context;
    char path[PATH_MAX];
    if (!entry->fts_level) copy->source_length = entry->fts_pathlen;
    const char *rest = entry->fts_path + copy->source_length;
    if (snprintf(path, sizeof path, "%s%s%s", copy->destination, *rest && *rest != '/' ? "/" : "", rest) >=
        PATH_MAX)
        return ENAMETOOLONG;
    if (is_first_visit(entry) && !should(copy->guide, entry->fts_path, path)) {
        entry->fts_number = SKIPS_ALL;
        return 0;
    }
    return unless_ignored(copy->guide, reading_failure(entry) ?: copy_item(entry, path, copy),
                          entry->fts_path, path);
}

bool fnd_tree_contains(const char *folder, const char *path) {
    struct stat status;
    char parent[PATH_MAX], real_folder[PATH_MAX];
    if (lstat(folder, &status) != 0 || !S_ISDIR(status.st_mode)) return false;
    if (!realpath(dirname(strdupa(path)), parent) || !realpath(folder, real_folder)) return false;
    size_t length = strlen(real_folder);
    return !strncmp(parent, real_folder, length) && (!parent[length] || parent[length] == '/' || length == 1);
}

static int copy_tree(const char *source, struct copy copy) {
    if (strlen(copy.destination) >= PATH_MAX) return ENAMETOOLONG;
    if (!*copy.destination) return ENOENT;
    if (fnd_tree_contains(source, copy.destination)) return EINVAL;
    int failure = walk(source, copy_entry, &copy);
    if (failure && copy.has_begun) fnd_tree_discard(copy.destination);
    return failure;
}

int fnd_tree_copy(const char *source, const char *destination, const struct fnd_tree_guide *guide) {
    return copy_tree(source, (struct copy){.destination = destination, .guide = guide});
}

int fnd_tree_link(const char *source, const char *destination, const struct fnd_tree_guide *guide) {
    return copy_tree(source, (struct copy){.destination = destination, .guide = guide, .makes_links = true});
}

// EINVAL may just mean that the file system does not support RENAME_NOREPLACE, so the move falls back to
// copying.
int fnd_tree_move(const char *source, const char *destination) {
    int failure = result_of(renameat2(AT_FDCWD, source, AT_FDCWD, destination, RENAME_NOREPLACE));
    if (failure != EXDEV && failure != EINVAL) return failure;
    return fnd_tree_copy(source, destination, NULL) ?: fnd_tree_remove(source, NULL);
}
