// Cases, suites, runs and observers. Each test runs a specimen inside itself, and looks at what came of it.
// modes: -O0
#import <XCTest/XCTest.h>

#include "support/specimen.h"

static NSMutableArray<NSString *> *events;

@interface XCTestObservationCenter (Private)
- (void)_suspendObservationForBlock:(void (^)(void))block;
@end

@interface Parent : XCTestCase
@end

@implementation Parent

+ (XCTestSuite *)defaultTestSuite {
    return [XCTestSuite testSuiteWithName:@"none"];
}

+ (void)setUp {
    [events addObject:@"+setUp"];
}

+ (void)tearDown {
    [events addObject:@"+tearDown"];
}

- (void)testB {
    [events addObject:self.name];
}

- (void)testC {
}

- (void)testWith:(NSString *)argument {
    [events addObject:argument];
}

- (int)testNotVoid {
    return 0;
}

@end

@interface Child : Parent
@end

@implementation Child

- (void)testC {
    XCTSkipUnless(NO);
}

- (void)testA {
    XCTFail();
    [NSException raise:@"Name" format:@"why"];
}

@end

@interface Table : Parent
@end

@implementation Table

+ (NSArray<NSInvocation *> *)testInvocations {
    NSMutableArray *invocations = [NSMutableArray array];
    for (__unsafe_unretained NSString *row in @[ @"two", @"one" ]) {
        NSInvocation *invocation = [Parent testCaseWithSelector:@selector(testWith:)].invocation;
        [invocation setArgument:(void *)&row atIndex:2];
        [invocations addObject:invocation];
    }
    return invocations;
}

@end

@interface Refusing : Specimen
@end

@implementation Refusing

- (BOOL)setUpWithError:(NSError **)error {
    *error = [NSError errorWithDomain:@"Domain" code:7 userInfo:nil];
    return NO;
}

- (void)tearDown {
    [events addObject:@"tearDown"];
}

@end

@interface IssueObserver : NSObject <XCTestObservation>
@property XCTIssue *issue;
@end

@implementation IssueObserver

- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue {
    self.issue = issue;
}

@end

static XCTIssue *issue_observed_in(XCTestCase *test) {
    IssueObserver *observer = [IssueObserver new];
    [XCTestObservationCenter.sharedTestObservationCenter addTestObserver:observer];
    [test runTest];
    [XCTestObservationCenter.sharedTestObservationCenter removeTestObserver:observer];
    return observer.issue;
}

@interface Running : XCTestCase <XCTestObservation>
@end

@implementation Running

- (void)setUp {
    events = [NSMutableArray array];
}

static XCTestSuiteRun *run_class(Class cls) {
    XCTestSuite *suite = [XCTestSuite testSuiteForTestCaseClass:cls];
    [suite runTest];
    return (XCTestSuiteRun *)suite.testRun;
}

- (void)testMethodsAreFoundInheritedAndSorted {
    XCTAssertEqualObjects([[XCTestSuite testSuiteForTestCaseClass:[Child class]].tests valueForKey:@"name"],
                          (@[ @"-[Child testA]", @"-[Child testB]", @"-[Child testC]" ]));
    XCTAssertNil([Child testCaseWithSelector:@selector(length)]);
    XCTAssertEqual(self.invocation.selector, _cmd);
}

- (void)testRunCountsItsTests {
    XCTestSuiteRun *run = run_class([Child class]);
    XCTAssertEqualObjects(events, (@[ @"+setUp", @"-[Child testB]", @"+tearDown" ]));
    XCTAssertEqual(run.testCaseCount, 3);
    XCTAssertEqual(run.executionCount, 3);
    XCTAssertEqual(run.failureCount, 1);
    XCTAssertEqual(run.unexpectedExceptionCount, 1);
    XCTAssertEqual(run.skipCount, 1);
    XCTAssertEqualObjects([run.testRuns valueForKey:@"hasSucceeded"], (@[ @NO, @YES, @YES ]));
    XCTAssertEqualObjects([run.testRuns valueForKey:@"hasBeenSkipped"], (@[ @NO, @NO, @YES ]));
    XCTAssertFalse(run.hasSucceeded);
    XCTAssertEqual(self.testRun.totalFailureCount, 0);
}

- (void)testInvocationsCarryArguments {
    XCTAssertTrue(run_class([Table class]).hasSucceeded);
    XCTAssertEqualObjects(events, (@[ @"+setUp", @"two", @"one", @"+tearDown" ]));
}

- (void)testTeardownBlocksRunLastFirstWhateverHappens {
    NSArray *said = failures_of(^(XCTestCase *test) {
        [test addTeardownBlock:^{
            [events addObject:@"first"];
        }];
        [test addTeardownBlock:^{
            [events addObject:@"second"];
            @throw @"thing";
        }];
        [NSException raise:@"Name" format:@"why"];
    });
    XCTAssertEqualObjects(events, (@[ @"second", @"first" ]));
    XCTAssertEqualObjects(said, (@[ @"failed: caught \"Name\", \"why\"", @"failed: caught \"thing\"" ]));
}

