// Observing a test run while it is in progress.
#pragma once
#include <XCTest/XCTExpectedFailure.h>
#include <XCTest/XCTestCase.h>
#include <XCTest/XCTestSuite.h>

NS_ASSUME_NONNULL_BEGIN

@protocol XCTestObservation <NSObject>
@optional
- (void)testBundleWillStart:(NSBundle *)bundle;
- (void)testSuiteWillStart:(XCTestSuite *)suite;
- (void)testCaseWillStart:(XCTestCase *)test;
// These two messages are sent on the thread that failed. An observer that implements both gets only
// -testCase:didRecordIssue:.
- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue;
- (void)testCase:(XCTestCase *)test
    didFailWithDescription:(NSString *)description
                    inFile:(nullable NSString *)path
                    atLine:(NSUInteger)line;
- (void)testCase:(XCTestCase *)test didRecordExpectedFailure:(XCTExpectedFailure *)failure;
- (void)testCaseDidFinish:(XCTestCase *)test;
- (void)testSuiteDidFinish:(XCTestSuite *)suite;
- (void)testBundleDidFinish:(NSBundle *)bundle;
@end

@interface XCTestObservationCenter : NSObject
@property(class, readonly) XCTestObservationCenter *sharedTestObservationCenter;
// The observer is retained.
- (void)addTestObserver:(id<XCTestObservation>)observer;
- (void)removeTestObserver:(id<XCTestObservation>)observer;
@end

NS_ASSUME_NONNULL_END
