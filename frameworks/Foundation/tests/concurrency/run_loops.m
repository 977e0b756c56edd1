// Run loops, timers and delayed messages. Most cases use a new thread, whose loop starts empty.
#include "../support/waiting.h"
#import <XCTest/XCTest.h>

static void on_new_thread(void (^body)(NSRunLoop *loop)) {
    on_another_thread(^{
        @autoreleasepool {
            body(NSRunLoop.currentRunLoop);
        }
    });
}

static NSTimer *noting_timer(NSDate *date, const char *event) {
    return [[NSTimer alloc] initWithFireDate:date interval:0 repeats:NO block:^(NSTimer *timer) {
        note("%s", event);
    }];
}

static const void *note_retain(const void *info) {
    note("retain %s", (const char *)info);
    return info;
}

static void note_release(const void *info) { note("released %s", (const char *)info); }

static void note_firing(CFRunLoopTimerRef timer, void *info) {
    NSString *stack = NSThread.callStackSymbols.description;
    XCTAssert([stack containsString:@"__CFRUNLOOP_IS_CALLING_OUT_TO_A_TIMER_CALLBACK_FUNCTION__"], @"%@",
              stack);
    note("fire %s", (const char *)info);
}

// Each pattern must match after the one before it.
static void assert_has_in_order(NSString *text, NSArray<NSString *> *patterns) {
    for (NSString *pattern in patterns) {
        NSRange found = [text rangeOfString:pattern options:NSRegularExpressionSearch];
        XCTAssert(found.length, @"%@ is not in %@", pattern, text);
        if (found.length) text = [text substringFromIndex:NSMaxRange(found)];
    }
}

@interface Mortal (Messages)
- (void)hear:(id)argument;
- (void)tick:(NSTimer *)timer;
@end

@implementation Mortal (Messages)
- (void)hear:(id)argument {
    note("%s heard %s", self.name, [argument description].UTF8String ?: "nil");
}

- (void)tick:(NSTimer *)timer {
    [self hear:timer.userInfo];
}
@end

@interface RunLoops : EventTestCase
@end

@implementation RunLoops

- (void)testEachThreadHasItsOwn {
    XCTAssertEqual(NSRunLoop.currentRunLoop, NSRunLoop.mainRunLoop);
    XCTAssertEqual([NSRunLoop.mainRunLoop getCFRunLoop], CFRunLoopGetMain());
    XCTAssertEqual(CFGetTypeID(CFRunLoopGetMain()), CFRunLoopGetTypeID());
    XCTAssertEqualObjects((__bridge id)kCFRunLoopDefaultMode, NSDefaultRunLoopMode);
    on_new_thread(^(NSRunLoop *loop) {
        XCTAssertNotEqual(loop, NSRunLoop.mainRunLoop);
        XCTAssertEqual([loop getCFRunLoop], CFRunLoopGetCurrent());
    });
}

- (void)testAnEmptyLoopReturnsAtOnce {
    on_new_thread(^(NSRunLoop *loop) {
        XCTAssertFalse([loop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture]);
        XCTAssertEqual(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 1e10, false), kCFRunLoopRunFinished);
        XCTAssertNil([loop limitDateForMode:NSDefaultRunLoopMode]);
        [loop run];
    });
}

- (void)testTheMainLoopIsNeverEmpty {
    NSDate *date = date_in(0.02);
    [NSRunLoop.mainRunLoop runUntilDate:date];
    XCTAssertLessThanOrEqual(date.timeIntervalSinceNow, 0);
    XCTAssertFalse([NSRunLoop.mainRunLoop runMode:NSRunLoopCommonModes beforeDate:NSDate.distantFuture]);
}

- (void)testAPortKeepsALoopRunningUntilAnotherThreadStopsIt {
    on_new_thread(^(NSRunLoop *loop) {
        NSPort *port = [NSMachPort port];
        [loop addPort:port forMode:NSDefaultRunLoopMode];
        XCTAssertEqual(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.005, false), kCFRunLoopRunTimedOut);
        XCTAssertEqualObjects([loop limitDateForMode:NSDefaultRunLoopMode], NSDate.distantFuture);
        pthread_t stopper = start_thread(^{
            while (!CFRunLoopIsWaiting([loop getCFRunLoop])) usleep(100);
            CFRunLoopStop([loop getCFRunLoop]);
        });
        XCTAssertEqual(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 1e10, false), kCFRunLoopRunStopped);
        join_thread(stopper);
        [loop removePort:port forMode:NSDefaultRunLoopMode];
        XCTAssertFalse([loop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture]);
    });
}

