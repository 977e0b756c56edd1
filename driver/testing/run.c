#include "testing/run.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/message.h"
#include "base/path.h"
#include "base/text.h"
#include "testing/junit.h"
#include "testing/left_out.h"
#include "testing/summary.h"
#include "testing/supervisor.h"

#define FILTER_ARGUMENT "-XCTest"

enum { MOST_DIGITS = 9 };

// Returns 0 unless the text is a whole number.
static unsigned number_in(const char *text) {
    return text[strspn(text, "0123456789")] || strlen(text) > MOST_DIGITS ? 0 : (unsigned)atoi(text);
}

static unsigned read_number(const struct invocation *invocation, const char *option, const char *unit) {
    const char *value = invocation_value(invocation, option);
    if (value && !number_in(value))
        message_fail_usage("'%s' needs a whole number of %s from 1 to 999999999, not '%s'", option, unit,
                           value);
    return value ? number_in(value) : 0;
}

static struct shard read_shard(const struct invocation *invocation) {
    const char *value = invocation_value(invocation, "--shard") ?: "1/1", *slash = strchr(value, '/');
    struct shard shard = {0};
    if (slash) shard = (struct shard){number_in(text_copy(value, slash - value)), number_in(slash + 1)};
    if (!shard.number || shard.number > shard.count)
        message_fail_usage("'--shard' needs I/N, with I from 1 to N, such as 2/4, not '%s'", value);
    return shard;
}

struct run_options run_begin(const struct invocation *invocation) {
    struct run_options options = {
        .junit = invocation_value(invocation, "--junit"),
        .timeout = read_number(invocation, "--timeout", "seconds"),
        .job_count = read_number(invocation, "--jobs", "processes") ?: 1,
        .shard = read_shard(invocation),
    };
    words_append(&options.arguments, invocation->arguments);
    struct words filters = invocation_values(invocation, "--filter");
    for (size_t i = 0; i < filters.count; i++) {
        if (!words_split(filters.items[i], ',').count)
            message_fail_usage("'--filter' needs the name of a test");
        WORDS_ADD(&options.arguments, FILTER_ARGUMENT, filters.items[i]);
    }
    const char *attachments = invocation_value(invocation, "--attachments");
    if (attachments && (!*attachments || (file_exists(attachments) && !file_is_folder(attachments))))
        message_fail_usage("'--attachments' needs a folder, not '%s'", attachments);
    if (attachments)
        WORDS_ADD(&options.arguments, "-XCTestAttachments", path_from(path_resolve(".") ?: "/", attachments));
    if (options.junit) junit_begin(options.junit);
    return options;
}

static struct words filters_in(struct words arguments) {
    struct words filters = {0};
    for (size_t i = 0; i + 1 < arguments.count; i++)
        if (text_equal(arguments.items[i], FILTER_ARGUMENT))
            words_append(&filters, words_split(arguments.items[i + 1], ','));
    return filters;
}

static struct supervision supervision_of(const struct program *program, const struct run_options *options) {
    return (struct supervision){program, program_command(*program, options->arguments), options->timeout};
}

static struct results run_in_program(const struct program *program, struct results all,
                                     const struct run_options *options) {
    struct results tests = {0};
    LIST_EACH(test, all)
        if (test->program == program) results_add(&tests, *test);
    if (!tests.count) return tests;
    bool is_divided = options->job_count > 1 || options->shard.count > 1;
    return supervisor_run(supervision_of(program, options),
                          is_divided ? results_classes(tests) : (struct words){0}, options->job_count);
}

// A shard with nothing to run succeeds if another shard has something, since there may be more machines than
// classes.
static bool belongs_to_other_shards(struct results chosen, struct results ours) {
    return results_count(chosen, ORIGIN_PROGRAM) && !results_count(ours, ORIGIN_PROGRAM);
}

static int finish(struct summary summary, struct results results, bool may_be_empty,
                  const struct run_options *options) {
    fflush(stdout);
    bool has_run = results_count(results, ORIGIN_PROGRAM);
    if (!has_run && may_be_empty)
        message_warn("shard %u/%u has no test to run", options->shard.number, options->shard.count);
    else if (!has_run)
        message_error("no test ran");
    bool has_succeeded = (has_run || may_be_empty) && !results_have_faults(results);
    results_sort(results);
    summary_end(summary, results, has_succeeded);
    if (options->junit) junit_write(options->junit, results);
    return has_succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

// A scheme may test several targets, each in a program of its own. Their tests make one run.
int run_tests(struct program first, const struct run_options *options) {
    struct words filters = filters_in(options->arguments);
    const char *name = filters.count || options->shard.count > 1 ? "Selected tests" : "All tests";
    struct results tests = {0};
    for (const struct program *program = &first; program; program = program->next) {
        struct results listed =
            program->path ? supervisor_list(supervision_of(program, options)) : (struct results){0};
        if (results_have_faults(listed)) return finish(summary_begin(name), listed, false, options);
        LIST_EACH(test, listed) test->program = program;
        results_append(&tests, listed);
        results_append(&tests, left_out_find(*program));
    }
    if (!tests.count)
        message_fail("found no tests: a test is a method -(void)test... of a subclass of XCTestCase");
    struct results chosen = selection_filter(tests, filters), ours = selection_shard(chosen, options->shard);

    struct summary summary = summary_begin(name);
    struct results results = {0}, left_out = selection_in_program(ours, false);
    for (const struct program *program = &first; program; program = program->next)
        results_append(&results, run_in_program(program, ours, options));
    summary_print_left_out(left_out);
    results_append(&results, left_out);
    return finish(summary, results, belongs_to_other_shards(chosen, ours), options);
}
