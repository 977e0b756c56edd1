// Runs a test program to the end of its tests, starting it again after each one that kills it.
#pragma once
#include "testing/results.h"

// `timeout` is the seconds that each test may take, or NULL. It is fatal if no test starts.
struct results supervisor_run(struct words command, const char *timeout);
