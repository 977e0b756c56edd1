// NSProgress, NSNotificationQueue and NSUndoManager.
#import <XCTest/XCTest.h>

#include "../support/waiting.h"

static void make_pass(NSRunLoopMode mode) { CFRunLoopRunInMode((__bridge CFStringRef)mode, 0, false); }

@interface ProgressTests : EventTestCase
@end

@implementation ProgressTests {
    _Atomic int _finishedCount;
}

- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
    if (context)
        _finishedCount += [change[NSKeyValueChangeNewKey] boolValue];
    else
        note("%s=%s", path.UTF8String, [change[NSKeyValueChangeNewKey] description].UTF8String);
}

- (void)observe:(NSProgress *)progress keys:(NSArray<NSString *> *)keys during:(dispatch_block_t)block {
    for (NSString *key in keys)
        [progress addObserver:self forKeyPath:key options:NSKeyValueObservingOptionNew context:NULL];
    block();
    for (NSString *key in keys) [progress removeObserver:self forKeyPath:key];
}

- (void)testWhatFollowsFromTheCounts {
    const struct {
        int64_t completed, total;
        double fraction;
        BOOL is_indeterminate, is_finished;
    } cases[] = {
        {0, 0, 0, YES, NO},   {3, -1, 0, YES, NO}, {-1, 4, 0, YES, NO}, {0, 4, 0, NO, NO},
        {1, 4, 0.25, NO, NO}, {4, 4, 1, NO, YES},  {1, 0, 1, NO, YES},  {INT64_MAX, INT64_MAX, 1, NO, YES}};
    NSProgress *progress = [NSProgress new];
    XCTAssert(progress.indeterminate && progress.cancellable && !progress.pausable);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        progress.totalUnitCount = cases[i].total;
        progress.completedUnitCount = cases[i].completed;
        XCTAssertEqual(progress.fractionCompleted, cases[i].fraction, "%zu", i);
        XCTAssertEqual(progress.indeterminate, cases[i].is_indeterminate, "%zu", i);
        XCTAssertEqual(progress.finished, cases[i].is_finished, "%zu", i);
    }
}

- (void)testChildrenReportToTheirAncestors {
    NSProgress *root = [NSProgress discreteProgressWithTotalUnitCount:8];
    NSProgress *child = [NSProgress progressWithTotalUnitCount:2 parent:root pendingUnitCount:4];
    __weak NSProgress *leaf;
    @autoreleasepool {
        leaf = [NSProgress progressWithTotalUnitCount:10 parent:child pendingUnitCount:2];
        [self observe:root keys:@[ @"fractionCompleted", @"completedUnitCount", @"finished" ] during:^{
            leaf.completedUnitCount = 5;
            ASSERT_EVENTS("fractionCompleted=0.25");
            leaf.completedUnitCount = 10;
            ASSERT_EVENTS("fractionCompleted=0.5, completedUnitCount=4");
            root.completedUnitCount = 8;
            ASSERT_EVENTS("fractionCompleted=1, finished=1, completedUnitCount=8");
        }];
    }
    XCTAssertNil(leaf);
    XCTAssert(child.finished);
    XCTAssert([root.description hasSuffix:@"Fraction completed: 1.0000 / Completed: 8 of 8"]);
}

- (void)testTheCurrentProgress {
    NSProgress *root = [NSProgress progressWithTotalUnitCount:4];
    [root becomeCurrentWithPendingUnitCount:2];
    XCTAssertEqual(NSProgress.currentProgress, root);
    [NSProgress discreteProgressWithTotalUnitCount:1].completedUnitCount = 1;
    NSProgress *first = [NSProgress progressWithTotalUnitCount:2];
    [NSProgress progressWithTotalUnitCount:1].completedUnitCount = 1;
    [first performAsCurrentWithPendingUnitCount:1 usingBlock:^{
        XCTAssertEqual(NSProgress.currentProgress, first);
    }];
    ASSERT_RAISES(NSInvalidArgumentException, "already current", [root becomeCurrentWithPendingUnitCount:1]);
    ASSERT_RAISES(NSInvalidArgumentException, "not current", [first resignCurrent]);
    [root resignCurrent];
    XCTAssertNil(NSProgress.currentProgress);
    XCTAssertEqual(root.fractionCompleted, 0.25);
    ASSERT_RAISES(NSInvalidArgumentException, "must be the current",
                  (void)[[NSProgress alloc] initWithParent:root userInfo:nil]);
    ASSERT_RAISES(NSInvalidArgumentException, "already the child",
                  [[NSProgress new] addChild:first withPendingUnitCount:1]);
    ASSERT_RAISES(NSInvalidArgumentException, "own descendant", [first addChild:root withPendingUnitCount:1]);
}

