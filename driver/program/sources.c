#include "program/sources.h"

#include <errno.h>
#include <fnmatch.h>
#include <search.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/message.h"
#include "base/path.h"
#include "base/suggest.h"
#include "base/text.h"

#define SOURCE_KINDS ".m, .mm, .c or .cpp"

static const struct {
    const char *extensions, *language;
} languages[] = {
    {".m", "objective-c"},       {".mm .M", "objective-c++"},     {".c", "c"},
    {".cpp .cc .cxx .C", "c++"}, {".s .S", "assembler-with-cpp"},
};

struct gatherer {
    struct sources sources;
    void *real_paths;  // A search tree of the files so far.
    const struct library_options *options;
    struct words used_globs;
    bool omits_arc;  // For the file or folder at hand.
};

const char *sources_language(const char *path) {
    if (text_equal(path, SOURCES_STANDARD_INPUT)) return "objective-c";
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++)
        if (text_is_one_of(path_extension(path), languages[i].extensions)) return languages[i].language;
    return NULL;
}

bool sources_is_library(const char *path) {
    if (sources_language(path)) return false;
    return text_is_one_of(path_extension(path), ".o .a .so") || strstr(path_name(path), ".so.");
}

static bool is_header(const char *path) { return text_is_one_of(path_extension(path), ".h .hh .hpp .hxx"); }

static _Noreturn void fail_to_read(const char *path) {
    const char *reason = strerror(errno), *hint = "";
    struct words neighbours;
    if (errno == ENOENT && file_list(path_folder(path), &neighbours))
        hint = suggest_hint(path_name(path), neighbours);
    message_fail("cannot read '%s': %s%s", path, reason, hint);
}

static int compare(const void *a, const void *b) { return strcmp(a, b); }

static void keep(void *path) {}

// A glob without a slash is for a name. One with a slash is for the end of a path.
static bool matches(const char *glob, const char *path) {
    while (text_after(glob, "./")) glob += 2;
    while (text_ends_with(glob, "/")) glob = text_copy(glob, strlen(glob) - 1);
    for (const char *end = strchr(glob, '/') ? path : path_name(path);; end = strchr(end, '/') + 1) {
        if (text_equal(glob, end) || fnmatch(glob, end, 0) == 0) return true;
        if (!strchr(end, '/')) return false;
    }
}

static bool matches_any(struct gatherer *gatherer, struct words globs, const char *path) {
    bool found = false;
    for (size_t i = 0; i < globs.count; i++) {
        if (!matches(globs.items[i], path)) continue;
        if (!words_contain(gatherer->used_globs, globs.items[i]))
            words_add(&gatherer->used_globs, globs.items[i]);
        found = true;
    }
    return found;
}

// Returns false if the path is excluded. Otherwise notes whether it is compiled without ARC.
static bool admit(struct gatherer *gatherer, const char *path, bool folder_omits_arc) {
    gatherer->omits_arc = matches_any(gatherer, gatherer->options->without_arc, path) || folder_omits_arc;
    return !matches_any(gatherer, gatherer->options->excluded, path);
}

static void warn_of_unused(const struct gatherer *gatherer, const char *option, struct words globs) {
    for (size_t i = 0; i < globs.count; i++)
        if (!words_contain(gatherer->used_globs, globs.items[i]))
            message_warn("%s '%s' matches no file or folder", option, globs.items[i]);
}

static void add_file(struct gatherer *gatherer, const char *path) {
    const char *real_path = text_equal(path, SOURCES_STANDARD_INPUT) ? path : path_resolve(path);
    if (!real_path) fail_to_read(path);
    if (tfind(real_path, &gatherer->real_paths, compare)) return;
    tsearch(real_path, &gatherer->real_paths, compare);
    words_add(&gatherer->sources.files, path);
    if (gatherer->omits_arc) words_add(&gatherer->sources.without_arc, path);
}

// Hidden names include the "._cat.m" that a Mac leaves on other disks. CMakeFiles holds programs
// that test the compiler. A link to a folder could lead in a circle.
static void add_folder(struct gatherer *gatherer, const char *folder) {
    struct words names;
    if (!file_list(folder, &names)) fail_to_read(folder);
    bool has_headers = false, omits_arc = gatherer->omits_arc;
    words_add(&gatherer->sources.others, folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i], *path = path_join(folder, name);
        if (*name == '.' || text_equal(name, "CMakeFiles") || !admit(gatherer, path, omits_arc)) continue;
        if (file_is_folder(path)) {
            if (!file_is_link(path)) add_folder(gatherer, path);
        } else if (sources_language(path)) {
            add_file(gatherer, path);
        } else if (is_header(path)) {
            has_headers = true;
            words_add(&gatherer->sources.headers, path);
        } else {
            words_add(&gatherer->sources.others, path);
        }
    }
    if (has_headers) words_add(&gatherer->sources.header_folders, folder);
}

// Returns the name that the operand offers for the program, if any.
static const char *add_operand(struct gatherer *gatherer, const char *operand, bool any_extension) {
    if (text_equal(operand, SOURCES_STANDARD_INPUT)) {
        add_file(gatherer, operand);
        return "stdin";
    }
    if (access(operand, R_OK) != 0) fail_to_read(operand);
    const char *path = path_as_operand(operand);
    while (path[1] && text_ends_with(path, "/")) path = text_copy(path, strlen(path) - 1);
    if (!admit(gatherer, path, false)) return NULL;
    if (file_is_folder(path)) {
        add_folder(gatherer, path);
        return path_name(path_resolve(path));
    }
    if (sources_is_library(path)) {
        words_add(&gatherer->sources.libraries, path);
    } else if (is_header(path)) {
        words_add(&gatherer->sources.header_folders, path_folder(path));
        words_add(&gatherer->sources.headers, path);
    } else if (any_extension || sources_language(path)) {
        add_file(gatherer, path);
        return path_stem(path);
    } else {
        message_fail("'%s' is not a source file (" SOURCE_KINDS "), a folder or a Linux program\n"
                     "  hint: arguments for the program go after --",
                     operand);
    }
    return NULL;
}

struct sources sources_gather(const struct target *target, bool any_extension) {
    struct words operands = target->operands;
    struct gatherer gatherer = {.options = &target->library};
    for (size_t i = 0; i < operands.count; i++) {
        const char *name = add_operand(&gatherer, operands.items[i], any_extension);
        if (!gatherer.sources.name) gatherer.sources.name = name;
    }
    tdestroy(gatherer.real_paths, keep);
    warn_of_unused(&gatherer, "--exclude", target->library.excluded);
    warn_of_unused(&gatherer, "--no-arc", target->library.without_arc);
    if (!gatherer.sources.files.count)
        message_fail("there is no source file (" SOURCE_KINDS ") in '%s'", words_join(operands, "', '"));
    return gatherer.sources;
}
