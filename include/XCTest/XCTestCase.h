// A test is a method of a subclass of XCTestCase that is named test..., takes nothing and returns void. Each
// runs on a fresh instance, on the main thread, inside a pool, in the order of the names.
#pragma once
#include <XCTest/XCTIssue.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTest : NSObject
// As in "-[CatTests testPurring]".
@property(readonly, copy) NSString *name;

// Around each test, in this order. Returning NO fails the test.
- (BOOL)setUpWithError:(NSError **)error;
- (void)setUp;
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError **)error;
@end

@interface XCTestCase : XCTest
+ (instancetype)testCaseWithSelector:(SEL)selector;
- (instancetype)initWithSelector:(SEL)selector;

// Around all the tests of the class.
+ (void)setUp;
+ (void)tearDown;

// Sets up, runs the test and tears down. An override can wrap or repeat that.
- (void)invokeTest;

// YES at first. With NO, a failure on the test's own thread ends the test.
@property BOOL continueAfterFailure;

// The blocks run before -tearDown, last first.
- (void)addTeardownBlock:(void (^)(void))block;

// Every failure goes through both of these, so an override of either sees it, and drops it by not calling
// super. Any thread may call them.
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)path
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected;
@end

NS_ASSUME_NONNULL_END
