#include "testing/summary.h"

#include <stdio.h>
#include <time.h>

#include "base/file.h"
#include "base/unicode.h"

static const char *plural(size_t number) { return number == 1 ? "" : "s"; }

static void print_event(const char *name, const char *event, const char *ending) {
    struct timespec now;
    char date[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(date, sizeof date, "%F %T", localtime(&now.tv_sec));
    printf("Test Suite '%s' %s at %s.%03ld%s\n", name, event, date, now.tv_nsec / 1000000, ending);
}

struct summary summary_begin(const char *name) {
    print_event(name, "started", "");
    return (struct summary){name, results_clock()};
}

static const char *printable_label(const struct result *test) {
    return unicode_printable(results_label(test));
}

void summary_print_left_out(struct results tests) {
    for (size_t i = 0; i < tests.count; i++) {
        const struct result *test = &tests.items[i];
        printf("%s: %s%s : %s\n", unicode_printable(test->place),
               test->skip ? "" : "error: ", printable_label(test),
               unicode_printable(test->skip ?: test->first_fault));
        printf("Test Case '%s' %s (0.000 seconds).\n", printable_label(test),
               test->skip ? "skipped" : "failed");
    }
}

// As in Xcode, the tests that were skipped count as executed, and each failed assertion counts as a failure.
static void print_totals(struct summary summary, struct results results, bool has_succeeded) {
    size_t tests = results.count - results_count(results, ORIGIN_SUPERVISOR), skips = 0, faults = 0,
           errors = 0;
    double seconds = 0;
    for (size_t i = 0; i < results.count; i++) {
        skips += results.items[i].skip != NULL;
        faults += results.items[i].faults.count;
        errors += results.items[i].error_count;
        seconds += results.items[i].seconds;
    }
    print_event(summary.name, has_succeeded ? "passed" : "failed", ".");
    printf("\t Executed %zu test%s, with ", tests, plural(tests));
    if (skips) printf("%zu test%s skipped and ", skips, plural(skips));
    printf("%zu failure%s (%zu unexpected) in %.3f (%.3f) seconds\n", faults, plural(faults), errors, seconds,
           results_clock() - summary.started);
}

static bool is_swift(const struct result *test) { return test->origin == ORIGIN_SWIFT; }
static bool has_expected_failure(const struct result *test) { return test->expected_failures.count; }
static bool has_failed(const struct result *test) { return test->first_fault; }

static void print_names(const char *title, struct results results, bool (*is_wanted)(const struct result *)) {
    size_t count = 0;
    for (size_t i = 0; i < results.count; i++) {
        const struct result *test = &results.items[i];
        if (!is_wanted(test)) continue;
        if (!count++) printf("\n%s:\n", title);
        printf("\t%s%s\n", printable_label(test), test->origin == ORIGIN_UNBUILT ? " (not built)" : "");
    }
}

static void print_attachments(struct results results) {
    size_t count = 0;
    for (size_t i = 0; i < results.count; i++) {
        struct words paths = results.items[i].attachments;
        for (size_t j = 0; j < paths.count; j++)
            if (file_exists(paths.items[j]))
                printf("%s\t%s\n", count++ ? "" : "\nAttachments:\n", unicode_printable(paths.items[j]));
    }
}

void summary_end(struct summary summary, struct results results, bool has_succeeded) {
    print_totals(summary, results, has_succeeded);
    print_attachments(results);
    print_names("Tests with expected failures", results, has_expected_failure);
    print_names("Skipped Swift tests", results, is_swift);
    print_names("Failing tests", results, has_failed);
    size_t swift = results_count(results, ORIGIN_SWIFT);
    if (swift)
        printf("\n%zu Swift test%s did not run, because Isa does not build Swift.\n", swift, plural(swift));
    printf("\n** TEST %s **\n", has_succeeded ? "SUCCEEDED" : "FAILED");
}
