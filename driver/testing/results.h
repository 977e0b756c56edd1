// Tests, and what happened to each.
#pragma once
#include <stdbool.h>

#include "base/words.h"

// Where a test comes from. Only a test of ORIGIN_PROGRAM can run.
enum origin {
    ORIGIN_PROGRAM,
    ORIGIN_SWIFT,
    ORIGIN_UNBUILT,
    ORIGIN_SUPERVISOR,  // It stands for something that went wrong outside every test.
};

struct result {
    const char *suite, *name;
    enum origin origin;
    const struct program *program;  // The one that has listed it, or NULL.
    const char *place;              // "file:line", for a test that was found in its source.
    double started, seconds;        // The start is on the clock of results_clock.
    const char *first_fault;        // Its message, or NULL.
    struct words faults;            // Each with its place.
    size_t error_count;     // How many of the faults are not failed assertions, but exceptions or crashes.
    const char *backtrace;  // Or NULL.
    const char *skip;       // The reason, or NULL.
    struct words expected_failures;  // Each with its place and its reason.
    struct words attachments;        // The paths of the files that the test wrote. It may have removed some.
    struct words attachment_names;   // One for each path.
};

struct results {
    struct result *items;
    size_t count, capacity;
};

// Returns the copy in the list, which moves when another is added.
struct result *results_add(struct results *results, struct result result);
void results_append(struct results *results, struct results more);

void results_add_fault(struct result *result, const char *place, const char *message, bool is_error);

// Sorts by class, and keeps the order within each class.
void results_sort(struct results results);

size_t results_count(struct results results, enum origin origin);
bool results_have_faults(struct results results);

// The names of the classes of the tests, sorted, each once.
struct words results_classes(struct results results);

// "-[Class method]".
const char *results_label(const struct result *result);

// Seconds on CLOCK_MONOTONIC.
double results_clock(void);
