#include "program/planner.h"

#include <errno.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/path.h"
#include "base/text.h"
#include "plan/examples.h"
#include "plan/names.h"
#include "plan/scan.h"
#include "xcode/choice.h"
#include "xcode/libraries.h"
#include "xcode/reader.h"

struct planner {
    const struct target *target;
    const char *language;
    struct plan *plan;
    struct filter excluded, without_arc;
    struct checkouts libraries;  // The operands after the first that build a library through a project.
    struct words others;         // The rest of those operands.
};

static struct scan gather(struct planner *planner, struct words operands) {
    struct scan scan = scan_gather(operands, &planner->excluded, planner->language != NULL);
    // A glob that names a folder has been used, even if all the sources in it are excluded.
    LIST_EACH(folder, scan.subfolders) filter_matches(&planner->without_arc, *folder);
    if (planner->target->wants_tests) examples_leave_out(&scan, operands);
    return scan;
}

static void plan_by_scanning(struct planner *planner) {
    struct words operands = {0};
    words_add(&operands, planner->target->operands.items[0]);
    words_append(&operands, planner->others);
    struct scan scan = gather(planner, operands);
    bool has_swift = false;
    LIST_EACH(path, scan.files) has_swift |= planner->target->wants_tests && names_is_swift(*path);
    if (!scan.sources.count && !has_swift) scan_fail_for_no_source(planner->target->operands);
    LIST_ADD(
        &planner->plan->roots,
        scan_add_product(planner->plan, &scan, planner->target->wants_tests ? PRODUCT_TESTS : PRODUCT_TOOL));
}

static struct words not_yet_planned(const struct plan *plan, struct words paths) {
    struct table planned = {0};
    LIST_EACH(product, plan->products) {
        LIST_EACH(source, (*product)->sources)
            table_add(&planned, path_resolve(source->path) ?: source->path);
    }
    struct words kept = {0};
    LIST_EACH(path, paths)
        if (!table_get(&planned, path_resolve(*path) ?: *path)) words_add(&kept, *path);
    return kept;
}

// The path is relative to the library's folder.
static bool is_library_source(const char *path) {
    return !names_suggest_tests(path_folder(path)) && !names_suggest_example(path_folder(path));
}

// A folder beside a project is a dependency, so its own tests and examples stay out.
static void add_scanned_library(struct planner *planner, const char *folder) {
    struct scan scan = scan_gather((struct words){&folder, .count = 1}, &planner->excluded, false);
    struct words sources = not_yet_planned(planner->plan, scan.sources);
    scan.sources = scan.files = (struct words){0};
    LIST_EACH(path, sources)
        if (is_library_source(path_inside(*path, scan.folders.items[0]))) words_add(&scan.sources, *path);
    struct product *library = scan_add_product(planner->plan, &scan, PRODUCT_SHARED_LIBRARY);
    library->id = folder;
    LIST_EACH(root, planner->plan->roots) LIST_ADD(&(*root)->libraries, library);
}

// Loose files join the chosen target, and get its settings.
static void add_others_to_project(struct planner *planner) {
    struct words files = {0};
    LIST_EACH(operand, planner->others) {
        if (file_is_folder(*operand))
            add_scanned_library(planner, *operand);
        else
            words_add(&files, *operand);
    }
    struct scan scan = scan_gather(files, &planner->excluded, planner->language != NULL);
    scan.sources = not_yet_planned(planner->plan, scan.sources);
    LIST_EACH(root, planner->plan->roots) scan_add_files(*root, &scan);
}

static bool builds_from(const struct plan *plan, const char *folder) {
    LIST_EACH(product, plan->products) {
        LIST_EACH(source, (*product)->sources) {
            const char *inside = path_inside(path_resolve(source->path) ?: "", folder);
            // A folder such as Testing may hold the tests, their app and their project.
            if (inside && is_library_source(inside) && !names_has_word(path_folder(inside), "testing"))
                return true;
        }
    }
    return false;
}

