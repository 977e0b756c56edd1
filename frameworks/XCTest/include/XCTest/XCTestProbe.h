// The user default with which old versions of Xcode chose the tests to run, and its values. Some suites still
// read it. As in Xcode today, it is set only if an argument sets it.
#pragma once
#include <Foundation/Foundation.h>

FOUNDATION_EXPORT NSString *const XCTestScopeKey;
FOUNDATION_EXPORT NSString *const XCTestScopeAll;
FOUNDATION_EXPORT NSString *const XCTestScopeNone;
FOUNDATION_EXPORT NSString *const XCTestScopeSelf;
