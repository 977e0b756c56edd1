// All of XCTest. A program linked with -framework XCTest needs no main: it runs its test cases.
#pragma once
#include <Foundation/Foundation.h>

#ifdef __OBJC__
#include <XCTest/XCAbstractTest.h>
#include <XCTest/XCTAttachment.h>
#include <XCTest/XCTContext.h>
#include <XCTest/XCTExpectedFailure.h>
#include <XCTest/XCTIssue.h>
#include <XCTest/XCTWaiter.h>
#include <XCTest/XCTestAssertions.h>
#include <XCTest/XCTestCase.h>
#include <XCTest/XCTestExpectation.h>
#include <XCTest/XCTestObservation.h>
#include <XCTest/XCTestProbe.h>
#include <XCTest/XCTestRun.h>
#include <XCTest/XCTestSuite.h>
#endif
