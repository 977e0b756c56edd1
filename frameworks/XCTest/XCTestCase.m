#include <objc/runtime.h>

#include "System/lock/lock.h"
#include "attachment.h"
#include "expectation.h"
#include "expected_failure.h"
#include "failure.h"
#include "issue.h"
#include "report.h"
#include "run.h"

// The failure that this thread is passing from one recording method to the other, and its test.
static _Thread_local struct relayed_failure {
    __unsafe_unretained XCTestCase *test;
    __unsafe_unretained XCTIssue *issue;
} relaying;

static void relay(XCTestCase *test, XCTIssue *issue, void (^send)(void)) {
    struct relayed_failure outer = relaying;
    relaying = (struct relayed_failure){test, issue};
    @try {
        send();
    } @finally {
        relaying = outer;
    }
}

// -recordFailureWithDescription:inFile:atLine:expected: has no arguments for an issue's exact type, details
// or error. This function restores them, unless an override has recorded a different failure.
static XCTIssue *with_details_of(XCTIssue *original, XCTIssue *issue) {
    bool is_same = [issue.compactDescription isEqual:original.compactDescription] &&
                   xct_issue_is_assertion(issue) == xct_issue_is_assertion(original);
    if (!is_same) return issue;
    XCTMutableIssue *restored = [original mutableCopy];
    restored.sourceCodeContext = issue.sourceCodeContext;
    return [restored copy];
}

static void count_failure(XCTestCase *test, XCTIssue *issue) {
    if (test.testRun)
        [test.testRun recordIssue:issue];
    else
        xct_print(issue);
}

// As in Xcode, an expected failure also ends a test that does not continue after a failure.
static void commit(XCTestCase *test, XCTIssue *issue) {
    if (!xct_expected_failure_matches(test, issue)) count_failure(test, issue);
    for (XCTAttachment *attachment in issue.attachments) xct_attachments_add(test, attachment);
    if (!test.continueAfterFailure) xct_interrupt();
}

// This function sends no message, so that only test classes are initialized.
static bool descends_from(Class cls, Class ancestor) {
    while ((cls = class_getSuperclass(cls)))
        if (cls == ancestor) return true;
    return false;
}

static bool is_test(Method method) {
    char type[2];
    method_getReturnType(method, type, sizeof type);
    return !strncmp(sel_getName(method_getName(method)), "test", 4) && *type == 'v' &&
           method_getNumberOfArguments(method) == 2;
}

static NSArray<NSString *> *test_names(Class cls) {
    NSMutableArray *names = [NSMutableArray array];
    for (Class owner = cls; owner != [XCTestCase class]; owner = class_getSuperclass(owner)) {
        unsigned count;
        Method *methods = class_copyMethodList(owner, &count);
        for (unsigned i = 0; i < count; i++) {
            SEL selector = method_getName(methods[i]);
            if (is_test(methods[i]) && class_getInstanceMethod(cls, selector) == methods[i])
                [names addObject:NSStringFromSelector(selector)];
        }
        free(methods);
    }
    return [names sortedArrayUsingSelector:@selector(compare:)];
}

// Returns nil if there is no such method.
static NSInvocation *invocation_for(Class cls, SEL selector) {
    NSMethodSignature *signature = [cls instanceMethodSignatureForSelector:selector];
    NSInvocation *invocation = signature ? [NSInvocation invocationWithMethodSignature:signature] : nil;
    invocation.selector = selector;
    return invocation;
}

static struct isa_lock lists_lock;

@implementation XCTestCase {
    BOOL _stopsAtFailure;
    struct {
        NSMutableArray<XCTestExpectation *> *expectations ISA_GUARDED_BY(lists_lock);
        NSMutableArray<void (^)(void)> *teardownBlocks ISA_GUARDED_BY(lists_lock);
    } _guarded;
}

+ (NSArray<Class> *)allSubclasses {
    NSMutableArray *found = [NSMutableArray array];
    Class *classes = objc_copyClassList(NULL);
    for (Class *cls = classes; *cls; cls++)
        if (descends_from(*cls, self)) [found addObject:*cls];
    free(classes);
    return [found sortedArrayUsingComparator:^(Class a, Class b) {
        return [NSStringFromClass(a) compare:NSStringFromClass(b)];
    }];
}

+ (NSArray<NSInvocation *> *)testInvocations {
    NSMutableArray *invocations = [NSMutableArray array];
    for (NSString *name in test_names(self))
        [invocations addObject:invocation_for(self, NSSelectorFromString(name))];
    return invocations;
}

+ (XCTestSuite *)defaultTestSuite {
    return [XCTestSuite testSuiteForTestCaseClass:self];
}