- (void)testStopEndsOnlyTheInnermostRun {
    on_new_thread(^(NSRunLoop *loop) {
        [loop addPort:[NSPort port] forMode:NSDefaultRunLoopMode];
        dispatch_block_t stop = ^{
            CFRunLoopStop(CFRunLoopGetCurrent());
        };
        [loop performBlock:^{
            [loop performBlock:stop];
            CFRunLoopRun();
            note("inner ended");
            [loop performBlock:noting("outer went on")];
            [loop performBlock:stop];
        }];
        CFRunLoopRun();
    });
    ASSERT_EVENTS("inner ended, outer went on");
}

- (void)testModesKeepTheirEntriesApart {
    on_new_thread(^(NSRunLoop *loop) {
        [loop addTimer:noting_timer(date_in(-2), "default") forMode:NSDefaultRunLoopMode];
        [loop addTimer:noting_timer(date_in(-1), "common") forMode:NSRunLoopCommonModes];
        [loop performInModes:@[ @"other" ] block:^{
            note("%s", loop.currentMode.UTF8String);
        }];
        XCTAssertTrue([loop runMode:[@"other" mutableCopy] beforeDate:NSDate.distantFuture]);
        ASSERT_EVENTS("other");
        XCTAssertNil(loop.currentMode);
        [loop run];
        ASSERT_EVENTS("default, common");
    });
}

- (void)testObserversSeeEachStep {
    on_new_thread(^(NSRunLoop *loop) {
        CFRunLoopObserverRef observer =
            CFRunLoopObserverCreateWithHandler(NULL, kCFRunLoopAllActivities, true, 0,
                                               ^(CFRunLoopObserverRef unused, CFRunLoopActivity activity) {
                                                   note("%lu", activity);
                                               });
        CFRunLoopAddObserver(CFRunLoopGetCurrent(), observer, kCFRunLoopCommonModes);
        XCTAssertTrue(CFRunLoopContainsObserver(CFRunLoopGetCurrent(), observer, kCFRunLoopDefaultMode));
        XCTAssertEqual(CFGetTypeID(observer), CFRunLoopObserverGetTypeID());
        [loop addTimer:noting_timer(NSDate.date, "timer") forMode:NSDefaultRunLoopMode];
        [loop performBlock:noting("block")];
        CFRunLoopRun();
        CFRelease(observer);
    });
    ASSERT_EVENTS("1, 2, 4, block, 32, 64, timer, 128");
}

static void note_activity(CFRunLoopObserverRef observer, CFRunLoopActivity activity, void *info) {
    note("%s", (const char *)info);
}

- (void)testObserversGoByOrderAndMayFireOnce {
    on_new_thread(^(NSRunLoop *loop) {
        [loop addPort:[NSPort port] forMode:NSDefaultRunLoopMode];
        for (int order = 2; order > 0; order--) {
            CFRunLoopObserverContext context = {.info = order == 1 ? "once" : "always",
                                                .release = note_release};
            CFRunLoopObserverRef observer =
                CFRunLoopObserverCreate(NULL, kCFRunLoopEntry, order == 2, order, note_activity, &context);
            CFRunLoopAddObserver(CFRunLoopGetCurrent(), observer, kCFRunLoopDefaultMode);
            CFRelease(observer);
        }
        for (int i = 0; i < 2; i++) CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, false);
    });
    ASSERT_EVENTS("once, released once, always, always, released always");
}

static void note_perform(void *info) { note("perform"); }
static void note_schedule(void *info, CFRunLoopRef loop, CFRunLoopMode mode) { note("schedule"); }
static void note_cancel(void *info, CFRunLoopRef loop, CFRunLoopMode mode) { note("cancel"); }

