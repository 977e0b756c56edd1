#include "xcode/libraries.h"

#include <string.h>

#include "base/message.h"
#include "base/path.h"
#include "base/text.h"
#include "plan/imports.h"
#include "xcode/choice.h"
#include "xcode/contents.h"

static struct configurations libraries_of(const struct checkout *checkout) {
    struct configurations libraries = {0};
    LIST_EACH(path, checkout->projects) {
        if (checkout_standing(checkout, *path) != STANDING_MAIN) continue;
        const struct project *project = checkout_read_project(*path);
        if (project->error) message_fail("%s", project->error);
        LIST_EACH(target, project->targets) {
            const struct configuration *configuration = configuration_of(*target, NULL);
            if (configuration_makes_library(configuration) && *choice_sources_of(configuration))
                LIST_ADD(&libraries, configuration);
        }
    }
    return libraries;
}

bool libraries_are_in(const struct checkout *checkout) {
    bool has_libraries = libraries_of(checkout).count > 0;
    if (!has_libraries && checkout->folder && !checkout->is_folder)
        message_fail(
            "'%s' makes no library, so it cannot be a dependency\n  hint: the project to build comes first",
            checkout->operand);
    return has_libraries;
}

// The names before the slash in <Name/Header.h>, and those in @import.
static struct words imported_names(const struct plan *plan) {
    struct words names = {0};
    LIST_EACH(product, plan->products) {
        struct reach reach = *imports_reach(imports_for(plan, *product));
        LIST_EACH(name, reach.modules) words_add_once(&names, *name);
        LIST_EACH(name, reach.names)
            words_add_once(&names, strchr(*name, '/') ? path_folder(*name) : path_stem(*name));
    }
    return names;
}

static bool is_inside(const struct product *product, const struct checkout *checkout) {
    return path_inside(product->id, checkout->folder) != NULL;
}

static bool is_planned(const struct plan *plan, const struct checkout *checkout, const char *name) {
    LIST_EACH(product, plan->products)
        if (is_inside(*product, checkout) && plan_is_library(*product) &&
            (!name || text_equal((*product)->name, name)))
            return true;
    return false;
}

// With no name, a library that is named after its project comes first. Then comes one for the root's
// platform.
static const struct configuration *best_of(const struct plan *plan, struct configurations libraries,
                                           const char *name) {
    enum platform platform = plan->roots.items[0]->is_for_ios ? PLATFORM_IOS : PLATFORM_MACOS;
    const struct configuration *best = NULL;
    const char *best_rank = NULL;
    LIST_EACH(library, libraries) {
        const char *own_name = contents_product_name(*library);
        const char *rank = text_format(
            "%d%d%d%d", strcasecmp(own_name, path_stem((*library)->target->project->path)) != 0,
            (*library)->platform != platform, (*library)->platform, (*library)->kind != PRODUCT_FRAMEWORK);
        if ((name && !text_equal(own_name, name)) || (best_rank && strcmp(rank, best_rank) >= 0)) continue;
        best = *library;
        best_rank = rank;
    }
    return best;
}

// CocoaPods puts a pod's framework inside the bundle that uses it, and tests find their files from there.
static void embed(struct product *library, struct product *root) {
    if (library->kind == PRODUCT_FRAMEWORK && root->lacks_pods && !root->host && plan_bundle_extension(root))
        library->embedder = root;
}

// A package manager would link a static library with -ObjC, and only once. A shared library does the same.
static void link_with_roots(struct plan *plan, const struct checkout *checkout) {
    LIST_EACH(product, plan->products) {
        if (!is_inside(*product, checkout) || !plan_is_library(*product)) continue;
        if ((*product)->kind == PRODUCT_STATIC_LIBRARY) (*product)->kind = PRODUCT_SHARED_LIBRARY;
        embed(*product, plan->roots.items[0]);
        LIST_EACH(root, plan->roots)
            if (!plan_has_product((*root)->libraries, *product)) LIST_ADD(&(*root)->libraries, *product);
    }
}

void libraries_add(struct products_reader *reader, struct checkouts checkouts) {
    LIST_EACH(checkout, checkouts) {
        words_add_once(&reader->plan->checkouts, checkout->folder);
        struct configurations libraries = libraries_of(checkout);
        struct words names = imported_names(reader->plan);
        LIST_EACH(name, names) {
            const struct configuration *library = best_of(reader->plan, libraries, *name);
            if (library && !is_planned(reader->plan, checkout, *name)) products_add(reader, library);
        }
        if (!is_planned(reader->plan, checkout, NULL))
            products_add(reader, best_of(reader->plan, libraries, NULL));
        link_with_roots(reader->plan, checkout);
    }
}
