// The options for each step of a build: those of a new Xcode project in Debug, then the user's.
#pragma once
#include "base/words.h"

struct settings {
    struct words options;  // The user's, less -x.
    const char *language;  // From -x, or NULL.
};

// An option that would stop us from making a program, such as -c, is a usage error.
struct settings settings_read(struct words compiler_options);

struct words settings_for_compiling(const struct settings *settings, const char *language);
struct words settings_for_linking(const struct settings *settings);