- (void)testASourceFiresOnceForManySignals {
    on_new_thread(^(NSRunLoop *loop) {
        CFRunLoopSourceContext context = {
            .schedule = note_schedule, .cancel = note_cancel, .perform = note_perform};
        CFRunLoopSourceRef source = CFRunLoopSourceCreate(NULL, 0, &context);
        CFRunLoopAddSource(CFRunLoopGetCurrent(), source, kCFRunLoopDefaultMode);
        CFRunLoopSourceSignal(source), CFRunLoopSourceSignal(source);
        XCTAssertEqual(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 1e10, true), kCFRunLoopRunHandledSource);
        XCTAssertEqual(CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, true), kCFRunLoopRunTimedOut);
        CFRunLoopSourceInvalidate(source);
        XCTAssertFalse(CFRunLoopSourceIsValid(source));
        CFRelease(source);
    });
    ASSERT_EVENTS("schedule, perform, cancel");
}

- (void)testAnExceptionLeavesTheLoopUsable {
    on_new_thread(^(NSRunLoop *loop) {
        NSTimer *thrower = [NSTimer scheduledTimerWithTimeInterval:0 repeats:NO block:^(NSTimer *timer) {
            [NSException raise:@"Name" format:@"from a timer"];
        }];
        ASSERT_RAISES(@"Name", "from a timer", [loop run]);
        XCTAssertFalse(thrower.isValid);
        XCTAssertNil(loop.currentMode);
        [loop performBlock:noting("ran")];
        [loop run];
    });
    ASSERT_EVENTS("ran");
}

- (void)testEachCalloutHasAPool {
    on_new_thread(^(NSRunLoop *loop) {
        [loop performBlock:^{
            autorelease_mortal("pooled");
        }];
        [loop performBlock:noting("next")];
        [loop run];
    });
    ASSERT_EVENTS("pooled died, next");
}

- (void)testAFileHandleReadsInTheBackground {
    on_new_thread(^(NSRunLoop *loop) {
        NSPipe *pipe = [NSPipe pipe];
        NSFileHandle *reader = pipe.fileHandleForReading, *writer = pipe.fileHandleForWriting;
        NSThread *thread = NSThread.currentThread;
        id observer = [NSNotificationCenter.defaultCenter
            addObserverForName:nil
                        object:reader
                         queue:nil usingBlock:^(NSNotification *notification) {
                             XCTAssertEqual(NSThread.currentThread, thread);
                             note("%s %lu", notification.name.UTF8String + strlen("NSFileHandle"),
                                  [notification.userInfo[NSFileHandleNotificationDataItem] length]);
                         }];
        [reader waitForDataInBackgroundAndNotify];
        [writer writeData:[NSMutableData dataWithLength:3]];
        [loop run];
        [reader readInBackgroundAndNotify];
        [loop run];
        [reader readToEndOfFileInBackgroundAndNotify];
        [writer writeData:[NSMutableData dataWithLength:100000]];
        [writer closeFile];
        [loop run];
        [reader readInBackgroundAndNotify];
        [reader closeFile];
        [loop run];
        ASSERT_RAISES(NSFileHandleOperationException, "descriptor", [reader readInBackgroundAndNotify]);
        [NSNotificationCenter.defaultCenter removeObserver:observer];
    });
    ASSERT_EVENTS("DataAvailableNotification 0, ReadCompletionNotification 3, "
                  "ReadToEndOfFileCompletionNotification 100000");
}

- (void)testASecondArgumentOfADelayedMessageIsNil {
    XCTestExpectation *posted = [self expectationForNotification:@"Late" object:nil
                                                         handler:^BOOL(NSNotification *note) {
                                                             return !note.object;
                                                         }];
    [NSNotificationCenter.defaultCenter performSelector:@selector(postNotificationName:object:)
                                             withObject:@"Late"
                                             afterDelay:0];
    [self waitForExpectations:@[ posted ]];
}

- (void)testAPortSaysOnceThatItIsInvalid {
    NSPort *port = [NSPort port];
    XCTestExpectation *posted = [self expectationForNotification:NSPortDidBecomeInvalidNotification
                                                          object:port
                                                         handler:nil];
    posted.assertForOverFulfill = YES;
    [port invalidate];
    [port invalidate];
    [self waitForExpectations:@[ posted ] timeout:0];
}

