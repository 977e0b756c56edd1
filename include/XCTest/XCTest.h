// All of XCTest. A program linked with -framework XCTest needs no main: it runs its test cases.
#pragma once
#include <Foundation/Foundation.h>

#ifdef __OBJC__
#include <XCTest/XCTIssue.h>
#include <XCTest/XCTestAssertions.h>
#include <XCTest/XCTestCase.h>
#endif
