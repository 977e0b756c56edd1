// How to start a program so that libisa-inspect is in it.
#pragma once
#include "base/process.h"
#include "interface/invocation.h"

// `channel` is the descriptor that the program inherits. A program that does not load Isa's shared library
// is a fatal error.
struct process launch_describe(const struct invocation *invocation, struct program program, const char *tool,
                               const char *companion, int channel);
