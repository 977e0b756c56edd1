// The build plan: what to compile, with which options, and what to link and copy.
//
// It has two readers, which fill it in: xcode/ reads projects, and plan/scan.h reads folders and loose files.
// program/ builds it, and knows nothing of Xcode's files.
#pragma once
#include <stdbool.h>

#include "base/words.h"

enum product_kind {
    PRODUCT_TOOL,
    PRODUCT_APP,
    PRODUCT_TESTS,
    PRODUCT_FRAMEWORK,
    PRODUCT_SHARED_LIBRARY,
    PRODUCT_STATIC_LIBRARY,
    PRODUCT_BUNDLE,  // Resources, with no code.
};

struct source {
    const char *path;        // Absolute in a project, and as the user spelled it in a scan.
    const char *language;    // As in clang's "-x objective-c".
    const char *text;        // If this is not NULL there is no file, and `path` is only a name for one.
    struct words options;    // For this file alone.
    const char *shown_path;  // If `text` was made from the user's file, the path of that. Otherwise NULL.
};

struct resource {
    const char *path;         // A file, or a folder that is copied whole.
    const char *destination;  // Relative to the product's folder of resources.
};

struct header {
    const char *path;
    const char *owner;  // The name by which <Owner/Header.h> finds it, or NULL.
};

struct scan;
struct product;
struct products {
    struct product **items;
    size_t count, capacity;
};

// One target of a project, or all that a scan found.
struct product {
    enum product_kind kind;
    const char *id;      // No other product in the plan has the same.
    const char *name;    // For its file: "Kit" gives Kit.framework or libKit.a.
    const char *module;  // For @import, or NULL.
    bool is_scanned;
    const struct scan *scan;  // For a scanned tool, which needs resources if it turns out to be an iOS app.
    bool is_for_device;       // It is made for iOS or the like, whose bundles have no folder Contents.
    bool is_for_ios;          // Its project says so. program/platform.h has the last word.
    bool needs_ios;           // Its sources import UIKit.
    bool lacks_pods;          // Its project uses CocoaPods, and `pod install` has not been run.

    LIST(struct source) sources;  // In the order of linking, which is the order of +load.
    struct words swift_sources;   // These are not built,
    struct words other_sources;   // and nor are those for Xcode's other tools, such as data models.

    struct words options;  // For every source. The next three add to them, by the source's language.
    struct words c_options, cxx_options, objc_options;
    struct words prefix_headers;
    bool uses_modules;  // The project turns modules on.

    LIST(struct header) headers;  // Of two with one name, the earlier wins.
    const struct words
        *project_headers;         // These come second. The products of one project share the list. Or NULL.
    struct words header_folders;  // Searched for names in quotes.
    bool uses_header_map;         // A name in quotes finds any of `headers`, ahead of the search paths.
    struct words public_headers;
    bool has_own_module_map;  // Its module has every public header, and not only what the umbrella header
                              // imports.

    struct words link_options;  // The system's libraries and frameworks, and ready-made libraries.
    struct words
        linked_names;  // Libraries and frameworks that it links, but that its checkout does not build.
    bool loads_whole_archives;       // -all_load.
    struct products libraries;       // To link.
    struct products nested_bundles;  // To copy among its resources.
    struct product *host;            // For tests: the app that they run in, or NULL.
    struct product *embedder;        // For a framework: the app or the tests whose bundle holds it, or NULL.

    LIST(struct resource) resources;
    const char *identifier;       // CFBundleIdentifier, or NULL.
    const char *info_plist;       // The text of the bundle's Info.plist, or NULL.
    const char *info_plist_file;  // A file to copy as that instead, or NULL.
    struct words skipped_tests;   // Each is Class or Class/method.
};

// A script phase of a project. Isa never runs one.
struct script {
    const char *name, *target, *text;
    struct words outputs;
};

struct plan {
    struct products products;
    struct products roots;   // One tool or app, or one or more products of tests.
    struct words checkouts;  // Absolute paths of the folders that the products come from.
    LIST(struct script) scripts;
    struct words packages;                // From a project: the addresses of the Swift packages that it uses.
    struct words arguments, environment;  // From a scheme, for the program.
};

struct product *plan_add_product(struct plan *plan, enum product_kind kind, const char *id, const char *name);

bool plan_is_library(const struct product *product);

// Such as ".framework", or NULL for a product that is one file.
const char *plan_bundle_extension(const struct product *product);

bool plan_has_product(struct products products, const struct product *product);

// The libraries that `product` links, at any depth. Each comes before those that it links itself.
struct products plan_libraries_of(const struct product *product);

// The paths of every product's headers. Some may stand twice.
struct words plan_all_headers(const struct plan *plan);

// The script phase that would have made a file of this name, as a sentence for a hint; or NULL.
const char *plan_script_that_makes(const struct plan *plan, const char *path);
