// The reader of Xcode projects: turns a target, and all that it depends on, into products of the plan.
#pragma once
#include "base/table.h"
#include "xcode/configuration.h"

struct products_reader {
    struct plan *plan;
    struct words projects;    // Where to look for the target that makes a library.
    struct table known;       // From a target to its product.
    struct words local_pods;  // The folders of the pods with a :path that the chosen targets lack.
    int depth;
};

struct product *products_add(struct products_reader *reader, const struct configuration *configuration);