- (void)testNoWakeUpIsLost {
    on_new_thread(^(NSRunLoop *loop) {
        NSPort *port = [NSPort port];
        [loop addPort:port forMode:NSDefaultRunLoopMode];
        __block int count = 0;
        pthread_t crowd = start_thread(^{
            in_parallel(^(int thread) {
                dispatch_semaphore_t ran = dispatch_semaphore_create(0);
                for (int i = 0; i < 100; i++) {
                    CFRunLoopPerformBlock([loop getCFRunLoop], kCFRunLoopDefaultMode, ^{
                        count++;
                        dispatch_semaphore_signal(ran);
                    });
                    AWAIT(ran);
                }
            });
            [port invalidate];
        });
        [loop run];
        join_thread(crowd);
        XCTAssertEqual(count, 100 * RACE_THREADS);
    });
}

- (void)testATimerWithAContext {
    on_new_thread(^(NSRunLoop *loop) {
        CFRunLoopTimerContext context = {0, "egg", note_retain, note_release, NULL}, kept;
        CFRunLoopTimerRef timer = CFRunLoopTimerCreate(NULL, 0, 0, 0, 7, note_firing, &context);
        CFRunLoopTimerGetContext(timer, &kept);
        XCTAssert(kept.info == context.info && kept.release == note_release);
        XCTAssertEqual(CFGetTypeID(timer), CFRunLoopTimerGetTypeID());
        XCTAssertEqual(CFRunLoopTimerGetOrder(timer), 7);
        XCTAssertFalse(CFRunLoopTimerDoesRepeat(timer));
        CFRunLoopAddTimer(CFRunLoopGetCurrent(), timer, kCFRunLoopDefaultMode);
        XCTAssertEqual(CFRunLoopRunInMode(kCFRunLoopDefaultMode, PATIENCE, false), kCFRunLoopRunFinished);
        ASSERT_EVENTS("retain egg, fire egg, released egg");
        CFRunLoopTimerGetContext(timer, &kept);
        XCTAssert(!kept.info);
        CFRelease(timer);

        CFAbsoluteTime date = CFAbsoluteTimeGetCurrent() + 1000;
        timer = CFRunLoopTimerCreate(NULL, date, 2.5, 0, 0, note_firing, &context);
        CFRunLoopTimerSetTolerance(timer, 0.5);
        XCTAssert(CFRunLoopTimerDoesRepeat(timer));
        XCTAssertEqual(CFRunLoopTimerGetInterval(timer), 2.5);
        XCTAssertEqual(CFRunLoopTimerGetTolerance(timer), 0.5);
        XCTAssertEqual(CFRunLoopGetNextTimerFireDate(CFRunLoopGetCurrent(), kCFRunLoopDefaultMode), 0);
        CFRunLoopAddTimer(CFRunLoopGetCurrent(), timer, kCFRunLoopCommonModes);
        XCTAssertEqualWithAccuracy(
            CFRunLoopGetNextTimerFireDate(CFRunLoopGetCurrent(), kCFRunLoopDefaultMode), date, PATIENCE);
        CFRunLoopRemoveTimer(CFRunLoopGetCurrent(), timer, kCFRunLoopCommonModes);
        CFRelease(timer);
        ASSERT_EVENTS("retain egg, released egg");
    });
}

