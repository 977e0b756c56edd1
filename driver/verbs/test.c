// isa test: builds a library with its XCTest cases, and runs them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/message.h"
#include "interface/invocation.h"
#include "testing/junit.h"
#include "testing/supervisor.h"

enum { LONGEST_TIMEOUT_DIGITS = 9 };

static const char *read_timeout(const struct invocation *invocation) {
    const char *value = invocation_value(invocation, "--timeout");
    if (value &&
        (value[strspn(value, "0123456789")] || strlen(value) > LONGEST_TIMEOUT_DIGITS || !atoi(value)))
        message_fail_usage("'--timeout' needs a whole number of seconds from 1 to 999999999, not '%s'",
                           value);
    return value;
}

static int print_verdict(struct results results) {
    bool failed = false;
    for (const struct result *result = results.items; result < results.items + results.count; result++) {
        if (!result->first_fault) continue;
        printf("%s\t-[%s %s]\n", failed ? "" : "\nFailing tests:\n", result->suite, result->name);
        failed = true;
    }
    printf("\n** TEST %s **\n", failed ? "FAILED" : "SUCCEEDED");
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int test(const struct invocation *invocation) {
    const char *junit = invocation_value(invocation, "--junit"), *timeout = read_timeout(invocation);
    if (junit) junit_begin(junit);
    struct target target = invocation->target;
    target.library = (struct library_options){
        .is_library = true,
        .excluded = invocation_values(invocation, "--exclude"),
        .without_arc = invocation_values(invocation, "--no-arc"),
        .prefix_headers = invocation_values(invocation, "--prefix-header"),
    };
    struct words command = program_command(program_prepare(&target), invocation->arguments);
    struct words filters = invocation_values(invocation, "--filter");
    for (size_t i = 0; i < filters.count; i++) WORDS_ADD(&command, "-XCTest", filters.items[i]);

    struct results results = supervisor_run(command, timeout);
    if (junit) junit_write(junit, results);
    return print_verdict(results);
}

static const struct option options[] = {
    {"--filter", "NAME", "run only this Class or Class/method; globs allowed", NULL},
    {"--exclude", "GLOB", "leave out these files or folders", NULL},
    {"--no-arc", "GLOB", "compile these files or folders without ARC", NULL},
    {"--prefix-header", "FILE", "include this before each source", NULL},
    {"--junit", "FILE", "also write the results as JUnit XML", NULL},
    {"--timeout", "SECONDS", "fail a test that takes longer", NULL},
    {0},
};

const struct verb test_verb = {
    .name = "test",
    .usage = "[OPTIONS] TARGET [-- ARGUMENTS]",
    .summary = "build a library with its XCTest cases, and run them",
    .description =
        "Needs no project file. Every folder is on the include path, <Name/Header.h> and @import Name find "
        "the library's own headers, and NSBundle finds its other files as resources. Folders such as "
        "Examples "
        "at the top of a target are left out, unless they hold the only tests. Only what has changed is "
        "compiled "
        "again. If sources need what Isa lacks, one summary says what it is and which files to exclude.\n"
        "The output is Xcode's. A crash fails that test, and the rest still run. The status is 1 if a test "
        "fails or there is none. --filter, --exclude, --no-arc and --prefix-header may be repeated.",
    .syntax = SYNTAX_TARGET,
    .options = options,
    .perform = test,
};
