// isa test: builds a library with its XCTest cases, and runs them.
#include "interface/invocation.h"
#include "testing/run.h"

static int test(const struct invocation *invocation) {
    struct run_options run = run_begin(invocation);
    struct target target = invocation->target;
    target.wants_tests = true;
    target.excluded = invocation_values(invocation, "--exclude");
    target.without_arc = invocation_values(invocation, "--no-arc");
    target.prefix_headers = invocation_values(invocation, "--prefix-header");
    return run_tests(program_prepare(&target), &run);
}

static const struct option options[] = {
    {"--filter", "NAME", "run only this Class or Class/method; globs allowed", NULL},
    {"--exclude", "GLOB", "leave out these files or folders", NULL},
    {"--no-arc", "GLOB", "compile these files or folders without ARC", NULL},
    {"--prefix-header", "FILE", "include this before each source", NULL},
    {"--junit", "FILE", "also write the results as JUnit XML", NULL},
    {"--attachments", "FOLDER", "write the tests' attachments here", NULL},
    {"--timeout", "SECONDS", "fail a test that takes longer", NULL},
    {"--jobs", "N", "run the test classes in N processes at once", NULL},
    {"--shard", "I/N", "run only part I of N parts of the test classes", NULL},
    {0},
};

const struct verb test_verb = {
    .name = "test",
    .usage = "[OPTIONS] TARGET [-- ARGUMENTS]",
    .summary = "build a library with its XCTest cases, and run them",
    .description =
        "Builds the unit-test target of the checkout's Xcode project, with that project's sources, settings "
        "and resources. Further folders are dependencies. In a folder with no project, every source is "
        "built, and every other file is a resource. If some tests need what Isa lacks, they are reported "
        "as errors and the rest still run.\n"
        "The output is Xcode's. A crash fails that test with a backtrace, and the rest still run. The "
        "status is 1 if a test fails or none runs. --filter, --exclude, --no-arc and --prefix-header may be "
        "repeated.",
    .syntax = SYNTAX_TARGET,
    .runs_tests = true,
    .options = options,
    .perform = test,
};
