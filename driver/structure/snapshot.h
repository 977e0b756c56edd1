// Runs a target and reads its classes.
#pragma once
#include "interface/invocation.h"
#include "structure/model.h"

// A row for a verb's table of options.
#define SNAPSHOT_OPTION_AT                                                                                   \
    { "--at", "MOMENT", "look at the 'start', just before main, or at the 'end'", "start end" }

// `tool` is "graph", or "dump" for members too. Stores the status that the command should exit with, which is
// not 0 if the result is incomplete. Learning of no class at all is a fatal error.
struct model *snapshot_take(const struct invocation *invocation, const char *tool, int *status);
