#include "xcode/products.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/message.h"
#include "base/path.h"
#include "base/text.h"
#include "compiler/frameworks.h"
#include "plan/system_libraries.h"
#include "xcode/compiler_options.h"
#include "xcode/contents.h"
#include "xcode/info_plist.h"
#include "xcode/providers.h"

enum { MAX_DEPTH = 1000 };

// One target, while it is being read.
struct reading {
    struct products_reader *reader;
    const struct configuration *configuration;
    struct product *product;
};

static bool is_app(const struct configuration *configuration) { return configuration->kind == PRODUCT_APP; }

static bool is_bundle(const struct configuration *configuration) {
    return configuration->kind == PRODUCT_BUNDLE;
}

static struct product *product_of(const struct reading *reading, const struct xcode_target *target) {
    return products_add(reading->reader, configuration_of(target, reading->configuration->name));
}

static const struct xcode_target *find_by_name(const struct reading *reading, const char *name,
                                               bool (*suits)(const struct configuration *)) {
    return providers_of_name(reading->configuration, reading->reader->projects, name, suits);
}

static void link_product(const struct reading *reading, struct product *library) {
    if (plan_is_library(library) && !plan_has_product(reading->product->libraries, library))
        LIST_ADD(&reading->product->libraries, library);
}

// A target for several platforms may list the frameworks of them all.
static void link_framework(struct product *product, const char *name) {
    if (frameworks_is_on(frameworks_require(name), product->is_for_ios))
        WORDS_ADD(&product->link_options, "-framework", name);
}

// A framework or a library that Linux lacks is left out, since templates link many that the code never uses.
// If the code does use one, the build fails with the name of what it needs.
static void link_name(const struct reading *reading, const char *name, bool is_framework, bool is_from_sdk) {
    struct product *product = reading->product;
    const struct xcode_target *target =
        is_from_sdk ? NULL : find_by_name(reading, name, configuration_makes_library);
    if (target)
        link_product(reading, product_of(reading, target));
    else if (is_framework && frameworks_find(name))
        link_framework(product, name);
    else if (!is_framework && text_is_one_of(name, "c++ stdc++"))
        words_add(&product->link_options, "-lstdc++");
    else if (!is_framework && !text_is_one_of(name, "objc c System") && system_libraries_is_installed(name))
        words_add(&product->link_options, text_format("-l%s", name));
    else if (!is_from_sdk)
        words_add_once(&product->linked_names, name);
}

static void link_member(const struct reading *reading, const struct member *member) {
    const struct xcode_target *target = providers_of_reference(reading->configuration, member->reference);
    bool is_from_sdk = text_match(member->path, "^/(System|usr|Library|Developer|Applications)/").count &&
                       !file_exists(member->path);
    if (target)
        link_product(reading, product_of(reading, target));
    else
        link_name(reading, providers_library_name(member->path), text_ends_with(member->path, "framework"),
                  is_from_sdk);
}

// A Mac's linker has options of its own, so only those that say what to link are kept.
static void read_linker_flags(const struct reading *reading) {
    struct words written = settings_list(reading->configuration->settings, "OTHER_LDFLAGS"), flags = {0};
    LIST_EACH(flag, written) {
        if (text_after(*flag, "-Wl,"))
            words_append(&flags, words_split(text_after(*flag, "-Wl,"), ','));
        else if (!text_equal(*flag, "-Xlinker"))
            words_add(&flags, *flag);
    }
    LIST_EACH(flag, flags) {
        const char *library = text_after(*flag, "-weak-l") ?: text_after(*flag, "-l"), *next = flag[1];
        if (text_is_one_of(*flag, "-framework -weak_framework") && next)
            link_name(reading, next, true, false);
        else if (text_is_one_of(*flag, "-all_load -force_load"))
            reading->product->loads_whole_archives = true;
        else if (text_equal(*flag, "-ObjC"))
            words_add(&reading->product->link_options, "-Wl,-ObjC");
        else if (text_after(*flag, "-fsanitize="))
            words_add(&reading->product->link_options, *flag);
        else if (library && *library && !strchr(library, '/'))
            link_name(reading, library, false, false);
        else if (text_is_one_of(path_extension(*flag), ".a .dylib .tbd"))
            link_name(reading, providers_library_name(*flag), false, false);
    }
}

