// Makes @import work, for Isa's modules, for those of the plan's libraries, and for the system's C libraries.
#pragma once
#include "program/context.h"

struct module_use {
    bool builds_modules;   // The source, or a prefix header, leads to an @import that clang must build a
                           // module for.
    struct words headers;  // Isa's headers to include before the source, in place of modules.
};

// Adds what an Objective-C source needs. `extra` is the module of a library whose headers must not be
// imported as text, or NULL.
struct module_use modules_add_options(struct words *options, const struct build *build,
                                      const struct product *product, const struct imports *imports,
                                      const char *source, const char *extra);

// If the compile step failed with its first error in a public header of another of the plan's frameworks,
// returns that framework's module. Returns NULL otherwise, or if the product does not turn modules on.
const char *modules_blamed_for(const struct build *build, const struct product *product,
                               const struct step *step);

// Removes the compiled modules if one of the plan's headers or Isa's has changed. Left to themselves,
// parallel clangs would replace a module while another reads it.
void modules_discard_stale(const struct build *build);
