// What happened to each test, from the journal that XCTest keeps. docs/libraries.md has the format.
#pragma once
#include <stdbool.h>

#include "base/words.h"

struct result {
    const char *suite, *name;
    double started, seconds;  // On CLOCK_MONOTONIC.
    const char *first_fault;  // Its message, or NULL.
    struct words faults;      // Each with its place.
    bool is_unexpected;       // An exception or a crash is among them.
    const char *skip;         // The reason, or NULL.
};

struct results {
    struct result *items;
    size_t count;
    bool is_complete;
};

// Also cuts off a record that a crash left unfinished.
struct results results_read(int journal);

void results_add_record(int journal, const char *kind, const char *first, const char *second,
                        const char *third);
