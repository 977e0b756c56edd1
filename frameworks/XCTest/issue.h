// The private interface of XCTIssue and its location.
#pragma once
#include <XCTest/XCTIssue.h>

@interface XCTSourceCodeLocation ()
// The path as it was given. For an assertion, that is the path that the compiler was given.
@property(readonly, copy) NSString *_path;
@end

// Whether the issue counts as a failed assertion, and not as something unexpected, such as an exception.
bool xct_issue_is_assertion(XCTIssue *issue);

// Makes an issue. `path` may be nil.
XCTIssue *xct_issue(XCTIssueType type, NSString *description, NSString *path, NSUInteger line);

// Makes an issue from the arguments of -recordFailureWithDescription:inFile:atLine:expected:.
XCTIssue *xct_failure(NSString *description, NSString *path, NSUInteger line, bool expected);
