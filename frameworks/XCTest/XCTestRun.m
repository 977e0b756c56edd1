#include <objc/message.h>

#include "System/lock/lock.h"
#include "failure.h"
#include "issue.h"
#include "run.h"

static struct isa_lock counts_lock;

@implementation XCTestRun {
    struct {
        NSUInteger failures ISA_GUARDED_BY(counts_lock);
        NSUInteger unexpected ISA_GUARDED_BY(counts_lock);
        NSUInteger skips ISA_GUARDED_BY(counts_lock);
    } _guarded;
}

+ (instancetype)testRunWithTest:(XCTest *)test {
    return [[self alloc] initWithTest:test];
}

- (instancetype)initWithTest:(XCTest *)test {
    if (!(self = [super init])) return nil;
    _test = test;
    _testCaseCount = test.testCaseCount;
    __isReported = !xct_current_test();
    return self;
}

- (void)start {
    _startDate = [NSDate date];
}

- (void)stop {
    _stopDate = [NSDate date];
}

- (NSTimeInterval)totalDuration {
    return _startDate && _stopDate ? [_stopDate timeIntervalSinceDate:_startDate] : 0;
}

- (NSTimeInterval)testDuration {
    return self.totalDuration;
}

- (NSUInteger)executionCount {
    return 0;
}

- (NSUInteger)skipCount {
    ISA_HOLD(&counts_lock);
    return _guarded.skips;
}

- (NSUInteger)failureCount {
    ISA_HOLD(&counts_lock);
    return _guarded.failures;
}

- (NSUInteger)unexpectedExceptionCount {
    ISA_HOLD(&counts_lock);
    return _guarded.unexpected;
}

- (NSUInteger)totalFailureCount {
    return self.failureCount + self.unexpectedExceptionCount;
}

- (BOOL)hasSucceeded {
    return _stopDate && !self.totalFailureCount;
}

- (BOOL)hasBeenSkipped {
    return self.skipCount && self.skipCount == self.executionCount;
}

- (void)_noteSkip {
    ISA_HOLD(&counts_lock);
    _guarded.skips = 1;
}

- (void)recordIssue:(XCTIssue *)issue {
    bool isExpected = xct_issue_is_assertion(issue);
    isa_lock(&counts_lock);
    _guarded.failures += isExpected;
    _guarded.unexpected += !isExpected;
    isa_unlock(&counts_lock);
    if (self._isReported) xct_print(issue);
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)path
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected {
    [self recordIssue:xct_failure(description, path, line, expected)];
}

@end

@implementation XCTestCaseRun

- (NSUInteger)executionCount {
    return self.startDate != nil;
}

- (void)recordIssue:(XCTIssue *)issue {
    [super recordIssue:issue];
    XCTestCase *test = (XCTestCase *)self.test;
    XCTSourceCodeLocation *location = issue.sourceCodeContext.location;
    xct_tell_observers(@selector(testCase:didRecordIssue:), ^(id<XCTestObservation> observer) {
        [observer testCase:test didRecordIssue:issue];
    });
    xct_tell_observers(@selector(testCase:didFailWithDescription:inFile:atLine:),
                       ^(id<XCTestObservation> observer) {
                           if ([observer respondsToSelector:@selector(testCase:didRecordIssue:)]) return;
                           [observer testCase:test didFailWithDescription:issue.compactDescription
                                               inFile:location._path
                                               atLine:location.lineNumber];
                       });
}

@end

static NSUInteger sum_of(NSArray<XCTestRun *> *runs, SEL count) {
    NSUInteger sum = 0;
    for (XCTestRun *run in runs) sum += ((NSUInteger(*)(id, SEL))objc_msgSend)(run, count);
    return sum;
}

@implementation XCTestSuiteRun {
    NSMutableArray<XCTestRun *> *_runs;
}

- (NSArray<XCTestRun *> *)testRuns {
    return [_runs copy] ?: @[];
}

- (void)addTestRun:(XCTestRun *)run {
    if (!_runs) _runs = [NSMutableArray array];
    [_runs addObject:run];
}

- (NSTimeInterval)testDuration {
    NSTimeInterval seconds = 0;
    for (XCTestRun *run in _runs) seconds += run.testDuration;
    return seconds;
}

- (NSUInteger)executionCount {
    return super.executionCount + sum_of(_runs, _cmd);
}

- (NSUInteger)skipCount {
    return super.skipCount + sum_of(_runs, _cmd);
}

- (NSUInteger)failureCount {
    return super.failureCount + sum_of(_runs, _cmd);
}

- (NSUInteger)unexpectedExceptionCount {
    return super.unexpectedExceptionCount + sum_of(_runs, _cmd);
}

@end
