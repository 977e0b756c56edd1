// A header map is a file that clang takes in place of a folder on the include path, and is how Xcode finds a
// project's headers. Unlike a folder of links, it leaves the headers' own paths in messages and debuggers.
#pragma once
#include "program/imports.h"

// Writes one that has each imported name that stands for one of the library's headers.
void header_map_write(const char *path, const struct imports *imports);
