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
#include "compiler/frameworks.h"
#include "plan/system_libraries.h"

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

static const struct product *product_of_module(const struct plan *plan, const char *module) {
    LIST_EACH(product, plan->products)
        if ((*product)->module && text_equal((*product)->module, module)) return *product;
    return NULL;
}

static struct words parts_of(const struct reach *reach, const char *module) {
    struct words parts = {0};
    LIST_EACH(name, reach->submodules)
        if (text_after(*name, text_format("%s.", module))) words_add(&parts, *name);
    return parts;
}

// Name.h; failing that, the public headers of the project's library, or the headers in Name/include, as for a
// Swift package, or in Name. An import of Name.Part adds Part.h, or else all of those headers.
static struct words own_headers(const struct plan *plan, const struct imports *imports, const char *module,
                                struct words parts) {
    const struct product *product = product_of_module(plan, module);
    const char *owner = product ? product->name : module;
    struct words roots = {0},
                 all = product ? product->public_headers : imports_headers_under(imports, module);
    WORDS_ADD(&roots, imports_find(imports, text_format("%s/%s.h", owner, module)));
    if (!roots.count && !product) roots = imports_headers_under(imports, path_join(module, "include"));
    if (!roots.count || (product && product->has_own_module_map)) words_append(&roots, all);
    LIST_EACH(part, parts) {
        const char *header = imports_find(imports, text_format("%s/%s.h", owner, strrchr(*part, '.') + 1));
        if (header)
            words_add(&roots, header);
        else
            words_append(&roots, all);
    }
    return roots;
}

// The library's one header, or those of its headers that are imported as parts, or else all of them.
static struct words system_headers(const struct system_library *library, struct words parts) {
    const char *path = path_join(library->folder ?: "/usr/include", library->header);
    struct words headers = {0}, names = {0};
    LIST_EACH(part, parts) words_add(&names, text_format("%s.h", strrchr(*part, '.') + 1));
    if (!file_is_folder(path)) {
        if (file_exists(path)) words_add(&headers, path);
        return headers;
    }
    if (!names.count) file_list(path, &names);
    LIST_EACH(name, names)
        if (file_exists(path_join(path, *name))) words_add(&headers, path_join(path, *name));
    return headers;
}

static const char *escape(const char *path) {
    char *escaped = memory_allocate(2 * strlen(path) + 1);
    for (char *end = escaped; *path; *end++ = *path++)
        if (*path == '"' || *path == '\\') *end++ = '\\';
    return escaped;
}

static const char *write_map(const struct build *build, const char *module, bool is_system,
                             struct words headers, struct words parts) {
    struct words lines = {0};
    words_add(&lines, text_format("module %s %s{", module, is_system ? "[system] " : ""));
    LIST_EACH(path, headers) words_add(&lines, text_format("    header \"%s\"", escape(*path)));
    words_add(&lines, "    export *\n}\n");
    LIST_EACH(part, parts) words_add(&lines, text_format("module %s { export %s }\n", *part, module));
    const char *text = words_join(lines, "\n");
    return context_provide(context_path(build, module, text, ".modulemap"), text);
}

// A Mac's system has a module named Darwin, so a library's folder of that name is not taken for one.
static bool is_isas(const char *module) {
    return file_is_folder(prefix_path(path_join("include/isa", module))) ||
           words_contain(manifest_get()->modules, module) || text_equal(module, "Darwin");
}

static void add_stamps(struct words *stamps, const char *path) {
    struct words names = {0};
    if (!file_list(path, &names)) words_add(stamps, file_stamp(path));
    for (size_t i = 0; i < names.count; i++) add_stamps(stamps, path_join(path, names.items[i]));
}

void modules_discard_stale(const struct build *build) {
    if (build->plan->products.count == 1 && context_is_snippet(build->plan->products.items[0])) return;
    struct words stamps = {0};
    add_stamps(&stamps, prefix_path("include/isa"));
    struct words headers = plan_all_headers(build->plan);
    LIST_EACH(path, headers) words_add(&stamps, file_stamp(*path));
    const char *digest = digest_of(stamps);
    if (file_provide(path_join(build->folder, "modules.record"), (struct contents){digest, strlen(digest)}))
        file_remove(path_join(build->folder, "modules"));
}

// Every source of the product gets the same map for a module, so that the module is compiled once.
static void add_maps(struct words *options, const struct build *build, const struct imports *imports,
                     struct words modules) {
    add_isas_maps(options);
    for (size_t i = 0; i < modules.count; i++) {
        const char *module = modules.items[i];
        if (is_isas(module)) continue;
        struct words parts = parts_of(imports_reach(imports), module);
        struct reach contents = imports_follow(imports, own_headers(build->plan, imports, module, parts));
        const struct system_library *library = contents.files.count ? NULL : system_libraries_find(module);
        struct words headers = library ? system_headers(library, parts) : contents.files;
        if (headers.count) add_map(options, write_map(build, module, library != NULL, headers, parts));
        LIST_EACH(other, contents.modules) words_add_once(&modules, *other);
    }
}

