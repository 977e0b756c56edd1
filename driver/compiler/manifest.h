// What the prefix says of itself in lib/isa/manifest.json: the flags for users' code, and its frameworks. The
// build writes that file, and frameworks/README.md describes it. A missing or broken one is a fatal error.
#pragma once
#include "base/list.h"
#include "base/words.h"

struct framework {
    const char *name;               // As in "-framework Foundation".
    const char *library;            // As in "-lisa-foundation".
    struct words other_names;       // -framework accepts these for it too.
    struct words platforms;         // "iOS" or "macOS", if only that system has it.
    struct words requires;          // The names of the frameworks that it is built on.
    bool is_part;                   // -lobjc links it, and only if it is used.
    struct words static_libraries;  // What its archive needs, as named after -l.
};

struct manifest {
    struct words flags, aarch64_flags;
    struct words modules;               // Those of the runtime and of every framework.
    LIST(struct framework) frameworks;  // Each comes after those that it requires.
};

const struct manifest *manifest_get(void);