// A pod with a :path is usually the library that the example project tests. It is built as if it were an
// operand, unless its sources are being built already.
static void add_local_pods(struct planner *planner, struct products_reader *reader) {
    LIST_EACH(folder, reader->local_pods) {
        if (builds_from(planner->plan, *folder)) continue;
        struct checkout checkout = checkout_find(*folder);
        if (libraries_are_in(&checkout))
            libraries_add(reader, (struct checkouts){&checkout, .count = 1});
        else
            add_scanned_library(planner, *folder);
    }
}

static void filter_product(struct planner *planner, struct product *product) {
    size_t count = 0;
    LIST_EACH(source, product->sources) {
        if (planner->language && product->is_scanned) source->language = planner->language;
        if (!source->text && filter_covers(&planner->without_arc, source->path))
            words_add(&source->options, "-fno-objc-arc");
        if (source->text || product->is_scanned || !filter_covers(&planner->excluded, source->path))
            product->sources.items[count++] = *source;
    }
    product->sources.count = count;
    if (product->is_scanned) return;

    struct words swift_sources = {0};
    LIST_EACH(path, product->swift_sources)
        if (!filter_covers(&planner->excluded, *path)) words_add(&swift_sources, *path);
    product->swift_sources = swift_sources;
    count = 0;
    LIST_EACH(resource, product->resources)
        if (!filter_covers(&planner->excluded, resource->path)) product->resources.items[count++] = *resource;
    product->resources.count = count;
}

static void apply_options(struct planner *planner) {
    const struct target *target = planner->target;
    struct words prefix_headers = {0};
    LIST_EACH(path, target->prefix_headers) {
        if (!file_read(*path).bytes)
            message_fail("cannot read the prefix header '%s': %s", *path, strerror(errno));
        words_add(&prefix_headers, path_resolve(*path));
    }
    LIST_EACH(product, planner->plan->products) {
        filter_product(planner, *product);
        LIST_EACH(path, prefix_headers) words_add_once(&(*product)->prefix_headers, *path);
    }
    filter_warn_of_unused(&planner->excluded);
    filter_warn_of_unused(&planner->without_arc);
}

static struct checkout find_checkout(const struct target *target, const char *operand) {
    if (!target->ignores_projects) return checkout_find(operand);
    if (checkout_is_container(operand))
        message_fail_usage("'--no-project' cannot apply to '%s'; name the folder of the sources", operand);
    return (struct checkout){.operand = operand};
}

// The folder of an iOS app stands for its target, whose settings and resources the app needs.
static struct target with_app_chosen(struct target target, struct checkout *checkout) {
    if (!checkout->is_folder || checkout->projects.count || target.wants_tests || target.scheme)
        return target;
    const struct xcode_target *app = choice_app_in_folder(checkout->folder);
    if (!app) return target;
    *checkout = checkout_find(app->project->path);
    target.scheme = app->name;
    return target;
}

struct plan *planner_make(const struct target *target, const char *language) {
    struct planner planner = {target, language, memory_allocate(sizeof(struct plan)),
                              .excluded = filter_make("--exclude", target->excluded, target),
                              .without_arc = filter_make("--no-arc", target->without_arc, target)};
    struct checkout first = find_checkout(target, target->operands.items[0]);
    for (size_t i = 1; i < target->operands.count; i++) {
        struct checkout checkout = find_checkout(target, target->operands.items[i]);
        if (libraries_are_in(&checkout))
            LIST_ADD(&planner.libraries, checkout);
        else
            words_add(&planner.others, checkout.operand);
    }
    struct target chosen = with_app_chosen(*target, &first);
    struct products_reader reader = reader_make(planner.plan, &first, planner.libraries);
    bool is_project = reader_add_choice(&reader, &first, &chosen);
    if (!is_project) plan_by_scanning(&planner);
    libraries_add(&reader, planner.libraries);
    if (is_project) add_others_to_project(&planner);
    add_local_pods(&planner, &reader);
    apply_options(&planner);
    return planner.plan;
}
