// What the rest of XCTest needs of an issue.
#pragma once
#include <XCTest/XCTIssue.h>

@interface XCTSourceCodeLocation ()
// As it was given, which for an assertion is as the compiler was given it.
@property(readonly, copy) NSString *_path;
@end

// `path` may be nil.
XCTIssue *xct_issue(XCTIssueType type, NSString *description, NSString *path, NSUInteger line);
