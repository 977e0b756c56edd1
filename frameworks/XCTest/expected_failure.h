// The failures that the running tests expect.
#pragma once
#include <XCTest/XCTestCase.h>

// Reports the issue as an expected failure and returns true, if the test expects it.
bool xct_expected_failure_matches(XCTestCase *test, XCTIssue *issue);

// Ends all that the test expects. Each strict expectation that nothing matched fails the test.
void xct_expected_failures_finish(XCTestCase *test);
