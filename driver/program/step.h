// One run of clang, and the record that lets a later build skip it.
//
// A record lists the files that the step read, under a digest of their stamps, the output's stamp,
// the command and the tools. It is written last, so a step that was cut short is simply done again.
#pragma once
#include <stdbool.h>
#include <time.h>

#include "base/words.h"

struct step {
    struct words command;
    const char *source;           // What a compile step compiles; NULL for the link.
    const char *output;           // Where the result belongs.
    const char *draft;            // Where the command writes it, if that is elsewhere.
    const char *dependency_file;  // Where the command lists what it read, with a make target for each.
    const char *record;
    struct timespec started;
    const char *complaints;  // What clang said, if the step failed under jobs_run_all.
};

bool step_is_up_to_date(const struct step *step);

// To be called just before the command starts, and after it has succeeded.
void step_begin(struct step *step);
void step_finish(const struct step *step);