static void read_scripts(const struct reading *reading) {
    const struct xcode_target *target = reading->configuration->target;
    struct nodes phases = project_objects(target->project, target->object, "buildPhases");
    LIST_EACH(phase, phases) {
        if (!project_is(target->project, *phase, "PBXShellScriptBuildPhase")) continue;
        struct script script = {
            project_string(target->project, *phase, "name") ?: "Run Script", target->name,
            .text = words_join(project_strings(target->project, *phase, "shellScript"), "\n")};
        struct words outputs = project_strings(target->project, *phase, "outputPaths");
        LIST_EACH(output, outputs)
            words_add(&script.outputs, settings_expand(reading->configuration->settings, *output));
        LIST_ADD(&reading->reader->plan->scripts, script);
    }
    struct nodes packages =
        project_objects_if_any(target->project, target->object, "packageProductDependencies");
    LIST_EACH(package, packages) {
        const char *address = project_string(
            target->project, project_object_if_any(target->project, *package, "package"), "repositoryURL");
        if (address) words_add_once(&reading->reader->plan->packages, address);
        link_name(reading, project_string(target->project, *package, "productName") ?: "", true, false);
    }
}

static bool links_name(const struct product *product, const char *name) {
    LIST_EACH(library, product->libraries)
        if (text_equal((*library)->name, name)) return true;
    return false;
}

// With modules, importing a library is enough to link it, so a project may only list it as a dependency. A
// target with no product may be there for its scripts.
static void read_dependencies(const struct reading *reading) {
    const struct xcode_target *target = reading->configuration->target;
    struct nodes dependencies = project_objects_if_any(target->project, target->object, "dependencies");
    LIST_EACH(dependency, dependencies) {
        const struct xcode_target *other = providers_of_dependency(reading->configuration, *dependency);
        const struct configuration *configuration =
            other ? configuration_of(other, reading->configuration->name) : NULL;
        if (!configuration) continue;
        if (!configuration->has_product)
            read_scripts(&(struct reading){reading->reader, configuration, reading->product});
        else if (configuration_makes_library(configuration) &&
                 !links_name(reading->product, contents_product_name(configuration)))
            link_product(reading, product_of(reading, other));
    }
}

// TEST_HOST is a path such as $(BUILT_PRODUCTS_DIR)/Pets.app/Pets.
static void read_host(const struct reading *reading) {
    struct settings *settings = reading->configuration->settings;
    const char *path = *settings_text(settings, "TEST_HOST") ? settings_text(settings, "TEST_HOST")
                                                             : settings_text(settings, "BUNDLE_LOADER");
    struct words app = text_match(path, "([^/]+)\\.app/");
    const struct xcode_target *host = app.count ? find_by_name(reading, app.items[1], is_app) : NULL;
    if (host) reading->product->host = product_of(reading, host);
}

// Returns false unless the resource is a bundle that another target makes.
static bool add_nested_bundle(const struct reading *reading, const struct member *member) {
    const struct xcode_target *target = providers_of_reference(reading->configuration, member->reference);
    if (!target && text_ends_with(member->path, ".bundle") && !file_exists(member->path))
        target = find_by_name(reading, path_stem(member->path), is_bundle);
    if (target && is_bundle(configuration_of(target, reading->configuration->name)))
        LIST_ADD(&reading->product->nested_bundles, product_of(reading, target));
    return target != NULL;
}

struct product *products_add(struct products_reader *reader, const struct configuration *configuration) {
    const struct xcode_target *target = configuration->target;
    const char *id = text_format("%s %s", target->project->path, target->id);
    struct product *product = table_get(&reader->known, id);
    if (product) return product;
    if (++reader->depth > MAX_DEPTH)
        message_fail("%s: dependencies are nested more than %d deep",
                     project_place(target->project, target->object), MAX_DEPTH);
    configuration_report_problems(configuration);
    product = plan_add_product(reader->plan, configuration->kind, id, contents_product_name(configuration));
    table_set(&reader->known, id, product);
    words_add_once(&reader->plan->checkouts, target->project->folder);
    product->is_for_device = configuration->platform != PLATFORM_MACOS;
    product->is_for_ios = configuration->platform == PLATFORM_IOS;
    product->lacks_pods = configuration_lacks_pods(configuration);
    compiler_options_fill(product, configuration);

    struct reading reading = {reader, configuration, product};
    struct members members = members_of(configuration), files = {0};
    LIST_EACH(member, members) {
        if (member->role == ROLE_LIBRARY)
            link_member(&reading, member);
        else if (member->role != ROLE_RESOURCE || !add_nested_bundle(&reading, member))
            LIST_ADD(&files, *member);
    }
    contents_fill(product, configuration, files);
    if (plan_bundle_extension(product)) info_plist_fill(product, configuration);
    read_linker_flags(&reading);
    read_dependencies(&reading);
    read_scripts(&reading);
    if (product->kind == PRODUCT_TESTS) read_host(&reading);
    reader->depth--;
    return product;
}
