#include "program/autolink.h"

#include "base/file.h"
#include "base/path.h"
#include "base/prefix.h"
#include "base/text.h"
#include "compiler/frameworks.h"
#include "compiler/request.h"
#include "plan/framework_use.h"

static bool is_automatic(const struct framework *framework) {
    return !framework->is_part && !text_is_one_of(framework->name, "System Foundation");
}

static struct words headers_of(const struct framework *framework) {
    struct words folders = {0}, headers = {0};
    words_add(&folders, framework->name);
    words_append(&folders, framework->other_names);
    LIST_EACH(name, folders) {
        const char *folder = prefix_path(path_join("include/isa", *name));
        struct words names = {0};
        file_list(folder, &names);
        LIST_EACH(header, names)
            if (text_ends_with(*header, ".h")) words_add(&headers, path_join(folder, *header));
    }
    return headers;
}

static bool has_read(const struct step *step, struct words headers) {
    LIST_EACH(path, headers)
        if (table_get(&step->files_read, *path)) return true;
    return step->prefix && has_read(step->prefix, headers);
}

void autolink_products(const struct build *build) {
    LIST_EACH(framework, manifest_get()->frameworks) {
        if (!is_automatic(framework)) continue;
        struct words headers = headers_of(framework);
        struct products users = {0};
        LIST_EACH(unit, build->units)
            if (!(*unit)->step.has_failed && !plan_has_product(users, (*unit)->product) &&
                has_read(&(*unit)->step, headers))
                LIST_ADD(&users, (*unit)->product);
        LIST_EACH(user, users) WORDS_ADD(&(*user)->link_options, "-framework", framework->name);
    }
}

static bool is_wanted(const struct request *request, const struct framework *framework) {
    return is_automatic(framework) && !words_contain(request->frameworks, framework->name);
}

// The name of the library goes into the object, for a later command that links it.
static void add_for_sources(struct words *arguments, const struct request *request) {
    struct framework_use use = framework_use_read(request->objc_sources, request->arguments);
    bool needs_answer = false, is_ios = request->is_for_ios;
    LIST_EACH(name, use.frameworks) needs_answer |= is_wanted(request, frameworks_require(*name));
    struct words names = needs_answer
                             ? framework_use_confirm(&use, request->objc_sources, request->arguments, is_ios)
                             : (struct words){0};
    LIST_EACH(name, names)
        is_ios |= !request->defines_platform && !frameworks_is_on(frameworks_require(*name), false);
    LIST_EACH(name, names) {
        const struct framework *framework = frameworks_require(*name);
        if (is_wanted(request, framework) && (!is_ios || frameworks_is_on(framework, true)))
            WORDS_ADD(arguments, "-framework", *name, "-Xclang",
                      text_format("--dependent-lib=%s", framework->library));
    }
    framework_use_add_overlay(arguments, &use, is_ios);
}

// The name is searched for as text, which works for ELF, LLVM bitcode and archives of both.
static void add_for_objects(struct words *arguments, const struct request *request) {
    LIST_EACH(path, request->inputs) {
        if (!text_is_one_of(path_extension(*path), ".o .a")) continue;
        struct contents file = file_map(*path);
        LIST_EACH(framework, manifest_get()->frameworks)
            if (is_wanted(request, framework) && file_contents_include(file, framework->library))
                WORDS_ADD(arguments, "-framework", framework->name);
    }
}

struct words autolink_arguments(struct words arguments) {
    struct request request = request_read(arguments);
    struct words extended = {0};
    add_for_sources(&extended, &request);
    if (request.links) add_for_objects(&extended, &request);
    words_append(&extended, arguments);
    return extended;
}
