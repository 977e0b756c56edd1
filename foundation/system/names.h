// Between strings and the system's names for things.
#pragma once
#include "string/path.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSString.h>

// Bytes that are not UTF-8 become U+FFFD.
static inline NSString *fnd_name_string(const char *bytes) {
    return [NSString stringWithFormat:@"%s", bytes];
}

// For nil, or a string that can be no path, gives "", which names no file.
static inline const char *fnd_name_bytes(NSString *path) { return fnd_path_system_name(path) ?: ""; }

// The names in a folder, in order. Nil for a failure, with errno set.
NSArray<NSString *> *fnd_names_in_folder(NSString *path);
