// File names.
#pragma once

// The last component: "cat.m" of "pets/cat.m".
const char *path_name(const char *path);

// The last component less its extension: "cat".
const char *path_stem(const char *path);

// The extension with its dot, ".m", or "" if there is none.
const char *path_extension(const char *path);

// All but the last component: "pets", or "." if there is no other.
const char *path_folder(const char *path);

const char *path_join(const char *folder, const char *name);

// The absolute path with no links in it, or NULL, with errno set, if there is no such file.
const char *path_resolve(const char *path);

// The same file, spelled so that no program takes it for an option or a response file.
const char *path_as_operand(const char *path);
