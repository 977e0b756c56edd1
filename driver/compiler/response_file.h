// Response files: an argument "@name" stands for the arguments in that file, quoted as for GCC.
#pragma once
#include "base/words.h"

// `arguments` with each response file replaced by what it holds. As in clang, "@name" stays as it
// is where there is no such file.
struct words response_file_expand(struct words arguments);

// `command` itself, or, if it is too long for the kernel, its program and one response file.
struct words response_file_shorten(struct words command);
