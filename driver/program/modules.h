// Makes @import work in a library, for Isa's modules and for its own.
#pragma once
#include "program/imports.h"

// Adds what a source needs, if it or any of the other `roots` leads to an @import. Module maps and compiled
// modules go in `folder`.
void modules_add_options(struct words *options, struct imports *imports, struct words roots,
                         const char *folder);
