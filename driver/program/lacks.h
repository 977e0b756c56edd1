// Tells the sources that need what Isa lacks from those that are simply wrong, by what clang said of them.
#pragma once
#include "program/step.h"

// Prints clang's messages for the second kind, and one summary for the first.
void lacks_report(const struct step *steps, size_t count);

// A path as one word for a shell, for an option that we suggest.
const char *lacks_quote(const char *path);
