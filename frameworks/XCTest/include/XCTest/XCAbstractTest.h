// What a single test and a suite have in common.
#pragma once
#include <Foundation/Foundation.h>

@class XCTestRun;

NS_ASSUME_NONNULL_BEGIN

@interface XCTest : NSObject
// The name of a single test has the form "-[CatTests testPurring]".
@property(readonly, copy) NSString *name;
@property(readonly) NSUInteger testCaseCount;

// -runTest makes a run of the class `testRunClass`, and passes it to -performTest:. If a test runs other
// tests inside itself, their results count only in their own runs: they are not printed, and do not fail the
// outer test.
- (void)runTest;
@property(nullable, readonly) Class testRunClass;
- (void)performTest:(XCTestRun *)run;
// Nil until the test starts.
@property(nullable, readonly) XCTestRun *testRun;

// These methods run in this order, three before the test and three after it. Returning NO, or giving an error
// to the completion block, fails the test. The run loop runs until that block is called, on any thread.
- (void)setUpWithCompletionHandler:(void (^)(NSError *_Nullable error))completion;
- (BOOL)setUpWithError:(NSError **)error;
- (void)setUp;
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError **)error;
- (void)tearDownWithCompletionHandler:(void (^)(NSError *_Nullable error))completion;
@end

NS_ASSUME_NONNULL_END