- (void)testCancellingAndPausingPassDown {
    NSProgress *root = [NSProgress discreteProgressWithTotalUnitCount:2];
    NSProgress *child = [NSProgress progressWithTotalUnitCount:1 parent:root pendingUnitCount:1];
    dispatch_semaphore_t paused = dispatch_semaphore_create(0), resumed = dispatch_semaphore_create(0),
                         cancelled = dispatch_semaphore_create(0);
    child.pausingHandler = signalling(paused);
    child.resumingHandler = signalling(resumed);
    child.cancellationHandler = signalling(cancelled);
    XCTAssert(child.pausingHandler && child.cancellationHandler);
    [self observe:child keys:@[ @"paused", @"cancelled" ] during:^{
        [root pause];
        [root pause];
        AWAIT(paused);
        [root resume];
        AWAIT(resumed);
        [root cancel];
        [root cancel];
        AWAIT(cancelled);
    }];
    ASSERT_EVENTS("paused=1, paused=0, cancelled=1");
    [root pause];
    NSProgress *late = [NSProgress progressWithTotalUnitCount:1 parent:root pendingUnitCount:1];
    XCTAssert(late.cancelled && late.paused);
    late.cancellationHandler = signalling(cancelled);
    AWAIT(cancelled);
}

- (void)testManyThreadsFinishOneParent {
    enum { CHILDREN = 200 };
    NSProgress *root = [NSProgress discreteProgressWithTotalUnitCount:CHILDREN * 3LL];
    [root addObserver:self forKeyPath:@"finished" options:NSKeyValueObservingOptionNew
              context:&_finishedCount];
    dispatch_apply(CHILDREN, global_queue(), ^(size_t index) {
        NSProgress *child = [NSProgress progressWithTotalUnitCount:7 parent:root pendingUnitCount:3];
        for (int i = 1; i <= 7; i++) child.completedUnitCount = i;
    });
    [root removeObserver:self forKeyPath:@"finished"];
    XCTAssertEqual(root.completedUnitCount, CHILDREN * 3LL);
    XCTAssertEqual(root.fractionCompleted, 1.0);
    XCTAssertGreaterThan((int)_finishedCount, 0);
}

- (void)testDescriptionsAndUserInfo {
    NSProgress *progress = [NSProgress new];
    ASSERT_TEXT(progress.localizedAdditionalDescription, "");
    progress.totalUnitCount = 100;
    [self observe:progress keys:@[ @"localizedDescription", @"localizedAdditionalDescription" ] during:^{
        progress.completedUnitCount = 29;
    }];
    ASSERT_EVENTS("localizedDescription=29% completed, localizedAdditionalDescription=29 of 100");
    [self observe:progress keys:@[ @"throughput", @"userInfo.NSProgressThroughputKey" ] during:^{
        progress.throughput = @20;
    }];
    XCTAssertEqual([@(take_events()) componentsSeparatedByString:@"=20"].count, 3u);
    progress.kind = NSProgressKindFile;
    ASSERT_TEXT(progress.localizedDescription, "Processing files…");
    progress.fileOperationKind = NSProgressFileOperationKindCopying;
    progress.fileURL = [NSURL fileURLWithPath:@"/a/b.txt"];
    ASSERT_TEXT(progress.localizedDescription, "Copying “b.txt”…");
    progress.fileTotalCount = @10;
    progress.fileCompletedCount = @3;
    ASSERT_TEXT(progress.localizedDescription, "Copying 10 files…");
    progress.estimatedTimeRemaining = @110;
    progress.totalUnitCount = 5000;
    ASSERT_TEXT(progress.localizedAdditionalDescription,
                "29 bytes of 5 KB (20 bytes/sec) — 2 minutes remaining");
    progress.totalUnitCount = -1;
    progress.estimatedTimeRemaining = progress.throughput = nil;
    XCTAssertNil(progress.userInfo[NSProgressThroughputKey]);
    ASSERT_TEXT(progress.localizedAdditionalDescription, "3 of 10 files");
    progress.localizedDescription = progress.localizedAdditionalDescription = @"mine";
    ASSERT_ITEMS((@[ progress.localizedDescription, progress.localizedAdditionalDescription ]), "mine|mine");
    progress.localizedDescription = nil;
    ASSERT_TEXT(progress.localizedDescription, "Copying 10 files…");
}

