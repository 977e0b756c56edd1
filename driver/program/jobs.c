#include "program/jobs.h"

#include <sched.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/message.h"
#include "base/process.h"
#include "base/text.h"
#include "compiler/response_file.h"

struct job {
    struct step *step;
    pid_t child;
    int log;
};

static size_t processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (size_t)CPU_COUNT(&allowed) : 1;
}

// Standard input and output are the program's, so clang gets neither.
static struct job start(struct step *step) {
    struct words command = {0};
    words_append(&command, step->command);
    if (message_wants_colour(stderr)) words_add(&command, "-fcolor-diagnostics");

    int nothing = file_create_anonymous(), log = file_create_anonymous();
    step_begin(step);
    struct process clang = {response_file_shorten(command), .input = nothing, .output = log, .error = log};
    struct job job = {step, process_start(clang), log};
    close(nothing);
    return job;
}

static void show_log(int log) {
    struct contents messages = file_read(file_anonymous_path(log));
    close(log);
    if (!messages.size) return;
    message_progress("");
    fwrite(messages.bytes, 1, messages.size, stderr);
}

// Waits for a job and takes it off the list. Returns its step if that failed. A child that is not
// on the list was left to us by a shell's exec.
static const struct step *finish_one(struct job *jobs, size_t *running, bool keeps_complaints) {
    pid_t child = -1;
    int status = process_wait(&child);
    for (size_t i = 0; i < *running; i++) {
        struct job job = jobs[i];
        if (job.child != child) continue;
        jobs[i] = jobs[--*running];
        if (status != 0 && keeps_complaints) {
            job.step->complaints = file_read(file_anonymous_path(job.log)).bytes;
            close(job.log);
        } else {
            show_log(job.log);
        }
        if (status != 0) return job.step;
        step_finish(job.step);
        break;
    }
    return NULL;
}

static const struct step *run(struct step *steps, size_t count, bool runs_all) {
    size_t width = processor_count(), running = 0, started = 0;
    struct job *jobs = memory_allocate(width * sizeof *jobs);
    const struct step *first_failure = NULL;
    for (;;) {
        while ((runs_all || !first_failure) && started < count && running < width)
            jobs[running++] = start(&steps[started++]);
        if (!running) break;
        if (count > 1) message_progress(text_format("Compiling %zu of %zu", started, count));
        const struct step *failure = finish_one(jobs, &running, runs_all);
        if (!first_failure) first_failure = failure;
    }
    message_progress("");
    return first_failure;
}

const struct step *jobs_run(struct step *steps, size_t count) { return run(steps, count, false); }

const struct step *jobs_run_all(struct step *steps, size_t count) { return run(steps, count, true); }
