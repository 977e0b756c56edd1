// The result of running a test or a suite.
#pragma once
#include <XCTest/XCAbstractTest.h>
#include <XCTest/XCTIssue.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTestRun : NSObject
+ (instancetype)testRunWithTest:(XCTest *)test;
- (instancetype)initWithTest:(XCTest *)test;
// This reference is weak, since the test retains its run.
@property(readonly, weak) XCTest *test;

- (void)start;
- (void)stop;
@property(nullable, readonly, copy) NSDate *startDate;
@property(nullable, readonly, copy) NSDate *stopDate;
@property(readonly) NSTimeInterval totalDuration;
// For a suite, the time inside its tests.
@property(readonly) NSTimeInterval testDuration;

@property(readonly) NSUInteger testCaseCount;
@property(readonly) NSUInteger executionCount;
@property(readonly) NSUInteger skipCount;
// failureCount counts failed assertions and expected failures that did not happen, unexpectedExceptionCount
// counts all other failures, and totalFailureCount is their sum.
@property(readonly) NSUInteger failureCount;
@property(readonly) NSUInteger unexpectedExceptionCount;
@property(readonly) NSUInteger totalFailureCount;
// hasSucceeded is YES if the run has stopped with no failure.
@property(readonly) BOOL hasSucceeded;
@property(readonly) BOOL hasBeenSkipped;

// Any thread may call these.
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(nullable NSString *)path
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected;
@end

@interface XCTestCaseRun : XCTestRun
@end

// The counts of a suite's run include those of its tests' runs.
@interface XCTestSuiteRun : XCTestRun
@property(readonly, copy) NSArray<XCTestRun *> *testRuns;
- (void)addTestRun:(XCTestRun *)run;
@end

NS_ASSUME_NONNULL_END