@end

@interface NotificationQueueTests : EventTestCase
@end

@implementation NotificationQueueTests {
    NSNotificationCenter *_center;
    NSNotificationQueue *_queue;
}

- (void)setUp {
    [super setUp];
    _center = [NSNotificationCenter new];
    _queue = [[NSNotificationQueue alloc] initWithNotificationCenter:_center];
    [_center addObserver:self selector:@selector(received:) name:nil object:nil];
}

- (void)received:(NSNotification *)notification {
    note("%s%s", notification.name.UTF8String, [notification.userInfo[@"tag"] UTF8String]);
    if ([notification.name isEqual:@"idle"]) [self enqueue:@"last" tag:@"" style:NSPostASAP mask:0];
    if ([notification.name isEqual:@"last"]) CFRunLoopStop(CFRunLoopGetCurrent());
}

- (void)enqueue:(NSString *)name
            tag:(NSString *)tag
          style:(NSPostingStyle)style
           mask:(NSNotificationCoalescing)mask {
    [_queue enqueueNotification:[NSNotification notificationWithName:name object:tag userInfo:@{@"tag" : tag}]
                   postingStyle:style
                   coalesceMask:mask
                       forModes:nil];
}

- (void)testTheThreeStyles {
    [self enqueue:@"idle" tag:@"" style:NSPostWhenIdle mask:0];
    [self enqueue:@"soon" tag:@"1" style:NSPostASAP mask:0];
    [self enqueue:@"soon" tag:@"2" style:NSPostASAP mask:0];
    [self enqueue:@"now" tag:@"" style:NSPostNow mask:0];
    ASSERT_EVENTS("now");
    make_pass(NSDefaultRunLoopMode);
    ASSERT_EVENTS("soon1, soon2");
    XCTAssertEqual(CFRunLoopRunInMode(kCFRunLoopDefaultMode, PATIENCE, false), kCFRunLoopRunStopped);
    ASSERT_EVENTS("idle, last");
}

- (void)testCoalescingKeepsTheOldest {
    [self enqueue:@"a" tag:@"1" style:NSPostASAP mask:0];
    [self enqueue:@"a" tag:@"2" style:NSPostASAP
             mask:NSNotificationCoalescingOnName | NSNotificationCoalescingOnSender];
    [self enqueue:@"b" tag:@"2" style:NSPostASAP mask:NSNotificationCoalescingOnSender];
    [self enqueue:@"c" tag:@"3" style:NSPostASAP mask:NSNotificationCoalescingOnName];
    [self enqueue:@"a" tag:@"4" style:NSPostASAP mask:NSNotificationCoalescingOnName];
    [self enqueue:@"d" tag:@"5" style:NSPostASAP mask:0];
    [self enqueue:@"d" tag:@"6" style:NSPostNow mask:NSNotificationCoalescingOnName];
    [self enqueue:@"e" tag:@"7" style:NSPostASAP mask:0];
    [_queue dequeueNotificationsMatching:[NSNotification notificationWithName:@"e" object:nil]
                            coalesceMask:NSNotificationCoalescingOnName];
    make_pass(NSDefaultRunLoopMode);
    ASSERT_EVENTS("d6, a1, c3");
}

