// The files that a target's operands stand for.
#pragma once
#include <stdbool.h>

#include "program/program.h"

#define SOURCES_STANDARD_INPUT "-"

struct sources {
    const char *name;             // For the program: that of the first source or folder.
    struct words files;           // To compile, as the user spelled them, each once.
    struct words header_folders;  // Those with a header in them, inside the folders given.
    struct words libraries;       // Objects, archives and shared objects to link.
    struct words headers;
    struct words without_arc;  // Some of `files`.
    struct words others;       // The folders, and the files in them that are none of the above.
};

// A file that is missing or of no kind that we know is a fatal error, as is finding no source.
// With `any_extension`, which is for -x, every file that is named outright is a source.
struct sources sources_gather(const struct target *target, bool any_extension);

// Clang's name for the language of a file, as in "-x objective-c", or NULL if it is no source.
const char *sources_language(const char *path);

bool sources_is_library(const char *path);
