#include "base/path.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : "";
}

const char *path_stem(const char *path) {
    const char *name = path_name(path);
    return text_copy(name, strlen(name) - strlen(path_extension(name)));
}

const char *path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) return ".";
    return slash == path ? "/" : text_copy(path, (size_t)(slash - path));
}

const char *path_join(const char *folder, const char *name) {
    return text_format("%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

const char *path_resolve(const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? text_copy(resolved, strlen(resolved)) : NULL;
}

const char *path_as_operand(const char *path) {
    return *path == '-' || *path == '@' ? path_join(".", path) : path;
}
