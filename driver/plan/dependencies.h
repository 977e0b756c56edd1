// The other projects that a checkout says it needs: in a Podfile, a Cartfile, Package.swift or .gitmodules.
// They are read to explain a build that fails, and to find the pods that are already here. Nothing is
// downloaded.
#pragma once
#include "plan/plan.h"

struct dependency {
    const char *name;
    const char *address;   // NULL if the file gives none.
    const char *manifest;  // The file that declares it.
    const char *folder;    // For a submodule, where it belongs; otherwise NULL.
};

struct dependencies {
    struct dependency *items;
    size_t count, capacity;
};

// Those that neither the plan nor the checkouts have.
struct dependencies dependencies_missing(const struct plan *plan);

// The folders of the pods that have a :path, in the Podfile of the project in this folder.
struct words dependencies_local_pods(const char *project_folder);

// The one that a library, a module or a header of this name would come from, or NULL.
const struct dependency *dependencies_find(struct dependencies dependencies, const char *name);

// Such as "Pets (https://example.org/pets), from Podfile".
const char *dependencies_describe(const struct dependency *dependency);

// If the absolute path leads into a submodule that is not checked out, a sentence that says so; or NULL.
const char *dependencies_explain_empty_submodule(const char *path);