- (void)testModesAndLifetime {
    NSNotification *notification = [NSNotification notificationWithName:@"a" object:nil
                                                               userInfo:@{@"tag" : @""}];
    [_queue enqueueNotification:notification postingStyle:NSPostASAP coalesceMask:0
                       forModes:@[ @"one", @"two" ]];
    make_pass(NSDefaultRunLoopMode);
    ASSERT_EVENTS("");
    for (NSString *mode in @[ @"two", @"one" ]) {
        [NSRunLoop.currentRunLoop performInModes:@[ mode ] block:noting("pass")];
        make_pass(mode);
    }
    ASSERT_EVENTS("a, pass, pass");
    [_queue enqueueNotification:notification postingStyle:NSPostASAP];
    _queue = nil;
    make_pass(NSDefaultRunLoopMode);
    ASSERT_EVENTS("");
}

- (void)testEachThreadHasADefaultQueue {
    NSNotificationQueue *mine = NSNotificationQueue.defaultQueue;
    XCTAssertEqual(mine, NSNotificationQueue.defaultQueue);
    dispatch_semaphore_t done = dispatch_semaphore_create(0);
    [NSThread detachNewThreadWithBlock:^{
        XCTAssertNotEqual(mine, NSNotificationQueue.defaultQueue);
        dispatch_semaphore_signal(done);
    }];
    AWAIT(done);
}

@end

@interface UndoTests : EventTestCase
@property(nonatomic) NSString *text;
@property(nonatomic) NSRange range;
@end

@implementation UndoTests {
    NSUndoManager *_manager;
}

- (void)setUp {
    [super setUp];
    _manager = [NSUndoManager new];
    _text = @"";
}

- (void)setText:(NSString *)text {
    [_manager registerUndoWithTarget:self selector:_cmd object:_text];
    _text = text;
}

- (void)setRange:(NSRange)range {
    [[_manager prepareWithInvocationTarget:self] setRange:_range];
    _range = range;
}

- (void)type:(NSString *)text {
    self.text = text;
    make_pass(NSDefaultRunLoopMode);
}

- (void)testTheRunLoopMakesOneGroupOfAnEvent {
    XCTAssertFalse(_manager.canUndo);
    self.text = @"a";
    self.range = NSMakeRange(1, 2);
    [_manager setActionName:@"Typing"];
    [_manager setActionIsDiscardable:YES];
    XCTAssert(_manager.canUndo && _manager.groupingLevel == 1);
    make_pass(NSDefaultRunLoopMode);
    XCTAssertEqual(_manager.groupingLevel, 0);
    self.text = @"b";
    [_manager undo];
    ASSERT_TEXT(_text, "a");
    ASSERT_ITEMS((@[ _manager.undoMenuItemTitle, _manager.redoMenuItemTitle ]), "Undo Typing|Redo");
    XCTAssert(_manager.undoActionIsDiscardable && !_manager.redoActionIsDiscardable);
    [_manager undo];
    XCTAssert(!_text.length && !_range.length && !_manager.canUndo && _manager.redoCount == 2);
    ASSERT_TEXT(_manager.redoMenuItemTitle, "Redo Typing");
    [_manager redo];
    ASSERT_RANGE(_range, 1, 2);
    ASSERT_TEXT(_manager.undoActionName, "Typing");
    self.text = @"c";
    XCTAssertFalse(_manager.canRedo);
}

- (void)testAGroupThatOutlastsItsEvent {
    [_manager beginUndoGrouping];
    XCTAssertEqual(_manager.groupingLevel, 2);
    [self type:@"a"];
    ASSERT_RAISES(NSInternalInconsistencyException, "too many nested", [_manager undo]);
    [self type:@"b"];
    [_manager endUndoGrouping];
    XCTAssert(_manager.groupingLevel == 0 && _manager.undoCount == 1);
    [_manager setActionName:@"Nothing"];
    make_pass(NSDefaultRunLoopMode);
    [_manager undo];
    ASSERT_TEXT(_text, "");
}

