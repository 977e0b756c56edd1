// Which of a library's headers each of its files imports, read from the text without preprocessing. So an
// import under a false #if counts too, which at worst offers the compiler something that it does not ask for.
#pragma once
#include "program/sources.h"

struct imports;

// Reads the headers and the sources.
struct imports *imports_read(const struct sources *sources);

// The real path of the header that `name`, such as "Cat.h" or "Pets/Cat.h", stands for, or NULL. Case does
// not count, as on a Mac. Of several with one name, one inside the folder Pets wins, and otherwise the first.
const char *imports_find(const struct imports *imports, const char *name);

// Every name that some file imports.
struct words imports_names(const struct imports *imports);

// The parts of a module that some file imports, such as "Pets.Cat", each after the one that contains it.
struct words imports_submodules(const struct imports *imports, const char *module);

// The real paths of the headers inside any folder of this name.
struct words imports_headers_under(const struct imports *imports, const char *folder);

struct reach {
    struct words files;    // Real paths: the roots, and all that they import, at any depth.
    struct words modules;  // What those name in @import.
};

struct reach imports_follow(struct imports *imports, struct words roots);