- (void)testALoopDescribesItsModesAndEntries {
    on_new_thread(^(NSRunLoop *loop) {
        assert_has_in_order(loop.description, @[
            @"^<CFRunLoop 0x", @"current mode = \\(none\\)", @"count = 1,",
            @"contents = \"kCFRunLoopDefaultMode\"", @"common mode items = \\(null\\)",
            @"name = kCFRunLoopDefaultMode", @"sources0 = \\(null\\)", @"sources1 = \\(null\\)",
            @"observers = \\(null\\)", @"timers = \\(null\\)"
        ]);

        CFRunLoopObserverContext watching = {.info = (void *)0x10}, kept_watching;
        CFRunLoopObserverRef observer = CFRunLoopObserverCreate(NULL, 0xa0, true, -3, NULL, &watching);
        CFRunLoopObserverGetContext(observer, &kept_watching);
        XCTAssert(kept_watching.info == watching.info && CFRunLoopObserverDoesRepeat(observer));
        XCTAssertEqual(CFRunLoopObserverGetActivities(observer), kCFRunLoopBeforeWaiting | kCFRunLoopExit);
        XCTAssertEqual(CFRunLoopObserverGetOrder(observer), -3);
        CFRunLoopSourceContext working = {.info = (void *)0x20, .perform = (void *)CFShow}, kept_working;
        CFRunLoopSourceRef source = CFRunLoopSourceCreate(NULL, 5, &working);
        CFRunLoopSourceGetContext(source, &kept_working);
        XCTAssert(kept_working.perform == working.perform);
        XCTAssertEqual(CFRunLoopSourceGetOrder(source), 5);
        XCTAssertEqual(CFGetTypeID(source), CFRunLoopSourceGetTypeID());

        CFRunLoopAddObserver(loop.getCFRunLoop, observer, kCFRunLoopCommonModes);
        CFRunLoopAddSource(loop.getCFRunLoop, source, CFSTR("Quiet"));
        CFRelease(observer);
        CFRelease(source);
        [loop addPort:[NSPort port] forMode:NSDefaultRunLoopMode];
        [NSTimer scheduledTimerWithTimeInterval:500 target:@[] selector:@selector(count) userInfo:nil
                                        repeats:YES];
        [[NSObject new] performSelector:@selector(self) withObject:nil afterDelay:400];
        ASSERT_ITEMS((NSArray *)CFBridgingRelease(CFRunLoopCopyAllModes(loop.getCFRunLoop)),
                     "Quiet|kCFRunLoopDefaultMode");

        __block NSString *text;
        [loop performBlock:^{
            text = loop.description;
        }];
        [loop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantPast];
        NSString *observer_line = @"0 : <CFRunLoopObserver .*valid = Yes, activities = 0xa0, repeats = Yes, "
                                  @"order = -3, .*context 0x10>";
        assert_has_in_order(text, @[
            @"current mode = kCFRunLoopDefaultMode", @"common mode items = ", observer_line, @"name = Quiet",
            @"signalled = No, valid = Yes, order = 5, .*info = 0x20, callout = CFShow ",
            @"observers = \\(null\\)", @"name = kCFRunLoopDefaultMode", @"sources0 = \\(null\\)",
            @"order = 200, context = <CFMachPort", observer_line,
            @"0 : <CFRunLoopTimer .*interval = 0, .*\\(Delayed Perform\\) NSObject self",
            @"1 : <CFRunLoopTimer .*interval = 500, .*\\(NSTimer\\) \\[__NSArray0 count\\]"
        ]);
    });
}

@end

@interface Timers : EventTestCase
@end

@implementation Timers

- (void)testATimerHoldsItsTargetUntilItHasFired {
    on_new_thread(^(NSRunLoop *loop) {
        NSTimer *timer;
        double start = seconds_now();
        @autoreleasepool {
            timer = [NSTimer scheduledTimerWithTimeInterval:0.02 target:[Mortal newNamed:"target"]
                                                   selector:@selector(tick:)
                                                   userInfo:@"info"
                                                    repeats:NO];
        }
        XCTAssertEqual(timer.timeInterval, 0);
        ASSERT_EVENTS("");
        [loop run];
        XCTAssertGreaterThan(seconds_now() - start, 0.019);
        ASSERT_EVENTS("target heard info, target died");
        XCTAssertFalse(timer.isValid);
        XCTAssertNil(timer.userInfo);
    });
}

- (void)testTheLoopHoldsATimerUntilItIsInvalid {
    __weak NSTimer *weakTimer;
    @autoreleasepool {
        weakTimer = [NSTimer scheduledTimerWithTimeInterval:1000 target:[Mortal newNamed:"target"]
                                                   selector:@selector(tick:)
                                                   userInfo:nil
                                                    repeats:YES];
    }
    @autoreleasepool {
        [weakTimer fire];
        XCTAssertTrue(weakTimer.isValid);
        [weakTimer invalidate];
        [weakTimer fire];
    }
    XCTAssertNil(weakTimer);
    ASSERT_EVENTS("target heard nil, target died");
}

