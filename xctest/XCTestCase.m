#include <objc/message.h>
#include <objc/runtime.h>

#include "failure.h"
#include "issue.h"

@implementation XCTest

- (NSString *)name {
    return NSStringFromClass([self class]);
}

- (BOOL)setUpWithError:(NSError **)error {
    return YES;
}

- (void)setUp {
}

- (void)tearDown {
}

- (BOOL)tearDownWithError:(NSError **)error {
    return YES;
}

@end

// The test whose failure this thread is passing from one recording method to the other.
static _Thread_local void *relaying;

static void relay(XCTestCase *test, void (^send)(void)) {
    void *outer = relaying;
    relaying = (__bridge void *)test;
    @try {
        send();
    } @finally {
        relaying = outer;
    }
}

static void commit(XCTestCase *test, XCTIssue *issue) {
    xct_print(issue);
    if (!test.continueAfterFailure && xct_can_interrupt()) @throw [__XCTInterruption new];
}

static void require_success(BOOL succeeded, id error) {
    if (succeeded) return;
    NSString *text = [NSString stringWithFormat:@"failed: caught error: \"%@\"", error];
    xct_record(xct_issue(XCTIssueTypeThrownError, text, nil, 0));
    @throw [__XCTInterruption new];
}

@implementation XCTestCase {
    SEL _selector;
    BOOL _stopsAtFailure;
    void (^_teardown)(void);
}

+ (instancetype)testCaseWithSelector:(SEL)selector {
    return [[self alloc] initWithSelector:selector];
}

- (instancetype)initWithSelector:(SEL)selector {
    if (!(self = [self init])) return nil;
    _selector = selector;
    return self;
}

+ (void)setUp {
}

+ (void)tearDown {
}

- (NSString *)name {
    return [NSString stringWithFormat:@"-[%@ %@]", [self class], NSStringFromSelector(_selector)];
}

- (NSString *)description {
    return self.name;
}

- (BOOL)continueAfterFailure {
    return !__atomic_load_n(&_stopsAtFailure, __ATOMIC_RELAXED);
}

- (void)setContinueAfterFailure:(BOOL)continues {
    __atomic_store_n(&_stopsAtFailure, !continues, __ATOMIC_RELAXED);
}

- (void)addTeardownBlock:(void (^)(void))block {
    @synchronized(self) {
        void (^earlier)(void) = _teardown;
        _teardown = ^{
            xct_attempt(block);
            if (earlier) earlier();
        };
    }
}

- (void)invokeTest {
    xct_attempt(^{
        NSError *error;
        BOOL succeeded = [self setUpWithError:&error];
        require_success(succeeded, error);
        [self setUp];
        ((void (*)(id, SEL))objc_msgSend)(self, self->_selector);
    });
    if (_teardown) _teardown();
    _teardown = nil;
    xct_attempt(^{
        [self tearDown];
    });
    xct_attempt(^{
        NSError *error;
        BOOL succeeded = [self tearDownWithError:&error];
        require_success(succeeded, error);
    });
}

- (void)recordIssue:(XCTIssue *)issue {
    if (relaying == (__bridge void *)self) return commit(self, issue);
    XCTSourceCodeLocation *location = issue.sourceCodeContext.location;
    relay(self, ^{
        [self recordFailureWithDescription:issue.compactDescription inFile:location._path ?: @"<unknown>"
                                    atLine:location.lineNumber
                                  expected:issue.type == XCTIssueTypeAssertionFailure];
    });
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)path
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected {
    XCTIssueType type = expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException;
    XCTIssue *issue = xct_issue(type, description, path, line);
    if (relaying == (__bridge void *)self) return commit(self, issue);
    relay(self, ^{
        [self recordIssue:issue];
    });
}

@end
