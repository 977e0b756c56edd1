#include "System/lock/lock.h"
#include "expected_failure.h"
#include "failure.h"
#include "issue.h"
#include "report.h"
#include "run.h"

@implementation XCTExpectedFailureOptions

+ (XCTExpectedFailureOptions *)nonStrictOptions {
    XCTExpectedFailureOptions *options = [self new];
    options.strict = NO;
    return options;
}

- (instancetype)init {
    if (!(self = [super init])) return nil;
    _enabled = _strict = YES;
    _issueMatcher = ^BOOL(XCTIssue *issue) {
        return YES;
    };
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    XCTExpectedFailureOptions *copy = [[self class] new];
    copy.issueMatcher = self.issueMatcher;
    copy.enabled = self.enabled;
    copy.strict = self.strict;
    return copy;
}

@end

@interface XCTExpectedFailure ()
@property(readwrite, copy) NSString *failureReason;
@property(readwrite) XCTIssue *issue;
@end

@implementation XCTExpectedFailure
@end

// One call of an XCTExpectFailure function.
@interface __XCTFailureScope : NSObject
@property XCTestCase *test;
@property(copy) NSString *reason;
@property(copy) XCTExpectedFailureOptions *options;
@property NSThread *thread;  // Nil if the failures of every thread are matched.
@property BOOL hasMatched;
@end

@implementation __XCTFailureScope
@end

static struct isa_lock scopes_lock;
static NSMutableArray<__XCTFailureScope *> *scopes ISA_GUARDED_BY(scopes_lock);

// The latest comes first.
static NSArray<__XCTFailureScope *> *scopes_of(XCTestCase *test) {
    NSMutableArray *found = [NSMutableArray array];
    ISA_HOLD(&scopes_lock);
    for (__XCTFailureScope *scope in scopes.reverseObjectEnumerator)
        if (scope.test == test) [found addObject:scope];
    return found;
}

// Returns nil if the options are disabled.
static __XCTFailureScope *begin(NSString *reason, XCTExpectedFailureOptions *options) {
    __XCTFailureScope *scope = [__XCTFailureScope new];
    scope.test = xct_current_test();
    scope.reason = reason;
    scope.options = options ?: [XCTExpectedFailureOptions new];
    scope.thread = NSThread.currentThread == scope.test._thread ? nil : NSThread.currentThread;
    if (!scope.options.enabled) return nil;
    if (!scope.test)
        [NSException raise:NSInternalInconsistencyException
                    format:@"A failure can be expected only inside a test"];
    ISA_HOLD(&scopes_lock);
    if (!scopes) scopes = [NSMutableArray array];
    [scopes addObject:scope];
    return scope;
}

// The scope of a block on another thread may have ended already, with its test.
static void end(__XCTFailureScope *scope, bool needs_match) {
    isa_lock(&scopes_lock);
    NSUInteger index = [scopes indexOfObjectIdenticalTo:scope];
    if (index != NSNotFound) [scopes removeObjectAtIndex:index];
    isa_unlock(&scopes_lock);
    if (index == NSNotFound || !needs_match || !scope.options.strict || scope.hasMatched) return;
    NSString *text =
        scope.reason ? [NSString stringWithFormat:@"Expected failure '%@' but none recorded", scope.reason]
                     : @"Expected failure but none recorded";
    [scope.test recordIssue:xct_issue(XCTIssueTypeUnmatchedExpectedFailure, text, nil, 0)];
}

static const char *title_of(XCTIssueType type) {
    switch (type) {
    case XCTIssueTypeAssertionFailure: return "Assertion Failure";
    case XCTIssueTypeThrownError: return "Thrown Error";
    case XCTIssueTypeUncaughtException: return "Uncaught Exception";
    case XCTIssueTypePerformanceRegression: return "Performance Regression";
    default: return "System Failure";
    }
}

static void report(__XCTFailureScope *scope, XCTIssue *issue) {
    XCTSourceCodeLocation *location = issue.sourceCodeContext.location;
    if (scope.test.testRun._isReported)
        xct_report_expected_failure(location._path.UTF8String, location.lineNumber, title_of(issue.type),
                                    xct_printable(issue.compactDescription), xct_printable(scope.reason));
    XCTExpectedFailure *failure = [XCTExpectedFailure new];
    failure.failureReason = scope.reason;
    failure.issue = issue;
    xct_tell_observers(@selector(testCase:didRecordExpectedFailure:), ^(id<XCTestObservation> observer) {
        [observer testCase:scope.test didRecordExpectedFailure:failure];
    });
}

// An assertion that fails inside a matcher is not offered to the matchers again.
static bool accepts(__XCTFailureScope *scope, XCTIssue *issue) {
    static _Thread_local bool is_matching;
    if (is_matching || (scope.thread && scope.thread != NSThread.currentThread)) return false;
    is_matching = true;
    @try {
        return !scope.options.issueMatcher || scope.options.issueMatcher(issue);
    } @finally {
        is_matching = false;
    }
}

bool xct_expected_failure_matches(XCTestCase *test, XCTIssue *issue) {
    if (issue.type == XCTIssueTypeUnmatchedExpectedFailure) return false;
    for (__XCTFailureScope *scope in scopes_of(test)) {
        if (!accepts(scope, issue)) continue;
        scope.hasMatched = YES;
        report(scope, issue);
        return true;
    }
    return false;
}

void xct_expected_failures_finish(XCTestCase *test) {
    for (__XCTFailureScope *scope in scopes_of(test))
        xct_attempt(^{
            end(scope, !test.testRun.skipCount);
        });
}

void XCTExpectFailure(NSString *reason) { begin(reason, nil); }

void XCTExpectFailureWithOptions(NSString *reason, XCTExpectedFailureOptions *options) {
    begin(reason, options);
}

void XCTExpectFailureInBlock(NSString *reason, NS_NOESCAPE void (^block)(void)) {
    XCTExpectFailureWithOptionsInBlock(reason, [XCTExpectedFailureOptions new], block);
}

void XCTExpectFailureWithOptionsInBlock(NSString *reason, XCTExpectedFailureOptions *options,
                                        NS_NOESCAPE void (^block)(void)) {
    __XCTFailureScope *scope = begin(reason, options);
    if (!scope) return block();
    bool has_finished = xct_attempt(block);
    end(scope, has_finished);
    if (!has_finished) xct_interrupt();
}