+ (instancetype)testCaseWithInvocation:(NSInvocation *)invocation {
    return [[self alloc] initWithInvocation:invocation];
}

+ (instancetype)testCaseWithSelector:(SEL)selector {
    return [self instancesRespondToSelector:selector] ? [[self alloc] initWithSelector:selector] : nil;
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
    if (!(self = [self init])) return nil;
    _invocation = invocation;
    return self;
}

- (instancetype)initWithSelector:(SEL)selector {
    return [self initWithInvocation:invocation_for([self class], selector)];
}

+ (void)setUp {
}

+ (void)tearDown {
}

- (NSString *)name {
    return
        [NSString stringWithFormat:@"-[%@ %@]", [self class], NSStringFromSelector(self.invocation.selector)];
}

- (NSUInteger)testCaseCount {
    return 1;
}

- (Class)testRunClass {
    return [XCTestCaseRun class];
}

- (NSArray<XCTestExpectation *> *)_expectations {
    ISA_HOLD(&lists_lock);
    return [_guarded.expectations copy];
}

- (void)_addExpectation:(XCTestExpectation *)expectation {
    ISA_HOLD(&lists_lock);
    if (!_guarded.expectations) _guarded.expectations = [NSMutableArray array];
    [_guarded.expectations addObject:expectation];
}

// They are released after the lock is free, because their -dealloc can run the user's code.
- (void)_forgetExpectations {
    isa_lock(&lists_lock);
    NS_VALID_UNTIL_END_OF_SCOPE NSArray *forgotten = _guarded.expectations;
    _guarded.expectations = nil;
    isa_unlock(&lists_lock);
    (void)forgotten;
}

- (BOOL)continueAfterFailure {
    return !__atomic_load_n(&_stopsAtFailure, __ATOMIC_RELAXED);
}

- (void)setContinueAfterFailure:(BOOL)continues {
    __atomic_store_n(&_stopsAtFailure, !continues, __ATOMIC_RELAXED);
}

- (void)addTeardownBlock:(void (^)(void))block {
    ISA_HOLD(&lists_lock);
    if (!_guarded.teardownBlocks) _guarded.teardownBlocks = [NSMutableArray array];
    [_guarded.teardownBlocks addObject:[block copy]];
}

static void run_teardown_blocks(XCTestCase *self) {
    for (;;) {
        isa_lock(&lists_lock);
        void (^block)(void) = self->_guarded.teardownBlocks.lastObject;
        if (block) [self->_guarded.teardownBlocks removeLastObject];
        isa_unlock(&lists_lock);
        if (!block) return;
        xct_attempt(block);
    }
}

// The test method has a pool of its own, since teardown blocks are where tests look for leaks.
- (void)invokeTest {
    xct_set_up_and_run(self, ^{
        @autoreleasepool {
            [self.invocation invokeWithTarget:self];
        }
    });
    run_teardown_blocks(self);
    xct_tear_down(self);
    xct_attempt(^{
        xct_check_unwaited_expectations(self);
    });
}

- (void)performTest:(XCTestRun *)run {
    XCTestCase *outer = xct_current_test();
    self.testRun = run;
    self._thread = NSThread.currentThread;
    if (run._isReported) {
        xct_attribute_to(self);
        xct_report_test_started();
    }
    xct_set_current_test(self);
    [run start];
    xct_tell_observers(@selector(testCaseWillStart:), ^(id<XCTestObservation> observer) {
        [observer testCaseWillStart:self];
    });
    @autoreleasepool {
        xct_attempt(^{
            [self invokeTest];
        });
        xct_expected_failures_finish(self);
    }
    [run stop];
    xct_tell_observers(@selector(testCaseDidFinish:), ^(id<XCTestObservation> observer) {
        [observer testCaseDidFinish:self];
    });
    xct_attachments_finish(self);
    xct_set_current_test(outer);
    if (run._isReported) xct_report_test_finished();
}

- (void)recordIssue:(XCTIssue *)issue {
    if (relaying.test == self) return commit(self, issue);
    XCTSourceCodeLocation *location = issue.sourceCodeContext.location;
    relay(self, issue, ^{
        [self recordFailureWithDescription:issue.compactDescription inFile:location._path ?: @"<unknown>"
                                    atLine:location.lineNumber
                                  expected:xct_issue_is_assertion(issue)];
    });
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)path
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected {
    XCTIssue *issue = xct_failure(description, path, line, expected);
    if (relaying.test == self) return commit(self, with_details_of(relaying.issue, issue));
    relay(self, issue, ^{
        [self recordIssue:issue];
    });
}

@end
