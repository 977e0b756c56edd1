// Expectations and waiters, and SenTestingKit's names.
// modes: -O0
#import <SenTestingKit/SenTestingKit.h>
#import <XCTest/XCTest.h>
#import <objc/runtime.h>

#include "support/specimen.h"

static const NSTimeInterval ample = 120, brief = 0.01;

static XCTestExpectation *expectation(NSString *description) {
    return [[XCTestExpectation alloc] initWithDescription:description];
}

static void soon(dispatch_block_t work) { dispatch_async(dispatch_get_main_queue(), work); }

@interface Waiting : SenTestCase
@property int lives;
@end

@implementation Waiting

- (void)testQueuesTimersAndThreadsFulfil {
    XCTestExpectation *queued = [self expectationWithDescription:@"queued"];
    XCTestExpectation *counted = [self expectationWithDescription:@"counted"];
    counted.expectedFulfillmentCount = 50;
    __block int calls = 0, handled = 0;
    soon(^{
        [queued fulfill];
    });
    [[self expectationWithDescription:@"timed"] performSelector:@selector(fulfill) withObject:nil
                                                     afterDelay:brief];
    for (int i = 0; i < 50; i++)
        dispatch_async(dispatch_get_global_queue(0, 0), ^{
            __atomic_add_fetch(&calls, 1, __ATOMIC_RELAXED);
            [counted fulfill];
        });
    [self waitForExpectationsWithTimeout:ample handler:^(NSError *error) {
        handled += !error;
    }];
    XCTAssertEqual(calls, 50);
    XCTAssertEqual(handled, 1);
}

- (void)testWaitingOnAnotherThread {
    XCTestExpectation *inner = expectation(@"inner"), *outer = expectation(@"outer");
    dispatch_async(dispatch_get_global_queue(0, 0), ^{
        soon(^{
            [inner fulfill];
        });
        if ([XCTWaiter waitForExpectations:@[ inner ]] == XCTWaiterResultCompleted) [outer fulfill];
    });
    [self waitForExpectations:@[ outer ] timeout:ample];
}

- (void)testTimeoutNamesWhatIsMissing {
    __block NSError *given;
    NSArray *said = failures_of(^(XCTestCase *test) {
        test.continueAfterFailure = NO;
        [test expectationWithDescription:@"a"];
        [[test expectationWithDescription:@"b"] fulfill];
        XCTestExpectation *twice = [test expectationWithDescription:@"c"];
        twice.expectedFulfillmentCount = 2;
        [twice fulfill];
        [test waitForExpectationsWithTimeout:brief handler:^(NSError *error) {
            given = error;
        }];
        XCTFail(@"went on");
    });
    XCTAssertEqualObjects(said, @[
        @"Asynchronous wait failed: Exceeded timeout of 0.01 seconds, with unfulfilled expectations: \"a\", \"c\"."
    ]);
    XCTAssertEqualObjects(given.domain, XCTestErrorDomain);
    XCTAssertEqual(given.code, XCTestErrorCodeTimeoutWhileWaiting);
}

- (void)testFailureOnTheMainQueueStopsTheTestAfterTheWait {
    NSArray *said = failures_of(^(XCTestCase *test) {
        test.continueAfterFailure = NO;
        XCTestExpectation *done = [test expectationWithDescription:@"done"];
        soon(^{
            XCTFail(@"inside");
            [done fulfill];
        });
        [test waitForExpectations:@[ done ] timeout:ample];
        XCTFail(@"went on");
    });
    XCTAssertEqualObjects(said, @[ @"failed - inside" ]);
}

- (void)testInverted {
    XCTestExpectation *quiet = [self expectationWithDescription:@"quiet"];
    quiet.inverted = YES;
    NSTimeInterval start = NSProcessInfo.processInfo.systemUptime;
    [self waitForExpectations:@[ quiet ] timeout:brief];
    XCTAssertGreaterThanOrEqual(NSProcessInfo.processInfo.systemUptime - start, brief);
    NSArray *said = failures_of(^(XCTestCase *test) {
        XCTestExpectation *never = [test expectationWithDescription:@"never"];
        never.inverted = YES;
        soon(^{
            [never fulfill];
        });
        [test waitForExpectationsWithTimeout:ample handler:nil];
    });
    XCTAssertEqualObjects(said, @[ @"Fulfilled inverted expectation \"never\"." ]);
}

- (void)testOrder {
    XCTestExpectation *a = expectation(@"a"), *b = expectation(@"b"), *c = expectation(@"c"),
                      *d = expectation(@"d");
    for (XCTestExpectation *each in @[ b, a, c, d ]) [each fulfill];
    XCTWaiter *waiter = [XCTWaiter new];
    XCTAssertEqual(([waiter waitForExpectations:@[ a, b ] timeout:ample enforceOrder:YES]),
                   XCTWaiterResultIncorrectOrder);
    XCTAssertEqualObjects(waiter.fulfilledExpectations, (@[ b, a ]));
    XCTAssertEqual(([XCTWaiter waitForExpectations:@[ c, d ] timeout:0 enforceOrder:YES]),
                   XCTWaiterResultCompleted);
}