static const char *umbrella_of(const char *module) { return text_format("%s/%s.h", module, module); }

// Whether one of Isa's frameworks is a module of this name. System is not: its module is Dispatch.
static bool has_umbrella(const char *name) {
    return frameworks_find(name) && words_contain(manifest_get()->modules, name);
}

// Adds the umbrella header for this name, and those of the frameworks that it is built on.
static void add_umbrellas(struct words *headers, const char *name) {
    const struct framework *framework = frameworks_require(name);
    if (has_umbrella(name)) words_add_once(headers, umbrella_of(name));
    if (has_umbrella(framework->name)) words_add_once(headers, umbrella_of(framework->name));
    LIST_EACH(required, framework->requires) add_umbrellas(headers, *required);
}

// A precompiled header is quicker to load than modules, and needs no time to build them. So if a source
// imports only Isa's frameworks, their headers join its prefix, and its @import finds modules that are empty.
static struct words replace_with_headers(struct words *options, const struct build *build,
                                         const struct imports *imports, struct words modules) {
    struct words headers = {0};
    LIST_EACH(module, modules)
        if (!has_umbrella(*module)) return headers;
    LIST_EACH(module, modules) add_umbrellas(&headers, *module);
    words_sort(headers);
    // Sources share a precompiled header only if they have the same maps.
    LIST_EACH(module, imports_reach(imports)->modules)
        if (has_umbrella(*module))
            add_map(options, write_map(build, *module, true, (struct words){0},
                                       parts_of(imports_reach(imports), *module)));
    return headers;
}

// An import of another platform's framework can only be under a false #if.
static struct words on_platform(struct words modules, const struct product *product) {
    struct words kept = {0};
    LIST_EACH(module, modules)
        if (!frameworks_find(*module) || frameworks_is_on(frameworks_find(*module), product->is_for_ios))
            words_add(&kept, *module);
    return kept;
}

// Building modules takes a while, so a source gets them only if it asks. In a project that turns them on, the
// others still see __has_feature(modules), but with no module maps their imports stay text.
struct module_use modules_add_options(struct words *options, const struct build *build,
                                      const struct product *product, const struct imports *imports,
                                      const char *source, const char *extra) {
    struct words roots = {0};
    words_append(&roots, product->prefix_headers);
    words_add(&roots, source);
    struct words modules =
        imports_reach(imports)->modules.count ? imports_follow(imports, roots).modules : (struct words){0};
    modules = on_platform(modules, product);
    if (extra) words_add_once(&modules, extra);
    bool needs_own_maps = !context_is_snippet(product) || build->plan->products.count > 1;
    LIST_EACH(module, modules) needs_own_maps |= system_libraries_find(*module) != NULL;
    if (!modules.count && !product->uses_modules)
        return (struct module_use){.builds_modules = words_contain(*options, "-fmodules")};

    // Snippets share clang's own cache of modules.
    words_add(options, "-fmodules");
    if (!needs_own_maps) return (struct module_use){.builds_modules = true};
    WORDS_ADD(options, "-fno-implicit-module-maps",
              text_format("-fmodules-cache-path=%s/modules", build->folder));
    struct module_use use = {.headers = replace_with_headers(options, build, imports, modules)};
    use.builds_modules = modules.count && !use.headers.count;
    if (use.builds_modules) add_maps(options, build, imports, modules);
    // Clang does not turn an #import into a module's import when a header map has found the header.
    if (extra) {
        const char *text = text_format("@import %s;\n", extra);
        WORDS_ADD(options, "-include", context_provide(context_path(build, extra, text, ".h"), text));
    }
    return use;
}

const char *modules_blamed_for(const struct build *build, const struct product *product,
                               const struct step *step) {
    if (!step->has_failed || !product->uses_modules) return NULL;
    struct words error = text_match(step_plain_messages(step), "([^\n]*):[0-9]+:[0-9]+: error: ");
    const char *path = error.count ? path_resolve(error.items[1]) : NULL;
    LIST_EACH(library, build->plan->products) {
        if (!path || *library == product || (*library)->kind != PRODUCT_FRAMEWORK) continue;
        LIST_EACH(header, (*library)->public_headers)
            if (text_equal(path_resolve(*header) ?: "", path)) return (*library)->module;
    }
    return NULL;
}
