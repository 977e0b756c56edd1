// Runs a block in a forked child, so that one test can check several fatal errors and warnings.
// Each predicate shows the child's output when it answers false.
#pragma once
#include "test.h"

#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// What the latest child wrote to stdout and stderr.
static char child_output[1 << 16];

// Returns the child's wait status. A child that hangs is ended by SIGALRM.
static inline int run_in_child(void (^body)(void)) {
    int ends[2];
    CHECK_EQUAL(pipe(ends), 0);
    fflush(NULL);
    pid_t child = fork();
    CHECK(child >= 0);
    if (child == 0) {
        const struct rlimit no_core = {0, 0};
        setrlimit(RLIMIT_CORE, &no_core);
        alarm(30);
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        body();
        fflush(NULL);
        _exit(0);
    }
    close(ends[1]);
    size_t used = 0;
    for (ssize_t count; (count = read(ends[0], child_output + used, sizeof child_output - 1 - used)) > 0;)
        used += (size_t)count;
    child_output[used] = '\0';
    close(ends[0]);
    int status = 0;
    CHECK_EQUAL(waitpid(child, &status, 0), child);
    return status;
}

static inline bool judge_child(bool as_expected, int status) {
    if (!as_expected)
        fprintf(stderr, "The child ended with wait status %#x after:\n%s\n", status, child_output);
    return as_expected;
}

static inline bool dies_saying(const char *phrase, void (^body)(void)) {
    int status = run_in_child(body);
    return judge_child(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT && strstr(child_output, phrase),
                       status);
}

static inline bool prints(const char *phrase, void (^body)(void)) {
    int status = run_in_child(body);
    return judge_child(status == 0 && strstr(child_output, phrase), status);
}

static inline bool is_silent(void (^body)(void)) {
    int status = run_in_child(body);
    return judge_child(status == 0 && child_output[0] == '\0', status);
}

// For phrases that hold an address. The text lasts until the next call.
__attribute__((format(printf, 1, 2))) static inline const char *formatted(const char *format, ...) {
    static char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text;
}
