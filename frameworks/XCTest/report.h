// Prints a run in Xcode's format on standard output, keeps its totals and writes its journal. One lock guards
// all of it, since any thread may fail a test. Nothing here runs user code.
#pragma once
#include <stdbool.h>

#include "journal.h"

// Adds a record from an earlier launch to the totals.
void xct_report_replay(struct xct_record record);

// If there is a journal, xct_report_run_started and xct_report_run_finished print nothing, because only `isa
// test` knows the totals of the whole run.
void xct_report_run_started(const char *name);
// Returns whether all the tests passed.
bool xct_report_run_finished(void);

// Until the next call, everything that happens is attributed to this test, including +setUp and +tearDown.
// `isa test` counts the time limit from this call.
void xct_report_attribute_to(const char *class_name, const char *test);

void xct_report_suite_started(const char *suite);
void xct_report_suite_finished(void);
void xct_report_test_started(void);
void xct_report_test_finished(void);

// `expected` is false for an exception. `file` may be NULL.
void xct_report_failure(const char *file, unsigned long line, const char *text, bool expected);
void xct_report_skip(const char *file, unsigned long line, const char *text);

// `title` names the type of the issue. `reason` may be empty.
void xct_report_expected_failure(const char *file, unsigned long line, const char *title, const char *text,
                                 const char *reason);

// `depth` is the number of activities around this one.
void xct_report_activity(int depth, const char *text);

// The first function says that a file was written, and the second that it will not be removed.
void xct_report_attachment(const char *path, const char *name);
void xct_report_kept_attachment(const char *path);

// Returns the time in seconds on the monotonic clock.
double xct_report_clock(void);
