#include "report.h"
#include "System/lock/lock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct totals {
    size_t tests, skips, failures, unexpected;
    double seconds, started;
};

static struct isa_lock lock;
static struct totals test ISA_GUARDED_BY(lock);
static struct totals suite ISA_GUARDED_BY(lock);
static struct totals run ISA_GUARDED_BY(lock);
static char *suite_name ISA_GUARDED_BY(lock);
static char *class_name ISA_GUARDED_BY(lock);
static char *test_name ISA_GUARDED_BY(lock);
static const char *run_name ISA_GUARDED_BY(lock);

double xct_report_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void rename_to(char **name, const char *text) {
    free(*name);
    *name = strdup(text);
}

// After a crash the same suite is begun again, and its totals go on.
static void begin_suite(const char *name) ISA_REQUIRES(lock) {
    if (!suite_name || strcmp(suite_name, name)) suite = (struct totals){0};
    rename_to(&suite_name, name);
}

static void begin_test(const char *new_class, const char *new_test) ISA_REQUIRES(lock) {
    test = (struct totals){0};
    rename_to(&class_name, new_class);
    rename_to(&test_name, new_test);
}

// The totals are computed only from the journal's records, so the records of an earlier launch count in the
// same way as those of this launch.
static void count(struct xct_record record) ISA_REQUIRES(lock) {
    if (!strcmp(record.kind, "suite")) begin_suite(record.first);
    if (!strcmp(record.kind, "test")) begin_test(record.first, record.second);
    for (struct totals **totals = (struct totals *[]){&test, &suite, &run, NULL}; *totals; totals++) {
        (*totals)->tests += !strcmp(record.kind, "test");
        (*totals)->skips += !strcmp(record.kind, "skip");
        (*totals)->failures += !strcmp(record.kind, "failure") || !strcmp(record.kind, "error");
        (*totals)->unexpected += !strcmp(record.kind, "error");
        if (!strcmp(record.kind, "time")) (*totals)->seconds += (double)atoll(record.first) / 1e6;
    }
}

static void note(struct xct_record record) ISA_REQUIRES(lock) {
    count(record);
    xct_journal_add(record);
}

static void enter(void) ISA_ACQUIRES(lock) { isa_lock(&lock); }

// A crash must not lose what was printed.
static void leave(void) ISA_RELEASES(lock) {
    fflush(stdout);
    isa_unlock(&lock);
}

static void print_suite(const char *name, const char *event, const char *ending) {
    struct timespec now;
    struct tm local;
    char date[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(date, sizeof date, "%F %T", localtime_r(&now.tv_sec, &local));
    printf("Test Suite '%s' %s at %s.%03ld%s\n", name, event, date, now.tv_nsec / 1000000, ending);
}

static const char *plural(size_t number) { return number == 1 ? "" : "s"; }

static void print_totals(const char *name, struct totals totals) {
    print_suite(name, totals.failures ? "failed" : "passed", ".");
    printf("\t Executed %zu test%s, with ", totals.tests, plural(totals.tests));
    if (totals.skips) printf("%zu test%s skipped and ", totals.skips, plural(totals.skips));
    printf("%zu failure%s (%zu unexpected) in %.3f (%.3f) seconds\n", totals.failures,
           plural(totals.failures), totals.unexpected, totals.seconds, xct_report_clock() - totals.started);
}

static void note_with_clock(struct xct_record record) ISA_REQUIRES(lock) {
    char microseconds[24];
    snprintf(microseconds, sizeof microseconds, "%.0f", xct_report_clock() * 1e6);
    record.third = microseconds;
    note(record);
}

void xct_report_replay(struct xct_record record) {
    enter();
    count(record);
    leave();
}

void xct_report_run_started(const char *name) {
    enter();
    run_name = name;
    run.started = xct_report_clock();
    if (!xct_journal_is_open()) print_suite(name, "started", "");
    leave();
}

bool xct_report_run_finished(void) {
    enter();
    if (!xct_journal_is_open()) print_totals(run_name, run);
    note_with_clock((struct xct_record){.kind = "done"});
    bool passed = !run.failures;
    leave();
    return passed;
}

void xct_report_attribute_to(const char *new_class, const char *new_test) {
    enter();
    note_with_clock((struct xct_record){"test", new_class, new_test, NULL});
    leave();
}

void xct_report_suite_started(const char *name) {
    enter();
    note((struct xct_record){.kind = "suite", name});
    suite.started = xct_report_clock() - suite.seconds;
    print_suite(name, "started", "");
    leave();
}

void xct_report_suite_finished(void) {
    enter();
    print_totals(suite_name, suite);
    leave();
}

void xct_report_test_started(void) {
    enter();
    printf("Test Case '-[%s %s]' started.\n", class_name, test_name);
    test.started = xct_report_clock();
    leave();
}

void xct_report_test_finished(void) {
    enter();
    char microseconds[24];
    snprintf(microseconds, sizeof microseconds, "%.0f", (xct_report_clock() - test.started) * 1e6);
    note((struct xct_record){.kind = "time", microseconds});
    const char *verdict = test.failures ? "failed" : test.skips ? "skipped" : "passed";
    printf("Test Case '-[%s %s]' %s (%.3f seconds).\n", class_name, test_name, verdict, test.seconds);
    leave();
}

static void remark(const char *kind, const char *label, const char *file, unsigned long line,
                   const char *text) {
    char number[24];
    snprintf(number, sizeof number, "%lu", line);
    if (!file) file = "<unknown>";
    enter();
    note((struct xct_record){kind, text, file, number});
    printf("%s:%lu: %s-[%s %s] : %s\n", file, line, label, class_name ?: "", test_name ?: "", text);
    leave();
}

void xct_report_failure(const char *file, unsigned long line, const char *text, bool expected) {
    remark(expected ? "failure" : "error", "error: ", file, line, text);
}

void xct_report_skip(const char *file, unsigned long line, const char *text) {
    remark("skip", "", file, line, text);
}

// Xcode leaves out the file's folder, and puts no space before "Reason".
void xct_report_expected_failure(const char *file, unsigned long line, const char *title, const char *text,
                                 const char *reason) {
    char number[24];
    snprintf(number, sizeof number, "%lu", line);
    if (!file) file = "<unknown>";
    const char *slash = strrchr(file, '/'), *name = slash ? slash + 1 : file;
    enter();
    note((struct xct_record){"expected", text, file, number});
    if (*reason) note((struct xct_record){.kind = "reason", reason});
    printf("XCTExpectFailure: matcher accepted %s at %s:%lu: %s\n", title, name, line, text);
    printf("%s:%lu: Expected failure in -[%s %s]: %s", name, line, class_name ?: "", test_name ?: "", text);
    if (*reason) printf("Reason: (%s)", reason);
    putchar('\n');
    leave();
}

void xct_report_activity(int depth, const char *text) {
    enter();
    printf("    t = %8.2fs %*s%s\n", test.started > 0 ? xct_report_clock() - test.started : 0, 4 * depth, "",
           text);
    leave();
}

void xct_report_attachment(const char *path, const char *name) {
    enter();
    note((struct xct_record){"attachment", path, name, NULL});
    leave();
}

// `isa test` lists the files in its summary.
void xct_report_kept_attachment(const char *path) {
    enter();
    if (!xct_journal_is_open()) printf("Kept the attachment %s\n", path);
    leave();
}
