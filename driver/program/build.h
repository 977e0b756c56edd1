// Compiles and links a target's sources in an entry of the cache.
#pragma once
#include "program/program.h"

// The path of the program, brought up to date. Failure is fatal.
const char *build_program(const struct target *target);