- (void)testPoolIsDrainedBeforeTeardown {
    __autoreleasing NSObject *object = [NSObject new];
    __weak NSObject *watched = object;
    [self addTeardownBlock:^{
        XCTAssertNil(watched);
    }];
}

- (void)testFailedSetUpSkipsTheBodyButTearsDown {
    Refusing *test = [Refusing testCaseWithSelector:@selector(runBody)];
    test.body = ^(XCTestCase *unused) {
        [events addObject:@"body"];
    };
    [test runTest];
    XCTAssertEqualObjects(events, @[ @"tearDown" ]);
    XCTAssertEqual(test.testRun.unexpectedExceptionCount, 1);
}

- (void)testStoppingAtAFailure {
    NSArray *said = failures_of(^(XCTestCase *test) {
        XCTFail(@"1");
        test.continueAfterFailure = NO;
        [test recordFailureWithDescription:@"2" inFile:@"a.m" atLine:1 expected:YES];
        XCTFail(@"3");
    });
    XCTAssertEqualObjects(said, (@[ @"failed - 1", @"2" ]));
}

- (void)testSuiteWillStart:(XCTestSuite *)suite {
    [events addObject:suite.name];
}

- (void)testCase:(XCTestCase *)test
    didFailWithDescription:(NSString *)text
                    inFile:(NSString *)path
                    atLine:(NSUInteger)line {
    [events addObject:path.lastPathComponent];
}

- (void)testCaseDidFinish:(XCTestCase *)test {
    [events addObject:@"finished"];
}

- (void)testObserversFollowARun {
    [XCTestObservationCenter.sharedTestObservationCenter addTestObserver:self];
    run_class([Child class]);
    [XCTestObservationCenter.sharedTestObservationCenter _suspendObservationForBlock:^{
        failures_of(^(XCTestCase *test){
        });
    }];
    [XCTestObservationCenter.sharedTestObservationCenter removeTestObserver:self];
    failures_of(^(XCTestCase *test){
    });
    XCTAssertEqualObjects(
        [events componentsJoinedByString:@","],
        @"Child,+setUp,running.m,<unknown>,finished,-[Child testB],finished,finished,+tearDown");
}

- (void)testObserversGetTheWholeIssue {
    XCTMutableIssue *sent = [[XCTMutableIssue alloc] initWithType:XCTIssueTypeSystem
                                               compactDescription:@"short"];
    sent.detailedDescription = @"long";
    sent.associatedError = [NSError errorWithDomain:@"Domain" code:3 userInfo:nil];
    Specimen *specimen = [Specimen testCaseWithSelector:@selector(runBody)];
    specimen.body = ^(XCTestCase *test) {
        [test recordIssue:sent];
    };
    XCTIssue *issue = issue_observed_in(specimen);
    XCTAssertEqual(issue.type, XCTIssueTypeSystem);
    XCTAssertEqualObjects(issue.detailedDescription, @"long");
    XCTAssertEqual(issue.associatedError.code, 3);

    issue = issue_observed_in([Refusing testCaseWithSelector:@selector(runBody)]);
    XCTAssertEqual(issue.type, XCTIssueTypeThrownError);
    XCTAssertEqual(issue.associatedError.code, 7);
}

- (void)testIssuesAreCopied {
    XCTSourceCodeLocation *place = [[XCTSourceCodeLocation alloc] initWithFilePath:@"/a b/é.m" lineNumber:3];
    XCTMutableIssue *issue = [[[XCTIssue alloc] initWithType:XCTIssueTypeSystem
                                          compactDescription:@"old"] mutableCopy];
    issue.sourceCodeContext = [[XCTSourceCodeContext alloc] initWithLocation:place];
    XCTIssue *copy = [issue copy];
    issue.compactDescription = @"new";
    XCTAssertEqualObjects(copy.compactDescription, @"old");
    XCTAssertEqualObjects(copy.sourceCodeContext.location.fileURL.path, @"/a b/é.m");
}

- (void)testMeasuring {
    __block int rounds = 0;
    [self measureBlock:^{
        rounds++;
    }];
    [self measureMetrics:Running.defaultPerformanceMetrics automaticallyStartMeasuring:NO forBlock:^{
        [self startMeasuring];
        rounds++;
        [self stopMeasuring];
        XCTAssertThrows([self stopMeasuring]);
    }];
    XCTAssertEqual(rounds, 20);
    XCTAssertThrows([self startMeasuring]);
}

@end

@interface ExpectedFailures : XCTestCase <XCTestObservation>
@end

@implementation ExpectedFailures {
    NSMutableArray<NSString *> *_seen;
}

- (void)testCase:(XCTestCase *)test didRecordExpectedFailure:(XCTExpectedFailure *)failure {
    [_seen addObject:[NSString stringWithFormat:@"%@: %@", failure.failureReason, failure.issue]];
}

- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue {
    [_seen addObject:issue.compactDescription];
}

// Returns the expected failures, each after its reason, and the real ones.
- (NSString *)outcomeOf:(void (^)(XCTestCase *test))body {
    _seen = [NSMutableArray array];
    [XCTestObservationCenter.sharedTestObservationCenter addTestObserver:self];
    failures_of(body);
    [XCTestObservationCenter.sharedTestObservationCenter removeTestObserver:self];
    return [_seen componentsJoinedByString:@"|"];
}

static void on_another_thread(void (^work)(void)) {
    dispatch_group_t group = dispatch_group_create();
    dispatch_group_async(group, dispatch_get_global_queue(0, 0), work);
    dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
}

- (void)testTheLatestThatMatchesTakesAFailure {
    XCTExpectedFailureOptions *only_b = [XCTExpectedFailureOptions new];
    only_b.issueMatcher = ^BOOL(XCTIssue *issue) {
        return [issue.compactDescription hasSuffix:@"b"];
    };
    NSString *outcome = [self outcomeOf:^(XCTestCase *test) {
        XCTFail(@"a");
        XCTExpectFailure(@"outer");
        XCTExpectFailureWithOptionsInBlock(@"inner", only_b, ^{
            XCTFail(@"b");
            XCTFail(@"c");
        });
        XCTFail(@"b");
    }];
    XCTAssertEqualObjects(outcome, @"failed - a|inner: failed - b|outer: failed - c|outer: failed - b");
}

- (void)testAStrictOneMustBeMatched {
    XCTExpectedFailureOptions *disabled = [XCTExpectedFailureOptions new];
    disabled.enabled = NO;
    NSString *outcome = [self outcomeOf:^(XCTestCase *test) {
        XCTExpectFailureWithOptionsInBlock(@"disabled", disabled, ^{
            XCTFail(@"real");
        });
        XCTExpectFailureWithOptions(@"lenient", XCTExpectedFailureOptions.nonStrictOptions);
        XCTExpectFailure(@"to the end");
        XCTExpectFailureInBlock(nil, ^{
                                });
    }];
    XCTAssertEqualObjects(outcome, @"failed - real|Expected failure but none recorded|"
                                   @"Expected failure 'to the end' but none recorded");
    outcome = [self outcomeOf:^(XCTestCase *test) {
        XCTExpectFailure(@"outer");
        XCTExpectFailureInBlock(@"inner", ^{
            XCTSkip();
        });
        XCTFail(@"not reached");
    }];
    XCTAssertEqualObjects(outcome, @"");
}

- (void)testAnExpectedFailureCanEndItsTest {
    NSString *outcome = [self outcomeOf:^(XCTestCase *test) {
        XCTExpectFailureInBlock(@"raises", ^{
            [NSException raise:@"Name" format:@"why"];
        });
        XCTFail(@"not reached");
    }];
    XCTAssertEqualObjects(outcome, @"raises: failed: caught \"Name\", \"why\"");
    outcome = [self outcomeOf:^(XCTestCase *test) {
        test.continueAfterFailure = NO;
        XCTExpectFailure(@"stops");
        XCTFail(@"a");
        XCTFail(@"not reached");
    }];
    XCTAssertEqualObjects(outcome, @"stops: failed - a");
}

- (void)testOnlyTheTestsThreadExpectsForEveryThread {
    NSString *outcome = [self outcomeOf:^(XCTestCase *test) {
        XCTExpectFailureInBlock(@"main", ^{
            on_another_thread(^{
                XCTFail(@"a");
            });
        });
        on_another_thread(^{
            XCTExpectFailure(@"other");
            XCTFail(@"b");
        });
        XCTFail(@"c");
    }];
    XCTAssertEqualObjects(outcome, @"main: failed - a|other: failed - b|failed - c");
}

@end

@interface Asynchronous : Parent
@end

@implementation Asynchronous

- (void)setUpWithCompletionHandler:(void (^)(NSError *))completion {
    dispatch_async(dispatch_get_main_queue(), ^{
        [events addObject:@"ready"];
        completion(nil);
    });
}

- (void)tearDownWithCompletionHandler:(void (^)(NSError *))completion {
    dispatch_async(dispatch_get_global_queue(0, 0), ^{
        [events addObject:@"cleared"];
        completion([NSError errorWithDomain:@"Domain" code:7 userInfo:nil]);
    });
}

@end

@interface Completions : XCTestCase
@end

@implementation Completions

- (void)testATestWaitsForItsCompletionBlocks {
    events = [NSMutableArray array];
    XCTestCase *test = [Asynchronous testCaseWithSelector:@selector(testB)];
    [test runTest];
    XCTAssertEqualObjects([events componentsJoinedByString:@"|"], @"ready|-[Asynchronous testB]|cleared");
    XCTAssertEqual(test.testRun.unexpectedExceptionCount, 1U);
}

@end
