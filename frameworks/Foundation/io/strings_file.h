// Tables of localized text. A table is a property list in any format whose root is a dictionary.
#pragma once
#include <Foundation/NSDictionary.h>

// Returns nil if there is no such file. If the file cannot be read, is malformed or is not a dictionary, it
// logs the path and the reason, and returns nil. An empty file is an empty table.
NSDictionary<NSString *, NSString *> *fnd_strings_file_read(NSString *path);

// Reads a .stringsdict file, whose strings are formats with plural rules. The rules are those of the language
// that the file's .lproj folder names.
NSDictionary<NSString *, NSString *> *fnd_strings_file_read_plurals(NSString *path);
