#include "program/imports.h"

#include <regex.h>
#include <search.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"

#define IMPORT "#[ \t]*(import|include)[ \t]*[<\"]([^>\"\n]+)|@import[ \t]+([A-Za-z0-9_]+)([A-Za-z0-9_.]*)"

struct file {
    const char *path;  // First, as the key.
    struct words names, modules;
    unsigned visit;
};

struct namesakes {
    const char *name;  // First, as the key.
    struct words paths;
};

struct imports {
    void *files, *namesakes;  // Search trees.
    struct words headers, names, submodules;
    regex_t pattern;
    unsigned visit;
};

static int compare(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

static int compare_caseless(const void *a, const void *b) {
    return strcasecmp(*(char *const *)a, *(char *const *)b);
}

static const char *group(const char *text, regmatch_t match) {
    return text_copy(text + match.rm_so, (size_t)(match.rm_eo - match.rm_so));
}

// For A.B.C, these are A.B and then A.B.C.
static void add_submodules(struct imports *imports, const char *path, size_t length) {
    for (size_t end = strcspn(path, ".") + 2; end <= length; end++) {
        if ((end < length && path[end] != '.') || path[end - 1] == '.') continue;
        const char *name = text_copy(path, end);
        if (!words_contain(imports->submodules, name)) words_add(&imports->submodules, name);
    }
}

static struct file *read_file(struct imports *imports, const char *path) {
    struct file **known = tfind(&path, &imports->files, compare);
    if (known) return *known;
    struct file *file = memory_allocate(sizeof *file);
    file->path = path;
    tsearch(file, &imports->files, compare);

    const char *text = file_read(path).bytes;
    struct words lines = words_split(text ? text : "", '\n');
    for (size_t i = 0; i < lines.count; i++) {
        regmatch_t match[5];
        for (text = strpbrk(lines.items[i], "#@"); text && !regexec(&imports->pattern, text, 5, match, 0);
             text += match[0].rm_eo) {
            bool is_module = match[3].rm_so >= 0;
            words_add(is_module ? &file->modules : &file->names, group(text, match[is_module ? 3 : 2]));
            if (is_module) add_submodules(imports, text + match[3].rm_so, match[4].rm_eo - match[3].rm_so);
        }
    }
    words_append(&imports->names, file->names);
    return file;
}

static void add_header(struct imports *imports, const char *spelling) {
    const char *path = path_resolve(spelling);
    if (!path) return;
    struct namesakes *fresh = memory_allocate(sizeof *fresh);
    fresh->name = path_name(spelling);
    words_add(&(*(struct namesakes **)tsearch(fresh, &imports->namesakes, compare_caseless))->paths, path);
    words_add(&imports->headers, path);
    read_file(imports, path);
}

struct imports *imports_read(const struct sources *sources) {
    struct imports *imports = memory_allocate(sizeof *imports);
    regcomp(&imports->pattern, IMPORT, REG_EXTENDED);
    for (size_t i = 0; i < sources->headers.count; i++) add_header(imports, sources->headers.items[i]);
    imports_follow(imports, sources->files);
    return imports;
}

static bool is_under(const char *path, const char *folder) {
    return strcasestr(path, text_format("/%s/", folder)) != NULL;
}

const char *imports_find(const struct imports *imports, const char *name) {
    const char *last = path_name(name);
    struct namesakes **found = tfind(&last, &imports->namesakes, compare_caseless);
    if (!found) return NULL;
    struct words paths = (*found)->paths;
    for (size_t i = 0; i < paths.count; i++)
        if (text_ends_with(paths.items[i], text_format("/%s", name))) return paths.items[i];
    for (size_t i = 0; i < paths.count; i++)
        if (is_under(paths.items[i], path_folder(name))) return paths.items[i];
    return paths.items[0];
}

struct words imports_names(const struct imports *imports) {
    return imports->names;
}

struct words imports_submodules(const struct imports *imports, const char *module) {
    struct words found = {0};
    for (size_t i = 0; i < imports->submodules.count; i++)
        if (text_after(imports->submodules.items[i], text_format("%s.", module)))
            words_add(&found, imports->submodules.items[i]);
    return found;
}

struct words imports_headers_under(const struct imports *imports, const char *folder) {
    struct words headers = {0};
    for (size_t i = 0; i < imports->headers.count; i++)
        if (is_under(imports->headers.items[i], folder)) words_add(&headers, imports->headers.items[i]);
    return headers;
}

static void visit(struct imports *imports, struct reach *reach, const char *path) {
    struct file *file = path ? read_file(imports, path) : NULL;
    if (!file || file->visit == imports->visit) return;
    file->visit = imports->visit;
    words_add(&reach->files, path);
}

struct reach imports_follow(struct imports *imports, struct words roots) {
    struct reach reach = {0};
    imports->visit++;
    for (size_t i = 0; i < roots.count; i++) visit(imports, &reach, path_resolve(roots.items[i]));
    for (size_t next = 0; next < reach.files.count; next++) {
        const struct file *file = read_file(imports, reach.files.items[next]);
        for (size_t i = 0; i < file->names.count; i++)
            visit(imports, &reach, imports_find(imports, file->names.items[i]));
        for (size_t i = 0; i < file->modules.count; i++)
            if (!words_contain(reach.modules, file->modules.items[i]))
                words_add(&reach.modules, file->modules.items[i]);
    }
    return reach;
}
