#include "testing/supervisor.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>

#include "base/message.h"
#include "base/process.h"
#include "base/text.h"

static const char *describe_ending(int status, const char *timeout) {
    if (WIFEXITED(status)) return text_format("exited with status %d", WEXITSTATUS(status));
    if (timeout && WTERMSIG(status) == SIGALRM) return text_format("took more than %s seconds", timeout);
    return text_format("crashed with signal %d (%s)", WTERMSIG(status), strsignal(WTERMSIG(status)));
}

static void blame(int journal, const struct result *test, const char *ending) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    double seconds = (double)now.tv_sec + (double)now.tv_nsec / 1e9 - test->started;
    results_add_record(journal, "error", ending, "<unknown>", "0");
    results_add_record(journal, "time", text_format("%.0f", (seconds - test->seconds) * 1e6), "", "");
    const char *name = text_format("-[%s %s]", test->suite, test->name);
    printf("<unknown>:0: error: %s : %s\nTest Case '%s' failed (%.3f seconds).\n", name, ending, name,
           seconds);
}

static bool has_faults(struct results results) {
    for (size_t i = 0; i < results.count; i++)
        if (results.items[i].first_fault) return true;
    return false;
}

// What goes wrong outside every test, such as a sanitizer's report at exit, must still fail the run.
static struct results fail_outside_tests(int journal, const char *when, const char *ending) {
    results_add_record(journal, "test", "xctest", when, "0");
    results_add_record(journal, "error", ending, "<unknown>", "0");
    message_error("at its %s, the test program %s", when, ending);
    return results_read(journal);
}

struct results supervisor_run(struct words command, const char *timeout) {
    int journal = file_create_anonymous();
    struct process process = {.arguments = command};
    words_add(&process.environment, text_format("ISA_XCTEST_JOURNAL=%s", file_anonymous_path(journal)));
    if (timeout) words_add(&process.environment, text_format("ISA_XCTEST_TIMEOUT=%s", timeout));

    for (size_t begun = 0;;) {
        int status = process_run(process);
        if (process_interruption()) process_exit_like(W_EXITCODE(0, process_interruption()));
        struct results results = results_read(journal);
        const char *ending = describe_ending(status, timeout);
        if (!results.count) message_fail("no test ran: the test program %s", ending);
        if (results.is_complete) {
            bool is_explained = WIFEXITED(status) && (!WEXITSTATUS(status) || has_faults(results));
            return is_explained ? results : fail_outside_tests(journal, "exit", ending);
        }
        if (results.count == begun) return fail_outside_tests(journal, "restart", ending);
        begun = results.count;
        const struct result *last = &results.items[begun - 1];
        blame(journal, last, ending);
        printf("\nRestarting after unexpected exit, crash, or test timeout in -[%s %s]; summary will include "
               "totals from previous launches.\n\n",
               last->suite, last->name);
    }
}
