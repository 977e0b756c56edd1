// Darwin's extended attributes, which are those of Linux's "user." namespace.
#include <TargetConditionals.h>
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>

#define OVERLOAD __attribute__((overloadable))
#define NAMESPACE "user."

enum { NAMESPACE_LENGTH = sizeof NAMESPACE - 1, NAME_SIZE = sizeof NAMESPACE + XATTR_MAXNAMELEN };
enum { SETTING_OPTIONS = XATTR_CREATE | XATTR_REPLACE };

// A file, by its descriptor if `is_open`, and otherwise by its path.
struct file {
    const char *path;
    bool is_open;
    int descriptor;
};

static struct file at(const char *path) { return (struct file){.path = path}; }

static struct file open_as(int descriptor) {
    return (struct file){.is_open = true, .descriptor = descriptor};
}

static int fail(int error) {
    errno = error;
    return -1;
}

static bool allows(struct file file, int options) {
    return !(options & ~(SETTING_OPTIONS | XATTR_SHOWCOMPRESSION | (file.is_open ? 0 : XATTR_NOFOLLOW)));
}

// Checks the arguments, and makes Linux's name for the attribute. Returns 0 or -1.
static int translate(struct file file, const char *name, unsigned position, int options,
                     char full[NAME_SIZE]) {
    if (!name) return fail(EFAULT);
    if (!*name || position || !allows(file, options)) return fail(EINVAL);
    if (strlen(name) > XATTR_MAXNAMELEN) return fail(ENAMETOOLONG);
    stpcpy(stpcpy(full, NAMESPACE), name);
    return 0;
}

static ssize_t get(struct file file, const char *name, void *value, size_t size, unsigned position,
                   int options) {
    char full[NAME_SIZE];
    if (translate(file, name, position, options, full)) return -1;
    // Darwin gives the size if the buffer is NULL, and Linux if its size is 0.
    if (!value) size = 0;
    if (file.is_open) return fgetxattr(file.descriptor, full, value, size);
    return options & XATTR_NOFOLLOW ? lgetxattr(file.path, full, value, size)
                                    : getxattr(file.path, full, value, size);
}

static int set(struct file file, const char *name, const void *value, size_t size, unsigned position,
               int options) {
    char full[NAME_SIZE];
    if (translate(file, name, position, options, full)) return -1;
    int flags = options & SETTING_OPTIONS;
    if (flags == SETTING_OPTIONS || (size && !value)) return fail(EINVAL);
    if (file.is_open) return fsetxattr(file.descriptor, full, value, size, flags);
    return options & XATTR_NOFOLLOW ? lsetxattr(file.path, full, value, size, flags)
                                    : setxattr(file.path, full, value, size, flags);
}

static int delete_attribute(struct file file, const char *name, int options) {
    char full[NAME_SIZE];
    if (translate(file, name, 0, options, full)) return -1;
    if (file.is_open) return fremovexattr(file.descriptor, full);
    return options & XATTR_NOFOLLOW ? lremovexattr(file.path, full) : removexattr(file.path, full);
}

static ssize_t list_all(struct file file, char names[XATTR_LIST_MAX], int options) {
    if (file.is_open) return flistxattr(file.descriptor, names, XATTR_LIST_MAX);
    return options & XATTR_NOFOLLOW ? llistxattr(file.path, names, XATTR_LIST_MAX)
                                    : listxattr(file.path, names, XATTR_LIST_MAX);
}

// Keeps only the names in the namespace, without their prefix. Returns the new size of the list.
static size_t strip_namespace(char *names, size_t size) {
    size_t kept = 0;
    for (size_t start = 0, name_size; start < size; start += name_size) {
        name_size = strlen(names + start) + 1;
        if (strncmp(names + start, NAMESPACE, NAMESPACE_LENGTH) != 0) continue;
        memmove(names + kept, names + start + NAMESPACE_LENGTH, name_size - NAMESPACE_LENGTH);
        kept += name_size - NAMESPACE_LENGTH;
    }
    return kept;
}

static ssize_t list(struct file file, char *names, size_t capacity, int options) {
    if (!allows(file, options)) return fail(EINVAL);
    char *all = malloc(XATTR_LIST_MAX);
    ssize_t size = all ? list_all(file, all, options) : -1;
    if (size > 0) size = (ssize_t)strip_namespace(all, size);
    if (size > 0 && names && capacity) {
        if ((size_t)size <= capacity)
            memcpy(names, all, size);
        else
            size = fail(ERANGE);
    }
    free(all);
    return size;
}

OVERLOAD ssize_t getxattr(const char *path, const char *name, void *value, size_t size, unsigned position,
                          int options) {
    return get(at(path), name, value, size, position, options);
}

OVERLOAD ssize_t fgetxattr(int file, const char *name, void *value, size_t size, unsigned position,
                           int options) {
    return get(open_as(file), name, value, size, position, options);
}

OVERLOAD int setxattr(const char *path, const char *name, const void *value, size_t size, unsigned position,
                      int options) {
    return set(at(path), name, value, size, position, options);
}

OVERLOAD int fsetxattr(int file, const char *name, const void *value, size_t size, unsigned position,
                       int options) {
    return set(open_as(file), name, value, size, position, options);
}

OVERLOAD int removexattr(const char *path, const char *name, int options) {
    return delete_attribute(at(path), name, options);
}

OVERLOAD int fremovexattr(int file, const char *name, int options) {
    return delete_attribute(open_as(file), name, options);
}

OVERLOAD ssize_t listxattr(const char *path, char *names, size_t size, int options) {
    return list(at(path), names, size, options);
}

OVERLOAD ssize_t flistxattr(int file, char *names, size_t size, int options) {
    return list(open_as(file), names, size, options);
}
