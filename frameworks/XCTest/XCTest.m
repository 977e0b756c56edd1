#include "expectation.h"
#include "failure.h"
#include "issue.h"
#include "report.h"
#include "run.h"

@implementation XCTest

- (NSString *)name {
    return NSStringFromClass([self class]);
}

- (NSString *)description {
    return self.name;
}

- (NSUInteger)testCaseCount {
    return 0;
}

- (Class)testRunClass {
    return [XCTestRun class];
}

- (void)runTest {
    [self performTest:[self.testRunClass testRunWithTest:self]];
}

- (void)performTest:(XCTestRun *)run {
    self.testRun = run;
    [run start];
    [run stop];
}

- (void)setUpWithCompletionHandler:(void (^)(NSError *))completion {
    completion(nil);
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

- (void)tearDownWithCompletionHandler:(void (^)(NSError *))completion {
    completion(nil);
}

@end

static void require_success(BOOL succeeded, NSError *error) {
    if (succeeded) return;
    NSString *text = [NSString stringWithFormat:@"failed: caught error: \"%@\"", error];
    XCTMutableIssue *issue = [xct_issue(XCTIssueTypeThrownError, text, nil, 0) mutableCopy];
    issue.associatedError = error;
    xct_record([issue copy]);
    @throw [__XCTInterruption new];
}

static void require_completion(void (^start)(void (^completion)(NSError *error))) {
    XCTestExpectation *completed = [[XCTestExpectation alloc] initWithDescription:@"completion"];
    __block NSError *result;
    start(^(NSError *error) {
        result = error;
        [completed fulfill];
    });
    if (!completed._fulfillmentOrder) [XCTWaiter waitForExpectations:@[ completed ]];
    require_success(!result, result);
}

void xct_set_up_and_run(XCTest *test, void (^body)(void)) {
    xct_attempt(^{
        require_completion(^(void (^completion)(NSError *)) {
            [test setUpWithCompletionHandler:completion];
        });
        NSError *error;
        BOOL succeeded = [test setUpWithError:&error];
        require_success(succeeded, error);
        [test setUp];
        body();
    });
}

void xct_tear_down(XCTest *test) {
    xct_attempt(^{
        [test tearDown];
    });
    xct_attempt(^{
        NSError *error;
        BOOL succeeded = [test tearDownWithError:&error];
        require_success(succeeded, error);
    });
    xct_attempt(^{
        require_completion(^(void (^completion)(NSError *)) {
            [test tearDownWithCompletionHandler:completion];
        });
    });
}

NSString *xct_class_name(XCTest *test) { return NSStringFromClass([test class]); }

NSString *xct_method_name(XCTest *test) {
    NSString *name = test.name ?: @"", *prefix = [NSString stringWithFormat:@"-[%@ ", xct_class_name(test)];
    if (![name hasPrefix:prefix] || ![name hasSuffix:@"]"]) return name;
    return [name substringWithRange:NSMakeRange(prefix.length, name.length - prefix.length - 1)];
}

void xct_attribute_to(XCTest *test) {
    static XCTest *previous;
    if (test == previous) return;
    previous = test;
    xct_report_attribute_to(xct_printable(xct_class_name(test)), xct_printable(xct_method_name(test)));
}