- (void)testARepeatingTimerKeepsItsRhythmAndSkipsWhatItMissed {
    on_new_thread(^(NSRunLoop *loop) {
        NSDate *first = date_in(-3500);
        NSTimer *timer = [[NSTimer alloc] initWithFireDate:first interval:1000 repeats:YES
                                                     block:^(NSTimer *fired) {
                                                         note("fired");
                                                     }];
        XCTAssertEqualObjects(timer.fireDate, first);
        [loop addTimer:timer forMode:NSDefaultRunLoopMode];
        [loop runUntilDate:date_in(0.01)];
        XCTAssertEqualWithAccuracy([timer.fireDate timeIntervalSinceDate:first], 4000, 0.001);
        XCTAssertEqualWithAccuracy([[loop limitDateForMode:NSDefaultRunLoopMode] timeIntervalSinceDate:first],
                                   4000, PATIENCE);
    });
    ASSERT_EVENTS("fired");
}

- (void)testATimerCanInvalidateItselfAndDoesNotFireInsideItself {
    on_new_thread(^(NSRunLoop *loop) {
        __block int count = 0;
        [NSTimer scheduledTimerWithTimeInterval:0 repeats:YES block:^(NSTimer *timer) {
            note("in");
            [loop runUntilDate:date_in(0.002)];
            note("out");
            if (++count == 2) [timer invalidate];
        }];
        [loop run];
    });
    ASSERT_EVENTS("in, out, in, out");
}

- (void)testAnotherThreadCanMoveOrInvalidateATimer {
    on_new_thread(^(NSRunLoop *loop) {
        NSTimer *moved = noting_timer(NSDate.distantFuture, "moved"),
                *dropped = noting_timer(NSDate.distantFuture, "dropped");
        [loop addTimer:moved forMode:NSDefaultRunLoopMode];
        [loop addTimer:dropped forMode:NSDefaultRunLoopMode];
        dispatch_after(after(0.01), global_queue(), ^{
            moved.fireDate = NSDate.distantPast;
            [dropped invalidate];
        });
        [loop run];
    });
    ASSERT_EVENTS("moved");
}

- (void)testRandomTimersFireInTheOrderOfTheirDates {
    on_new_thread(^(NSRunLoop *loop) {
        NSMutableArray<NSTimer *> *timers = [NSMutableArray array], *fired = [NSMutableArray array];
        NSDate *now = NSDate.date;
        for (int i = 0; i < 600; i++) {
            // Far enough apart that no pause between reading the two clocks can swap them.
            NSDate *date = [now dateByAddingTimeInterval:-1000.0 * (i * 377 % 601)];
            size_t action = timers.count ? random_below(4) : 3, index = random_below(timers.count ?: 1);
            if (action == 0) {
                [timers[index] invalidate];
                [timers removeObjectAtIndex:index];
            } else if (action == 1) {
                timers[index].fireDate = date;
            } else {
                [timers addObject:[[NSTimer alloc] initWithFireDate:date interval:0 repeats:NO
                                                              block:^(NSTimer *timer) {
                                                                  [fired addObject:timer];
                                                              }]];
                [loop addTimer:timers.lastObject
                       forMode:action == 2 ? NSRunLoopCommonModes : NSDefaultRunLoopMode];
            }
        }
        [timers sortUsingComparator:^(NSTimer *first, NSTimer *second) {
            return [first.fireDate compare:second.fireDate];
        }];
        [loop run];
        XCTAssertEqualObjects(fired, timers);
    });
}

- (void)testATimerOfAnInvocation {
    on_new_thread(^(NSRunLoop *loop) {
        @autoreleasepool {
            __attribute__((objc_precise_lifetime)) Mortal *target = [Mortal newNamed:"target"];
            NSInvocation *invocation = [NSInvocation
                invocationWithMethodSignature:[target methodSignatureForSelector:@selector(hear:)]];
            invocation.target = target;
            invocation.selector = @selector(hear:);
            [NSTimer scheduledTimerWithTimeInterval:0 invocation:invocation repeats:NO];
        }
        [loop run];
        ASSERT_EVENTS("target heard nil, target died");
    });
}

