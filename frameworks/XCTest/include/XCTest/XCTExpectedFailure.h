// A failure that is known, and that does not fail its test.
#pragma once
#include <XCTest/XCTIssue.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTExpectedFailureOptions : NSObject <NSCopying>
+ (XCTExpectedFailureOptions *)nonStrictOptions;
// Decides which failures are expected. By default all of them are.
@property(copy) BOOL (^issueMatcher)(XCTIssue *issue);
// The default is YES. With NO, nothing is expected.
@property(getter=isEnabled) BOOL enabled;
// The default is YES, which fails the test if no failure was matched.
@property(getter=isStrict) BOOL strict;
@end

// What an observer is told.
@interface XCTExpectedFailure : NSObject
@property(nullable, readonly, copy) NSString *failureReason;
@property(readonly) XCTIssue *issue;
@end

// These expect failures until the test ends, or while the block runs. A failure belongs to the latest call
// that matches it. A call on the test's own thread matches the failures of every thread, and a call on
// another thread matches only that thread's.
FOUNDATION_EXPORT void XCTExpectFailure(NSString *_Nullable reason);
FOUNDATION_EXPORT void XCTExpectFailureWithOptions(NSString *_Nullable reason,
                                                   XCTExpectedFailureOptions *options);
// An exception that leaves the block is a failure, and ends the test.
FOUNDATION_EXPORT void XCTExpectFailureInBlock(NSString *_Nullable reason, NS_NOESCAPE void (^block)(void));
FOUNDATION_EXPORT void XCTExpectFailureWithOptionsInBlock(NSString *_Nullable reason,
                                                          XCTExpectedFailureOptions *options,
                                                          NS_NOESCAPE void (^block)(void));

NS_ASSUME_NONNULL_END
