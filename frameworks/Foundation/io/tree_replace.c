// Replacing one item with another. The replacement first goes into a hidden folder beside the original,
// called the stage, and then the two change places in one step. Each step is undone if a later one fails. The
// stage is emptied only after a success, so even a failure to undo a step loses nothing.
#include "core/data/metadata.h"
#include "io/tree.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Room for the names that are added to a folder's path.
enum { PATH_CAPACITY = PATH_MAX + NAME_MAX + 32 };

struct replacement {
    const char *original;
    struct stat status;  // Of the original.
    bool keeps_metadata;
    char backup[PATH_CAPACITY];  // Empty if no backup is kept.
    char item[PATH_CAPACITY];    // In the stage: the replacement, and then the original.
    char spare[PATH_CAPACITY];   // In the stage: an item that is briefly in the way.
};

static bool is_at(const char *path, const struct stat *item) {
    struct stat found;
    return lstat(path, &found) == 0 && found.st_dev == item->st_dev && found.st_ino == item->st_ino;
}

static int move(const char *from, const char *to) { return rename(from, to) != 0 ? errno : 0; }

// Puts the item at `place`, and leaves what was there, if anything, at `spare`.
static int displace(const struct replacement *work, const char *place) {
    int absence = move(place, work->spare);
    if (absence && absence != ENOENT) return absence;
    int failure = move(work->item, place);
    if (failure && !absence) move(work->spare, place);
    return failure;
}

// A file system that cannot exchange two names, such as NFS, is without the original for a moment.
static int exchange(const struct replacement *work) {
    if (renameat2(AT_FDCWD, work->item, AT_FDCWD, work->original, RENAME_EXCHANGE) == 0) return 0;
    return errno != EINVAL ? errno : displace(work, work->original) ?: move(work->spare, work->item);
}

// The contents of a file reach the disk before it takes the original's name.
static int prepare(const struct replacement *work) {
    struct stat status;
    if (lstat(work->item, &status) != 0) return errno;
    if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) return 0;
    int descriptor = open(work->item, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor < 0) return errno;
    bool is_same_kind = (status.st_mode & S_IFMT) == (work->status.st_mode & S_IFMT);
    int failure = work->keeps_metadata && is_same_kind
                      ? fnd_metadata_copy(work->original, &work->status, descriptor)
                      : 0;
    if (!failure && S_ISREG(status.st_mode) && fsync(descriptor) != 0) failure = errno;
    close(descriptor);
    return failure;
}

// Sets `is_undone` to false if a failure has left the original in the stage.
static int install(const struct replacement *work, bool *is_undone) {
    int failure = prepare(work) ?: exchange(work);
    if (failure || !*work->backup) return failure;
    failure = displace(work, work->backup);
    if (failure) *is_undone = !exchange(work);
    return failure;
}

static int stage_and_install(const struct replacement *work, const char *replacement,
                             const struct stat *status) {
    int failure = move(replacement, work->item);
    bool is_copied = failure == EXDEV, is_undone = true;
    if (is_copied) failure = fnd_tree_copy(replacement, work->item, NULL);
    if (failure) return failure;
    failure = install(work, &is_undone);
    // The original is replaced by now, so a replacement that cannot be removed only stays as a spare copy. If
    // it was inside the original, its path now leads into the new item, which must be left alone.
    if (!failure && is_copied && is_at(replacement, status)) fnd_tree_remove(replacement, NULL);
    if (failure && is_undone && is_copied) fnd_tree_discard(work->item);
    if (failure && is_undone && !is_copied) move(work->item, replacement);
    return failure;
}

int fnd_tree_replace(const char *original, const char *replacement, const char *backup_name,
                     bool keeps_metadata) {
    if (strlen(original) >= PATH_MAX || strlen(replacement) >= PATH_MAX) return ENAMETOOLONG;
    const char *folder = dirname(strdupa(original)), *name = basename(strdupa(original));
    if (backup_name &&
        (!fnd_tree_is_name(backup_name) || strlen(backup_name) > NAME_MAX || !strcmp(backup_name, name)))
        return EILSEQ;
    struct replacement work = {.original = original, .keeps_metadata = keeps_metadata};
    struct stat status;
    if (lstat(replacement, &status) != 0) return errno;
    if (lstat(original, &work.status) != 0)
        return errno == ENOENT ? fnd_tree_move(replacement, original) : errno;
    if (is_at(original, &status)) return 0;
    mode_t kind = work.status.st_mode;
    if (!S_ISREG(kind) && !S_ISDIR(kind) && !S_ISLNK(kind)) return ENOTSUP;
    if (!fnd_tree_is_name(name) || fnd_tree_contains(replacement, original)) return EINVAL;
    if (backup_name) snprintf(work.backup, sizeof work.backup, "%s/%s", folder, backup_name);
    // Where letter case is ignored, another name can still be the original's own.
    if (is_at(work.backup, &work.status) && (S_ISDIR(kind) || work.status.st_nlink == 1)) return EILSEQ;

    char stage[PATH_MAX + 24];
    snprintf(stage, sizeof stage, "%s/.dat.nosync.XXXXXX", folder);
    if (!mkdtemp(stage)) return errno;
    snprintf(work.item, sizeof work.item, "%s/item", stage);
    snprintf(work.spare, sizeof work.spare, "%s/spare", stage);
    int failure = stage_and_install(&work, replacement, &status);
    if (failure)
        rmdir(stage);
    else
        fnd_tree_discard(stage);
    return failure;
}