- (void)testTheCFaceOfATimer {
    on_new_thread(^(NSRunLoop *loop) {
        CFRunLoopTimerRef timer =
            CFRunLoopTimerCreateWithHandler(NULL, 1e12, 0, 0, 0, ^(CFRunLoopTimerRef fired) {
                note("fired");
            });
        CFRunLoopAddTimer(CFRunLoopGetCurrent(), timer, kCFRunLoopDefaultMode);
        XCTAssertTrue(CFRunLoopContainsTimer(CFRunLoopGetCurrent(), timer, kCFRunLoopDefaultMode));
        XCTAssertEqual(CFRunLoopTimerGetNextFireDate(timer), 1e12);
        CFRunLoopTimerSetNextFireDate(timer, CFAbsoluteTimeGetCurrent());
        CFRunLoopRun();
        XCTAssertFalse(CFRunLoopTimerIsValid(timer));
        CFRelease(timer);
    });
    ASSERT_EVENTS("fired");
}

- (void)testMisuse {
    ASSERT_RAISES(NSInvalidArgumentException, "addTimer:forMode:",
                  [NSRunLoop.mainRunLoop addTimer:unchecked(nil) forMode:NSDefaultRunLoopMode]);
    ASSERT_RAISES(NSInvalidArgumentException, "nil",
                  [NSTimer timerWithTimeInterval:1 repeats:NO block:unchecked(nil)]);
    ASSERT_RAISES(NSInvalidArgumentException, "nil",
                  [NSRunLoop.mainRunLoop runMode:unchecked(nil) beforeDate:NSDate.date]);
    XCTAssertEqual([NSTimer timerWithTimeInterval:NAN target:self selector:@selector(self) userInfo:nil
                                          repeats:YES]
                       .timeInterval,
                   0.0001);
}

@end

@interface Performing : EventTestCase
@end

@implementation Performing

- (void)testDelayedMessagesKeepOrderAndHoldTheirTarget {
    on_new_thread(^(NSRunLoop *loop) {
        @autoreleasepool {
            Mortal *target = [Mortal newNamed:"it"];
            [target performSelector:@selector(hear:) withObject:@1 afterDelay:0];
            [target performSelector:@selector(hear:) withObject:@2 afterDelay:0];
            [target performSelector:@selector(hear:) withObject:@3 afterDelay:0.005];
        }
        ASSERT_EVENTS("");
        [loop run];
        ASSERT_EVENTS("it heard 1, it heard 2, it heard 3, it died");
    });
}

- (void)testCancellingMatchesEqualArguments {
    on_new_thread(^(NSRunLoop *loop) {
        @autoreleasepool {
            Mortal *some = [Mortal newNamed:"some"], *all = [Mortal newNamed:"all"];
            for (Mortal *target in @[ some, all ]) {
                [target performSelector:@selector(hear:) withObject:@"a" afterDelay:0];
                [target performSelector:@selector(hear:) withObject:nil afterDelay:0];
            }
            [NSObject cancelPreviousPerformRequestsWithTarget:some selector:@selector(hear:)
                                                       object:[@"a" mutableCopy]];
            [NSObject cancelPreviousPerformRequestsWithTarget:all];
        }
        ASSERT_EVENTS("all died");
        [loop run];
        ASSERT_EVENTS("some heard nil, some died");
    });
}

- (void)testCancellingFindsEachKindOfArgumentAmongMany {
    NSMutableArray *received = [NSMutableArray array], *changing = [NSMutableArray array];
    NSMutableString *text = [NSMutableString stringWithString:@"before"];
    NSObject *plain = [NSObject new];
    for (id argument in @[ @1, @2.5, @"a text too long to be tagged", text, changing, plain, @"kept" ])
        [received performSelector:@selector(addObject:) withObject:argument afterDelay:0];
    [text setString:@"after"];
    [changing addObject:@1];
    for (id argument in
         @[ @1.0, @2.5F, [@"a text too long to be tagged" mutableCopy], @"after", @[ @1 ], plain, @"other" ])
        [NSObject cancelPreviousPerformRequestsWithTarget:received selector:@selector(addObject:)
                                                   object:argument];
    on_another_thread(^{
        [NSObject cancelPreviousPerformRequestsWithTarget:received];
    });
    EVENTUALLY(received.count);
    XCTAssertEqualObjects(received, @[ @"kept" ]);
}

