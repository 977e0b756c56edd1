// Runs build steps side by side, one for each processor.
#pragma once
#include "program/step.h"

// Runs the steps, each one's messages together on standard error. Returns the first that failed, or
// NULL; after a failure no more are started.
const struct step *jobs_run(struct step *steps, size_t count);

// The same, but runs every step, and leaves a failed step's messages in its `complaints`, unprinted.
const struct step *jobs_run_all(struct step *steps, size_t count);
