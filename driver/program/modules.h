// Makes @import work in a library, for Isa's modules and for its own.
#pragma once
#include "program/imports.h"

// Adds what a source needs, if it or any of the other `roots` leads to an @import. Module maps and compiled
// modules go in `folder`.
void modules_add_options(struct words *options, struct imports *imports, struct words roots,
                         const char *folder);

// Removes the compiled modules if one of the library's headers or Isa's has changed. Left to themselves,
// parallel clangs would replace a module while another reads it.
void modules_discard_stale(struct words headers, const char *folder);