- (void)testNestedGroupsAndMisuse {
    _manager.groupsByEvent = NO;
    ASSERT_RAISES(NSInternalInconsistencyException, "must begin a group", self.text = @"a");
    ASSERT_RAISES(NSInternalInconsistencyException, "no matching begin", [_manager endUndoGrouping]);
    ASSERT_RAISES(NSInternalInconsistencyException, "no matching disable", [_manager enableUndoRegistration]);
    [_manager beginUndoGrouping];
    self.text = @"a";
    ASSERT_RAISES(NSInternalInconsistencyException, "call endUndoGrouping", [_manager undoNestedGroup]);
    [_manager beginUndoGrouping];
    self.text = @"b";
    [_manager endUndoGrouping];
    [_manager undoNestedGroup];
    ASSERT_TEXT(_text, "a");
    [_manager redo];
    ASSERT_TEXT(_text, "b");
    [_manager registerUndoWithTarget:self handler:^(UndoTests *test) {
        note("undoing %d", test->_manager.undoing);
        [test->_manager beginUndoGrouping];
        [test->_manager redo];
    }];
    ASSERT_RAISES(NSInternalInconsistencyException, "while undoing", [_manager undo]);
    ASSERT_EVENTS("undoing 1");
    XCTAssert(!_manager.undoing && _manager.groupingLevel == 0);
}

- (void)testDisablingAndRemoving {
    [_manager disableUndoRegistration];
    [self type:@"a"];
    XCTAssert(!_manager.undoRegistrationEnabled && !_manager.canUndo);
    [_manager enableUndoRegistration];
    @autoreleasepool {
        Mortal *target = [Mortal newNamed:"target"];
        NSUndoManager *manager = _manager;
        target.lastWords = ^(__unsafe_unretained id dying) {
            [manager removeAllActionsWithTarget:dying];
        };
        [[_manager prepareWithInvocationTarget:target] setName:"renamed"];
        make_pass(NSDefaultRunLoopMode);
        [self type:@"b"];
        [_manager registerUndoWithTarget:self selector:@selector(isEqual:) object:target];
    }
    XCTAssertEqual(_manager.undoCount, 3u);
    [_manager removeAllActionsWithTarget:self];
    ASSERT_EVENTS("target died");
    XCTAssertFalse(_manager.canUndo);
    [self type:@"c"];
    [_manager beginUndoGrouping];
    [_manager removeAllActions];
    XCTAssert(!_manager.canUndo && _manager.groupingLevel == 0);
}

- (void)heard:(NSNotification *)notification {
    NSString *name = [notification.name substringFromIndex:strlen("NSUndoManager")];
    note("%s", [name stringByReplacingOccurrencesOfString:@"Notification" withString:@""].UTF8String);
}

- (void)testNotifications {
    [NSNotificationCenter.defaultCenter addObserver:self selector:@selector(heard:) name:nil object:_manager];
    [self type:@"a"];
    ASSERT_EVENTS("DidOpenUndoGroup, Checkpoint, WillCloseUndoGroup, DidCloseUndoGroup");
    [_manager undo];
    [_manager redo];
    ASSERT_EVENTS("Checkpoint, WillUndoChange, DidUndoChange, Checkpoint, WillRedoChange, DidRedoChange");
}

- (void)testRandomEditsAgreeWithAHistory {
    _manager.levelsOfUndo = 5;
    NSMutableArray<NSString *> *history = [NSMutableArray arrayWithObject:@""];
    NSUInteger place = 0;
    for (int i = 0; i < 500; i++) {
        size_t choice = random_below(3);
        if (choice == 0) {
            [self type:@(i).stringValue];
            [history removeObjectsInRange:NSMakeRange(place + 1, history.count - place - 1)];
            [history addObject:_text];
            if (history.count > 6) [history removeObjectAtIndex:0];
            place = history.count - 1;
        } else if (choice == 1) {
            [_manager undo];
            place -= place > 0;
        } else {
            [_manager redo];
            place += place + 1 < history.count;
        }
        XCTAssertEqualObjects(_text, history[place]);
        XCTAssertEqual(_manager.undoCount, place);
    }
}

@end
