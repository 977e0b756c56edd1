// The private interface between cases, suites, runs and main.
#pragma once
#include <XCTest/XCTest.h>

@interface XCTest ()
@property(readwrite, strong) XCTestRun *testRun;
@end

@interface XCTestCase ()
// Returns the subclasses, sorted by name. This method is private on a Mac too, but spec frameworks swizzle it
// to choose and shuffle classes.
+ (NSArray<Class> *)allSubclasses;
// The thread on which the test runs.
@property NSThread *_thread;
@end

@interface XCTestRun ()
// NO for a run that a test starts inside itself. Such a run is not printed, and does not affect the totals.
@property(readonly) BOOL _isReported;
- (void)_noteSkip;
@end

@interface XCTestSuite ()
// Calls the block for each case in order, and removes the cases for which it returns false. Suites that
// become empty are removed too.
- (void)_keepCases:(bool (^)(XCTest *test))isWanted;
- (void)_putLargestFirst;
@end

// The class and the method in a test's name. A spec framework may have chosen any name.
NSString *xct_class_name(XCTest *test);
NSString *xct_method_name(XCTest *test);

// Tells the report to attribute what happens next to this test, unless it is doing so already.
void xct_attribute_to(XCTest *test);

// Calls the block with each observer that has the method.
void xct_tell_observers(SEL selector, void (^tell)(id<XCTestObservation> observer));

// Runs the three methods that set up, and then the body if they succeed.
void xct_set_up_and_run(XCTest *test, void (^body)(void));

// Runs the three methods that tear down.
void xct_tear_down(XCTest *test);
