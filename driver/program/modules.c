// A library's own module maps are passed over: they are written for the framework that Xcode would assemble,
// and would turn the library's imports of its own headers into imports of its module.
#include "program/modules.h"

#include <string.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/prefix.h"
#include "base/text.h"

static void add_map(struct words *options, const char *path) {
    if (file_exists(path)) words_add(options, text_format("-fmodule-map-file=%s", path));
}

static void add_isas_maps(struct words *options) {
    const char *include = prefix_path("include/isa");
    struct words names = {0};
    file_list(include, &names);
    add_map(options, path_join(include, "module.modulemap"));
    for (size_t i = 0; i < names.count; i++)
        add_map(options, text_format("%s/%s/module.modulemap", include, names.items[i]));
}

// Name.h and what it imports; failing that, the headers in Name/include, as for a Swift package, or in Name.
// An import of Name.Part adds Part.h, or else all the headers in Name.
static struct reach contents_of(struct imports *imports, const char *module) {
    struct words roots = {0};
    WORDS_ADD(&roots, imports_find(imports, text_format("%s/%s.h", module, module)));
    if (!roots.count) roots = imports_headers_under(imports, path_join(module, "include"));
    if (!roots.count) roots = imports_headers_under(imports, module);
    struct words parts = imports_submodules(imports, module);
    for (size_t i = 0; i < parts.count; i++) {
        const char *header =
            imports_find(imports, text_format("%s/%s.h", module, strrchr(parts.items[i], '.') + 1));
        if (header)
            words_add(&roots, header);
        else
            words_append(&roots, imports_headers_under(imports, module));
    }
    return imports_follow(imports, roots);
}

static const char *escape(const char *path) {
    char *escaped = memory_allocate(2 * strlen(path) + 1);
    for (char *end = escaped; *path; *end++ = *path++)
        if (*path == '"' || *path == '\\') *end++ = '\\';
    return escaped;
}

static const char *write_map(const char *folder, const char *module, struct words headers,
                             struct words parts) {
    struct words lines = {0};
    words_add(&lines, text_format("module %s {", module));
    for (size_t i = 0; i < headers.count; i++)
        words_add(&lines, text_format("    header \"%s\"", escape(headers.items[i])));
    words_add(&lines, "    export *\n}\n");
    for (size_t i = 0; i < parts.count; i++)
        words_add(&lines, text_format("module %s { export %s }\n", parts.items[i], module));
    const char *path = text_format("%s/%s.modulemap", folder, module), *text = words_join(lines, "\n");
    file_provide(path, (struct contents){text, strlen(text)});
    return path;
}

static bool is_isas(const char *module) {
    return file_is_folder(prefix_path(path_join("include/isa", module))) ||
           text_is_one_of(module, "ObjectiveC Block Dispatch Darwin");
}

static void add_stamps(struct words *stamps, const char *path) {
    struct words names = {0};
    if (!file_list(path, &names)) words_add(stamps, file_stamp(path));
    for (size_t i = 0; i < names.count; i++) add_stamps(stamps, path_join(path, names.items[i]));
}

void modules_discard_stale(struct words headers, const char *folder) {
    struct words stamps = {0};
    add_stamps(&stamps, prefix_path("include/isa"));
    for (size_t i = 0; i < headers.count; i++) words_add(&stamps, file_stamp(headers.items[i]));
    const char *digest = digest_of(stamps);
    if (file_provide(path_join(folder, "modules.record"), (struct contents){digest, strlen(digest)}))
        file_remove(path_join(folder, "modules"));
}

void modules_add_options(struct words *options, struct imports *imports, struct words roots,
                         const char *folder) {
    struct words modules = imports_follow(imports, roots).modules;
    if (!modules.count) return;
    WORDS_ADD(options, "-fmodules", "-fno-implicit-module-maps",
              text_format("-fmodules-cache-path=%s/modules", folder));
    add_isas_maps(options);
    for (size_t i = 0; i < modules.count; i++) {
        if (is_isas(modules.items[i])) continue;
        struct reach contents = contents_of(imports, modules.items[i]);
        if (contents.files.count)
            add_map(options, write_map(folder, modules.items[i], contents.files,
                                       imports_submodules(imports, modules.items[i])));
        for (size_t j = 0; j < contents.modules.count; j++)
            if (!words_contain(modules, contents.modules.items[j]))
                words_add(&modules, contents.modules.items[j]);
    }
}
