#include "xcode/contents.h"

#include <stdlib.h>
#include <string.h>

#include "base/message.h"
#include "base/path.h"
#include "base/text.h"
#include "plan/names.h"
#include "xcode/compiler_options.h"
#include "xcode/old_dispatch.h"

const char *contents_product_name(const struct configuration *configuration) {
    const char *name = settings_text(configuration->settings, "PRODUCT_NAME");
    name = words_join(words_split(*name ? name : configuration->target->name, '/'), ":");
    return strspn(name, ".") == strlen(name) ? "main" : name;
}

static const char *language_of_type(const char *type) {
    static const char *const types[][2] = {
        {"sourcecode.c.c", "c"},
        {"sourcecode.c.objc", "objective-c"},
        {"sourcecode.cpp.cpp", "c++"},
        {"sourcecode.cpp.objcpp", "objective-c++"},
    };
    for (size_t i = 0; type && i < sizeof types / sizeof *types; i++)
        if (text_equal(type, types[i][0])) return types[i][1];
    return NULL;
}

// The last -x among the options overrides the file's type.
static struct words take_language(struct words options, const char **language) {
    struct words kept = {0};
    for (size_t i = 0; i < options.count; i++) {
        const char *option = options.items[i];
        if (text_after(option, "-x"))
            *language = option[2] ? option + 2 : options.items[++i];
        else if (text_equal(option, "-ObjC++"))
            *language = "objective-c++";
        else
            words_add(&kept, option);
    }
    return kept;
}

static void add_source(struct product *product, const struct configuration *configuration,
                       const struct member *member, const char *forced_language) {
    struct source source = {member->path,
                            .language = language_of_type(member->type) ?: names_language(member->path)};
    if (names_is_swift(member->path)) {
        words_add(&product->swift_sources, member->path);
    } else if (!source.language) {
        words_add(&product->other_sources, member->path);
    } else {
        if (forced_language && !text_after(source.language, "assembler")) source.language = forced_language;
        struct words flags = settings_expand_list(configuration->settings, member->flags ?: "");
        source.options = take_language(compiler_options_translate(configuration, flags), &source.language);
        if (!words_contain(source.options, "-fno-objc-arc") &&
            old_dispatch_is_needed(configuration, member->path))
            words_add(&source.options, "-DOS_OBJECT_USE_OBJC=0");
        LIST_ADD(&product->sources, source);
    }
}

// Xcode copies a file to the top of the bundle, or to the folder of its language.
static void add_resource(struct product *product, const struct member *member) {
    const char *parent = path_name(path_folder(member->path)), *destination = path_name(member->path);
    if (text_ends_with(parent, ".lproj")) destination = path_join(parent, destination);
    if (member->folder && *member->folder) destination = path_join(member->folder, destination);
    LIST_ADD(&product->resources, (struct resource){member->path, destination});
}

static void add_header(struct product *product, const struct configuration *configuration,
                       const struct member *member) {
    LIST_ADD(&product->headers, (struct header){member->path, product->name});
    const char *folder =
        member->folder ?: settings_text(configuration->settings, "PUBLIC_HEADERS_FOLDER_PATH");
    if (*folder) LIST_ADD(&product->headers, (struct header){member->path, path_name(folder)});
    if (member->is_public) words_add(&product->public_headers, member->path);
}

// Any source may import any header of the project. Two targets may each have a Cat.h, so a header that is
// beside one of this target's sources comes first.
static void add_project_headers(struct product *product, const struct configuration *configuration) {
    struct table folders = {0};
    LIST_EACH(source, product->sources) table_add(&folders, path_folder(source->path));
    product->project_headers = members_all_headers(configuration);
    LIST_EACH(path, *product->project_headers)
        if (table_get(&folders, path_folder(*path)))
            LIST_ADD(&product->headers, (struct header){*path, product->name});
}

// Every framework's template declares these two, and Xcode generates their definitions.
static void add_version_source(struct product *product, struct settings *settings) {
    const char *name = settings_text(settings, "PRODUCT_NAME:c99extidentifier");
    struct words bytes = {0};
    for (const char *byte = settings_text(settings, "VERSION_INFO_STRING"); *byte; byte++)
        words_add(&bytes, text_format("%d, ", (unsigned char)*byte));
    struct words number =
        text_match(settings_text(settings, "CURRENT_PROJECT_VERSION"), "^[0-9]+(\\.[0-9]+)?");
    const char *text = text_format(
        "const unsigned char %sVersionString[] = {%s'\\n', 0};\nconst double %sVersionNumber = %se0;\n", name,
        words_join(bytes, ""), name, number.count ? number.items[0] : "0");
    LIST_ADD(&product->sources, (struct source){"version.c", "c", .text = text});
}

void contents_fill(struct product *product, const struct configuration *configuration,
                   struct members members) {
    struct settings *settings = configuration->settings;
    const char *language = language_of_type(settings_text(settings, "GCC_INPUT_FILETYPE"));
    product->c_options = take_language(product->c_options, &language);
    product->cxx_options = take_language(product->cxx_options, &(const char *){NULL});
    struct table sources = {0};
    LIST_EACH(member, members) {
        if (member->role == ROLE_SOURCE && table_add(&sources, member->path))
            add_source(product, configuration, member, language);
        if (member->role == ROLE_RESOURCE) add_resource(product, member);
        if (member->role == ROLE_HEADER) add_header(product, configuration, member);
    }
    add_project_headers(product, configuration);
    product->uses_header_map = !settings_is(settings, "USE_HEADERMAP", "NO");
    if (!plan_is_library(product)) return;
    product->module = settings_text(settings, "PRODUCT_MODULE_NAME");
    product->has_own_module_map = *settings_text(settings, "MODULEMAP_FILE");
    if (product->sources.count && settings_is(settings, "VERSIONING_SYSTEM", "apple-generic"))
        add_version_source(product, settings);
}
