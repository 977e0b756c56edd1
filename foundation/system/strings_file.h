// Files of localized text: "key" = "value"; with C's comments, in UTF-8 or in UTF-16 with a byte-order mark.
#pragma once
#include <Foundation/NSDictionary.h>

// Nil if the file cannot be read. If it is malformed, that is also logged, with the line.
NSDictionary<NSString *, NSString *> *fnd_strings_file_read(NSString *path);
