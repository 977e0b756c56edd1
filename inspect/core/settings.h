// What the command asked for. It is taken out of the environment, so that the programs which this one
// starts run as they always do.
#pragma once

#include <stddef.h>

// Returns the name of the tool, or NULL if the command did not start this program.
const char *inspect_settings_take(void);

// The value of a setting, or NULL. One that takes no value has "".
const char *inspect_setting(const char *name);

// The same for a setting that may be repeated, counting from 0.
const char *inspect_setting_at(const char *name, size_t index);
