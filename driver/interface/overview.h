// What help and the manual page say of the command as a whole.
#pragma once
#include "interface/verb.h"

extern const char overview_summary[];

// What TARGET means, for each verb that takes one.
extern const char overview_target[];

// The options that stand in place of a verb, and the environment variables that we read.
extern const struct option overview_options[], overview_environment[];

extern const char overview_exit_status[];
