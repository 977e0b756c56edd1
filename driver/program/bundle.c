#include "program/bundle.h"

#include "base/file.h"
#include "base/message.h"
#include "base/path.h"
#include "base/text.h"
#include "plan/dependencies.h"
#include "program/copies.h"

// Relative to the bundle.
struct layout {
    const char *binary, *resources, *info_plist;
};

static struct layout layout_of(const struct product *product) {
    // On a Mac, the process that runs tests is xctest.
    const char *name = product->kind == PRODUCT_TESTS && !product->host ? "xctest" : product->name;
    if (product->kind == PRODUCT_STATIC_LIBRARY) name = text_format("lib%s.a", name);
    if (product->kind == PRODUCT_SHARED_LIBRARY) name = text_format("lib%s.so", name);
    if (!plan_bundle_extension(product) || product->is_for_device)
        return (struct layout){name, ".", "Info.plist"};
    if (product->kind == PRODUCT_FRAMEWORK) return (struct layout){name, "Resources", "Resources/Info.plist"};
    return (struct layout){path_join("Contents/MacOS", name), "Contents/Resources", "Contents/Info.plist"};
}

static const char *bundle_name(const struct product *product) {
    return text_format("%s%s", product->name, plan_bundle_extension(product));
}

static const char *folder_of(const struct build *build, const struct product *product,
                             const struct product *owner) {
    const struct product *outer = product->embedder;
    if (outer)
        return text_format("%s/%sFrameworks/%s", folder_of(build, outer, outer),
                           outer->is_for_device ? "" : "Contents/", bundle_name(product));
    const char *folder = context_is_snippet(product) ? path_join(build->folder, "bin")
                                                     : context_path(build, owner->id, "products", "");
    return plan_bundle_extension(product) ? path_join(folder, bundle_name(product)) : folder;
}

const char *bundle_binary_path(const struct build *build, const struct product *product,
                               const struct product *owner) {
    return path_join(folder_of(build, product, owner), layout_of(product).binary);
}

static bool is_empty_folder(const char *path) {
    struct words names;
    return file_list(path, &names) && !names.count;
}

static void warn_if_missing(const struct build *build, const char *path) {
    bool is_missing = !file_exists(path);
    if (!is_missing && !is_empty_folder(path)) return;
    const char *reason =
        dependencies_explain_empty_submodule(path) ?: plan_script_that_makes(build->plan, path);
    if (is_missing || reason)
        message_warn("the resource '%s' is missing%s%s", path_show(path), reason ? ": " : "", reason ?: "");
}

// `enclosing` ends a circle of bundles.
static void add_files(struct copies *copies, const struct build *build, const struct product *product,
                      const char *folder, struct products enclosing) {
    struct layout layout = layout_of(product);
    const char *resources = path_from(folder, layout.resources), *info_plist = product->info_plist_file;
    if (product->info_plist)
        info_plist = context_provide(context_path(build, product->id, "Info", ".plist"), product->info_plist);
    if (info_plist) copies_add(copies, info_plist, path_join(folder, layout.info_plist));
    copies_add_folder(copies, resources);
    LIST_EACH(resource, product->resources) {
        if (!product->is_scanned) warn_if_missing(build, resource->path);
        copies_add(copies, resource->path, path_join(resources, resource->destination));
    }
    LIST_ADD(&enclosing, (struct product *)product);
    LIST_EACH(nested, product->nested_bundles)
        if (!plan_has_product(enclosing, *nested))
            add_files(copies, build, *nested, path_join(resources, bundle_name(*nested)), enclosing);
}

void bundle_update(struct build *build, const struct product *product, const struct product *owner) {
    if (product->embedder) product = owner = product->embedder;
    const char *folder = folder_of(build, product, owner),
               *binary = bundle_binary_path(build, product, owner);
    if (context_is_snippet(product) && !product->is_for_ios) {
        file_make_folder(folder);
    } else if (product->kind == PRODUCT_STATIC_LIBRARY || product->kind == PRODUCT_SHARED_LIBRARY) {
        file_make_folders(folder);
    } else {
        struct copies copies = {.root = folder};
        copies_keep(&copies, binary);
        LIST_EACH(other, build->plan->products) {
            if ((*other)->embedder != product) continue;
            copies_keep(&copies, bundle_binary_path(build, *other, *other));
            add_files(&copies, build, *other, folder_of(build, *other, *other), (struct products){0});
        }
        add_files(&copies, build, product, folder, (struct products){0});
        build->has_grown |= copies_update(&copies, context_path(build, folder, "copies", ".record"));
    }
}
