// Removing, copying, moving and replacing whole trees of files. Symbolic links are never followed. Each
// function that returns an int returns 0 or an errno.
#pragma once
#include <stdbool.h>

// Steers an operation. A NULL guide accepts every item, and stops at the first failure. The destination is
// NULL when an item is being removed.
struct fnd_tree_guide {
    // Is asked before each item. The contents of a folder that it refuses are skipped too.
    bool (^should)(const char *source, const char *destination);
    // Returns whether to ignore the failure, and go on to the next item.
    bool (^proceeds)(int failure, const char *source, const char *destination);
};

// A folder stays if anything in it stays.
int fnd_tree_remove(const char *path, const struct fnd_tree_guide *guide);

// Removes a tree of our own making, even if its folders are read-only.
int fnd_tree_discard(const char *path);

// The destination must not exist, and must not be inside the source. After a failure, the partial copy is
// removed. If the guide ignores that a folder exists, the contents are added to that folder, and they stay
// there after a failure.
int fnd_tree_copy(const char *source, const char *destination, const struct fnd_tree_guide *guide);

// Like fnd_tree_copy, but each file becomes a hard link.
int fnd_tree_link(const char *source, const char *destination, const struct fnd_tree_guide *guide);

// The destination must meet the same conditions as for fnd_tree_copy. The source is removed only after all of
// it has been copied.
int fnd_tree_move(const char *source, const char *destination);

// Moves `replacement` to the path `original`. After a failure, both are still where they were. If there is a
// backup name, the original stays in its folder under that name. `keeps_metadata` gives the replacement what
// core/data/metadata.h lists of the original.
int fnd_tree_replace(const char *original, const char *replacement, const char *backup_name,
                     bool keeps_metadata);

// Returns whether the item at `path`, which need not exist, is at any depth inside `folder`.
bool fnd_tree_contains(const char *folder, const char *path);

// Returns whether the text can be the name of an item in a folder, and so cannot lead anywhere else.
bool fnd_tree_is_name(const char *text);