- (void)testOrderedMessages {
    on_new_thread(^(NSRunLoop *loop) {
        @autoreleasepool {
            Mortal *target = [Mortal newNamed:"it"];
            for (NSNumber *order in @[ @3, @1, @2 ])
                [loop performSelector:@selector(hear:) target:target argument:order
                                order:order.unsignedIntegerValue
                                modes:@[ NSDefaultRunLoopMode ]];
            [loop cancelPerformSelector:@selector(hear:) target:target argument:@2];
        }
        [loop run];
    });
    ASSERT_EVENTS("it heard 1, it heard 3, it died");
}

- (void)testAThreadThatEndsDropsItsMessages {
    on_new_thread(^(NSRunLoop *loop) {
        [[Mortal newNamed:"it"] performSelector:@selector(hear:) withObject:nil afterDelay:0];
    });
    ASSERT_EVENTS("it died");
}

- (void)append:(NSMutableArray *)threads {
    [threads addObject:NSThread.currentThread];
}

- (void)testMessagesToTheMainThread {
    NSMutableArray *threads = [NSMutableArray array];
    [self performSelectorOnMainThread:@selector(append:) withObject:threads waitUntilDone:NO];
    XCTAssertEqual(threads.count, 0);
    [self performSelectorOnMainThread:@selector(append:) withObject:threads waitUntilDone:YES];
    XCTAssertEqual(threads.count, 1);
    NSThread *sender = [[NSThread alloc] initWithBlock:^{
        [self performSelectorOnMainThread:@selector(append:) withObject:threads waitUntilDone:YES];
        XCTAssertEqual(threads.count, 3);
    }];
    [sender start];
    EVENTUALLY(sender.isFinished);
    XCTAssertEqualObjects([NSSet setWithArray:threads], [NSSet setWithObject:NSThread.mainThread]);
}

- (void)testAResidentThreadServesManySenders {
    NSPort *port = [NSPort port];
    NSThread *resident = [[NSThread alloc] initWithBlock:^{
        [NSRunLoop.currentRunLoop addPort:port forMode:NSDefaultRunLoopMode];
        [NSRunLoop.currentRunLoop run];
    }];
    [resident start];
    NSMutableArray *threads = [NSMutableArray array];
    in_parallel(^(int thread) {
        for (int i = 0; i < 100; i++) {
            @autoreleasepool {
                [self performSelector:@selector(append:) onThread:resident withObject:threads
                        waitUntilDone:i % 10 == 9];
            }
        }
    });
    XCTAssertEqual(threads.count, 100 * RACE_THREADS);
    XCTAssertEqualObjects([NSSet setWithArray:threads], [NSSet setWithObject:resident]);
    [port invalidate];
    EVENTUALLY(resident.isFinished);
}

- (void)testWaitingForAThreadThatEndsRaises {
    NSThread *thread = [[NSThread alloc] initWithBlock:^{
        linger();
    }];
    [thread start];
    for (int attempt = 0; attempt < 2; attempt++)
        ASSERT_RAISES(NSDestinationInvalidException, "target thread exited",
                      [self performSelector:@selector(append:) onThread:thread withObject:nil
                              waitUntilDone:YES]);
}

- (void)testAMessageInTheBackground {
    dispatch_semaphore_t died = dispatch_semaphore_create(0);
    @autoreleasepool {
        Mortal *target = [Mortal newNamed:"it"];
        target.lastWords = ^(id dying) {
            dispatch_semaphore_signal(died);
        };
        [target performSelectorInBackground:@selector(hear:) withObject:@1];
    }
    AWAIT(died);
    ASSERT_EVENTS("it heard 1, it died");
}

@end