- (void)testOuterTimeoutInterruptsAnInnerWait {
    __block XCTWaiterResult inner = 0;
    soon(^{
        inner = [XCTWaiter waitForExpectations:@[ expectation(@"inner") ] timeout:ample];
    });
    XCTAssertEqual([XCTWaiter waitForExpectations:@[ expectation(@"outer") ] timeout:brief],
                   XCTWaiterResultTimedOut);
    XCTAssertEqual(inner, XCTWaiterResultInterrupted);
}

- (void)testMisuse {
    XCTestExpectation *once = [self expectationWithDescription:@"once"], *loose = expectation(@"loose");
    [once fulfill];
    [loose fulfill];
    XCTAssertThrowsSpecificNamed([once fulfill], NSException, NSInternalInconsistencyException);
    XCTAssertNoThrow([loose fulfill]);
    XCTAssertThrows(loose.expectedFulfillmentCount = 0);
    XCTAssertThrows(([self waitForExpectations:@[ loose, loose ] timeout:0]));
    [self waitForExpectationsWithTimeout:0 handler:nil];
    XCTAssertThrows([self waitForExpectations:@[ once ] timeout:0]);
    XCTAssertThrows([self waitForExpectationsWithTimeout:0 handler:nil]);
    XCTAssertEqualObjects(failures_of(^(XCTestCase *test) {
                              [test expectationWithDescription:@"lost"];
                          }), @[ @"Failed due to unwaited expectation 'lost'." ]);
}

- (void)testNotifications {
    __block int calls = 0;
    [self expectationForNotification:@"Purr" object:self handler:^BOOL(NSNotification *note) {
        return ++calls == 2;
    }];
    for (id sender in @[ @"another", self, self ])
        soon(^{
            [NSNotificationCenter.defaultCenter postNotificationName:@"Purr" object:sender];
        });
    [self waitForExpectationsWithTimeout:ample handler:nil];
    [NSNotificationCenter.defaultCenter postNotificationName:@"Purr" object:self];
    XCTAssertEqual(calls, 2);
}

- (void)testKeyValueObserving {
    XCTestExpectation *unchanged = [[XCTKVOExpectation alloc] initWithKeyPath:@"lives" object:self];
    XCTAssertEqual([XCTWaiter waitForExpectations:@[ unchanged ] timeout:0], XCTWaiterResultTimedOut);
    XCTestExpectation *already = [self keyValueObservingExpectationForObject:self keyPath:@"lives"
                                                               expectedValue:@0];
    XCTestExpectation *nine = [self keyValueObservingExpectationForObject:self keyPath:@"lives"
                                                            expectedValue:@9];
    XCTestExpectation *handled =
        [self keyValueObservingExpectationForObject:self keyPath:@"lives"
                                            handler:^BOOL(id object, NSDictionary *change) {
                                                return [change[NSKeyValueChangeNewKey] isEqual:@8];
                                            }];
    for (int lives = 7; lives <= 9; lives++)
        soon(^{
            self.lives = lives;
        });
    [self waitForExpectations:@[ already, handled, nine ] timeout:ample enforceOrder:YES];
    XCTAssertEqual(object_getClass(self), [Waiting class]);
}

- (void)testPredicate {
    NSPredicate *isNine = [NSPredicate predicateWithBlock:^BOOL(Waiting *object, NSDictionary *bindings) {
        return object.lives == 9;
    }];
    [self expectationForPredicate:isNine evaluatedWithObject:self handler:nil];
    [NSTimer scheduledTimerWithTimeInterval:brief repeats:NO block:^(NSTimer *timer) {
        self.lives = 9;
    }];
    [self waitForExpectationsWithTimeout:ample handler:nil];
    XCTAssertEqual(self.lives, 9);
}

- (void)testSenTestingKit {
    NSArray *said = failures_of(^(XCTestCase *test) {
        STAssertEquals(NSMakeRange(1, 2), NSMakeRange(1, 2), nil);
        STAssertEquals(1, 2, @"%d", 3);
        STAssertEquals(1L, 1, nil);
        STAssertTrue(0, nil);
        STAssertThrows([@[] objectAtIndex:0], @"");
    });
    XCTAssertEqualObjects(
        said, (@[
            @"((1) equal to (2)) failed: (\"1\") is not equal to (\"2\") - 3",
            @"((1L) equal to (1)) failed: (\"1\") is not of the same type as (\"1\")", @"((0) is true) failed"
        ]));
}

@end
