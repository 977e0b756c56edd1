// Tasks, a file handle's background work, and descriptors in run loops.
#include "../support/waiting.h"
#include "support/folder_case.h"
#import <XCTest/XCTest.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>

static NSString *text_of(NSData *data) {
    return [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding];
}

static NSTask *shell(NSString *script) {
    NSTask *task = [NSTask new];
    task.launchPath = @"/bin/sh";
    task.arguments = @[ @"-c", script ];
    return task;
}

static NSString *output_of(NSTask *task) {
    NSPipe *pipe = task.standardOutput = [NSPipe pipe];
    [task launch];
    return text_of([pipe.fileHandleForReading readDataToEndOfFile]);
}

static NSUInteger count_descriptors(void) {
    return [NSFileManager.defaultManager contentsOfDirectoryAtPath:@"/proc/self/fd" error:NULL].count;
}

@interface Tasks : FolderCase
@property NSMutableArray<NSNotification *> *heard;
@end

@implementation Tasks

- (void)setUp {
    [super setUp];
    take_events();
    _heard = [NSMutableArray array];
}

- (void)tearDown {
    [NSNotificationCenter.defaultCenter removeObserver:self];
    [_heard removeAllObjects];
    [super tearDown];
}

- (void)hear:(NSNotification *)notification {
    XCTAssert(NSThread.isMainThread);
    [_heard addObject:notification];
}

- (void)listenFor:(NSNotificationName)name {
    [NSNotificationCenter.defaultCenter addObserver:self selector:@selector(hear:) name:name object:nil];
}

- (void)testATaskGetsItsArgumentsEnvironmentAndFolder {
    [self write:@"inside" to:@"a földer/file"];
    NSTask *task = shell(@"printf '[%s]' \"$@\" \"$NAME\" \"${HOME-none}\"; /bin/cat file; exit 7");
    task.arguments = [task.arguments arrayByAddingObjectsFromArray:@[ @"sh", @"two words", @"", @"$(x) 猫" ]];
    task.environment = @{@"NAME" : @"é=1"};
    task.currentDirectoryURL = [NSURL fileURLWithPath:@"a földer"];
    XCTAssertEqual(task.processIdentifier, 0);
    ASSERT_TEXT(output_of(task), "[two words][][$(x) 猫][é=1][none]inside");
    [task waitUntilExit];
    XCTAssertFalse(task.isRunning);
    XCTAssertEqual(task.terminationStatus, 7);
    XCTAssertEqual(task.terminationReason, NSTaskTerminationReasonExit);
    ASSERT_TEXT(task.executableURL.path, "/bin/sh");
    ASSERT_TEXT(task.currentDirectoryURL.lastPathComponent, "a földer");
    XCTAssertEqual(waitpid(task.processIdentifier, NULL, WNOHANG), -1);
}

- (void)testPipesJoinTasks {
    NSTask *first = shell(@"cat; echo error >&2"), *second = shell(@"tr a-z A-Z");
    NSPipe *input = first.standardInput = [NSPipe pipe];
    second.standardInput = first.standardError = first.standardOutput = [NSPipe pipe];
    second.standardError = nil;
    [first launch];
    [input.fileHandleForWriting writeData:data_of(@"text ")];
    [input.fileHandleForWriting closeFile];
    ASSERT_TEXT(output_of(second), "TEXT ERROR\n");
}

- (void)testAChildInheritsNoOtherDescriptorAndNoIgnoredSignal {
    int secret = fcntl(STDERR_FILENO, F_DUPFD, 50);
    NSString *script =
        [NSString stringWithFormat:@"test -e /proc/$$/fd/%d || echo closed; kill -USR2 $$", secret];
    NSTask *task = shell(script);
    signal(SIGUSR2, SIG_IGN);
    dispatch_semaphore_t launched = dispatch_semaphore_create(0);
    dispatch_async(global_queue(), ^{
        ASSERT_TEXT(output_of(task), "closed\n");
        dispatch_semaphore_signal(launched);
    });
    AWAIT(launched);
    [task waitUntilExit];
    XCTAssertEqual(task.terminationStatus, SIGUSR2);
    signal(SIGUSR2, SIG_DFL);
    close(secret);
}

- (void)testSignalsReachTheTaskAndItsChildren {
    for (int number = SIGINT; number <= SIGTERM; number += SIGTERM - SIGINT) {
        NSTask *task = shell(@"(echo started; exec cat) | cat");
        NSPipe *output = task.standardOutput = [NSPipe pipe];
        task.standardInput = [NSPipe pipe];
        [task launch];
        ASSERT_TEXT(text_of(output.fileHandleForReading.availableData), "started\n");
        XCTAssert(task.isRunning && [task suspend] && [task suspend] && [task resume]);
        ASSERT_RAISES(NSInvalidArgumentException, "task still running", (void)task.terminationStatus);
        XCTAssert([task resume]);
        number == SIGINT ? [task interrupt] : [task terminate];
        XCTAssertEqual([output.fileHandleForReading readDataToEndOfFile].length, 0);
        [task waitUntilExit];
        XCTAssertEqual(task.terminationStatus, number);
        XCTAssertEqual(task.terminationReason, NSTaskTerminationReasonUncaughtSignal);
        XCTAssertFalse([task suspend]);
    }
}

- (void)testTheEndIsAnnouncedOnceByAHandlerOrANotification {
    [self listenFor:NSTaskDidTerminateNotification];
    dispatch_semaphore_t ended = dispatch_semaphore_create(0);
    void (^handler)(NSTask *) = ^(NSTask *task) {
        note("handled %d", task.terminationStatus);
        dispatch_semaphore_signal(ended);
    };
    NSTask *task = [NSTask launchedTaskWithExecutableURL:[NSURL fileURLWithPath:@"/bin/false"] arguments:@[]
                                                   error:NULL
                                      terminationHandler:handler];
    AWAIT(ended);
    [task waitUntilExit];
    XCTAssertNil(task.terminationHandler);
    XCTAssertEqual(_heard.count, 0);

    @autoreleasepool {
        [NSTask launchedTaskWithLaunchPath:@"/bin/true" arguments:@[]];
    }
    EVENTUALLY(self.heard.count == 1);
    task = [NSTask launchedTaskWithLaunchPath:@"/bin/true" arguments:@[]];
    [task waitUntilExit];
    [task waitUntilExit];
    XCTAssertEqual(_heard.count, 2);
    XCTAssertEqual(_heard.lastObject.object, task);
    task.terminationHandler = handler;
    AWAIT(ended);
    ASSERT_EVENTS("handled 1, handled 0");
}

- (void)testTasksLeaveNothingBehindAndLeaveOtherChildrenAlone {
    pid_t other = fork();
    if (!other) _exit(9);
    [[NSTask launchedTaskWithLaunchPath:@"/bin/true" arguments:@[]] waitUntilExit];
    NSUInteger before = count_descriptors();
    __weak NSTask *last;
    for (int i = 0; i < 5; i++) {
        @autoreleasepool {
            NSTask *task = shell(@"echo");
            ASSERT_TEXT(output_of(task), "\n");
            last = task;
        }
    }
    // The run loop does not run here.
    for (double end = seconds_now() + PATIENCE; seconds_now() < end && count_descriptors() > before;)
        usleep(1000);
    XCTAssertLessThanOrEqual(count_descriptors(), before);
    XCTAssertNil(last);
    int status;
    XCTAssertEqual(waitpid(other, &status, 0), other);
    XCTAssertEqual(WEXITSTATUS(status), 9);
}

- (void)testMisuseAndFailures {
    NSTask *task = [NSTask new];
    ASSERT_RAISES(NSInvalidArgumentException, "must provide a launch path", [task launch]);
    ASSERT_RAISES(NSInvalidArgumentException, "task not launched", [task terminate]);
    ASSERT_RAISES(NSInvalidArgumentException, "non-file URL",
                  task.executableURL = [NSURL URLWithString:@"a:b"]);
    task.launchPath = @"true";
    ASSERT_RAISES(NSInvalidArgumentException, "launch path not accessible", [task launch]);
    NSError *error;
    XCTAssertFalse([task launchAndReturnError:&error]);
    XCTAssert([error.domain isEqual:NSCocoaErrorDomain] && error.code == NSFileNoSuchFileError);
    task.launchPath = @"/bin/true";
    task.currentDirectoryPath = @"missing";
    ASSERT_RAISES(NSInvalidArgumentException, "working directory", [task launch]);
    task.currentDirectoryPath = @"/";
    task.arguments = @[ @"cut\0off" ];
    XCTAssertFalse([task launchAndReturnError:&error]);
    XCTAssert([error.domain isEqual:NSPOSIXErrorDomain] && error.code == EINVAL);
    task.arguments = nil;
    task.standardInput = [[NSFileHandle alloc] initWithFileDescriptor:-1];
    XCTAssertFalse([task launchAndReturnError:&error]);
    XCTAssertEqual(error.code, EBADF);
    task.standardInput = NSFileHandle.fileHandleWithNullDevice;
    XCTAssert([task launchAndReturnError:NULL]);
    ASSERT_RAISES(NSInvalidArgumentException, "already launched", [task launch]);
    ASSERT_RAISES(NSInvalidArgumentException, "already launched", task.arguments = @[]);
    [task waitUntilExit];
}

- (void)testHandlersRunWhileAHandleIsReady {
    NSPipe *pipe = [NSPipe pipe];
    dispatch_semaphore_t ended = dispatch_semaphore_create(0);
    NSMutableData *received = [NSMutableData data];
    pipe.fileHandleForReading.readabilityHandler = ^(NSFileHandle *handle) {
        NSData *data = handle.availableData;
        [received appendData:data];
        if (data.length) return;
        handle.readabilityHandler = nil;
        dispatch_semaphore_signal(ended);
    };
    XCTAssertNotNil(pipe.fileHandleForReading.readabilityHandler);
    __block int count = 0;
    pipe.fileHandleForWriting.writeabilityHandler = ^(NSFileHandle *handle) {
        [handle writeData:data_of(@(count).stringValue)];
        if (++count == 4) [handle closeFile];
    };
    AWAIT(ended);
    ASSERT_TEXT(text_of(received), "0123");
    XCTAssertNil(pipe.fileHandleForWriting.writeabilityHandler);
    ASSERT_RAISES(NSFileHandleOperationException, "descriptor",
                  pipe.fileHandleForWriting.writeabilityHandler = ^(NSFileHandle *handle){
                  });
}

- (void)testAReadGoesOnWhileTheLoopIsNotRunning {
    [self listenFor:NSFileHandleReadToEndOfFileCompletionNotification];
    NSPipe *pipe = [NSPipe pipe];
    NSData *much = [NSMutableData dataWithLength:300000];
    [pipe.fileHandleForReading readToEndOfFileInBackgroundAndNotify];
    [pipe.fileHandleForWriting writeData:much];
    [pipe.fileHandleForWriting closeFile];
    EVENTUALLY(self.heard.count == 1);
    [much writeToFile:@"file" atomically:NO];
    [[NSFileHandle fileHandleForReadingAtPath:@"file"] readToEndOfFileInBackgroundAndNotify];
    EVENTUALLY(self.heard.count == 2);
    for (NSNotification *each in _heard)
        XCTAssertEqualObjects(each.userInfo[NSFileHandleNotificationDataItem], much);
    [[NSPipe pipe].fileHandleForWriting readToEndOfFileInBackgroundAndNotify];
    EVENTUALLY(self.heard.count == 3);
    XCTAssertEqualObjects(_heard[2].userInfo[@"NSFileHandleError"], @(EBADF));
}

- (void)testWaitingHandlesTakeNoThreads {
    NSFileManager *files = NSFileManager.defaultManager;
    NSUInteger before = [files contentsOfDirectoryAtPath:@"/proc/self/task" error:NULL].count;
    NSMutableArray<NSPipe *> *pipes = [NSMutableArray array];
    for (int i = 0; i < 100; i++) {
        [pipes addObject:[NSPipe pipe]];
        [pipes[i].fileHandleForReading readInBackgroundAndNotify];
    }
    XCTAssertLessThan([files contentsOfDirectoryAtPath:@"/proc/self/task" error:NULL].count, before + 10);
    [self listenFor:NSFileHandleReadCompletionNotification];
    for (NSPipe *pipe in pipes) [pipe.fileHandleForWriting closeFile];
    EVENTUALLY(self.heard.count == 100);
}

- (void)testAcceptingAConnection {
    struct sockaddr_un address = {AF_UNIX, "socket"};
    NSFileHandle *server = [[NSFileHandle alloc] initWithFileDescriptor:socket(AF_UNIX, SOCK_STREAM, 0)
                                                         closeOnDealloc:YES];
    CHECK(!bind(server.fileDescriptor, (void *)&address, sizeof address) &&
          !listen(server.fileDescriptor, 1));
    [self listenFor:NSFileHandleConnectionAcceptedNotification];
    [server acceptConnectionInBackgroundAndNotify];
    int client = socket(AF_UNIX, SOCK_STREAM, 0);
    CHECK(!connect(client, (void *)&address, sizeof address) && write(client, "hi", 2) == 2 &&
          !close(client));
    EVENTUALLY(self.heard.count == 1);
    ASSERT_TEXT(text_of([_heard[0].userInfo[NSFileHandleNotificationFileHandleItem] readDataToEndOfFile]),
                "hi");
}

static void note_callback(CFFileDescriptorRef descriptor, CFOptionFlags types, void *info) {
    note("%s %lu", ((__bridge Mortal *)info).name, types);
}

static void *retain_info(void *info) { return (void *)CFRetain(info); }

static void release_info(void *info) { CFRelease(info); }

static CFRunLoopRunResult run_mode(CFStringRef mode, double seconds) {
    return CFRunLoopRunInMode(mode, seconds, true);
}

- (void)testADescriptorWakesItsModeOnceForEachEnabling {
    int pair[2];
    char byte;
    CHECK(!socketpair(AF_UNIX, SOCK_STREAM, 0, pair));
    XCTAssert(!CFFileDescriptorCreate(NULL, -1, false, NULL, NULL));
    CFFileDescriptorContext context = {0, (void *)CFBridgingRetain([Mortal newNamed:"info"]), retain_info,
                                       release_info, NULL};
    CFFileDescriptorRef descriptor = CFFileDescriptorCreate(NULL, pair[0], true, note_callback, &context);
    CFRelease(context.info);
    CFFileDescriptorEnableCallBacks(descriptor,
                                    kCFFileDescriptorReadCallBack | kCFFileDescriptorWriteCallBack);
    CFRunLoopSourceRef source = CFFileDescriptorCreateRunLoopSource(NULL, descriptor, 3);
    XCTAssertEqual(CFGetTypeID(descriptor), CFFileDescriptorGetTypeID());
    XCTAssertEqual(CFGetTypeID(source), CFRunLoopSourceGetTypeID());
    XCTAssertEqual(CFRunLoopSourceGetOrder(source), 3);
    CFStringRef mode = CFSTR("descriptors");
    CFRunLoopAddSource(CFRunLoopGetCurrent(), source, mode);
    CFRelease(source);
    run_mode(kCFRunLoopDefaultMode, 0.005);
    ASSERT_EVENTS("");
    XCTAssertEqual(run_mode(mode, PATIENCE), kCFRunLoopRunHandledSource);
    CHECK(write(pair[1], "a", 1) == 1);
    XCTAssertEqual(run_mode(mode, PATIENCE), kCFRunLoopRunHandledSource);
    XCTAssertEqual(run_mode(mode, 0.005), kCFRunLoopRunTimedOut);
    ASSERT_EVENTS("info 2, info 1");

    // Nothing comes of a callback that is disabled again, or of data that has been read meanwhile.
    CFFileDescriptorEnableCallBacks(descriptor,
                                    kCFFileDescriptorReadCallBack | kCFFileDescriptorWriteCallBack);
    linger();
    CFFileDescriptorDisableCallBacks(descriptor, kCFFileDescriptorWriteCallBack);
    CHECK(read(pair[0], &byte, 1) == 1);
    CFRunLoopRunInMode(mode, 0.005, false);
    ASSERT_EVENTS("");
    shutdown(pair[1], SHUT_WR);
    while (!*event_record.pending) run_mode(mode, PATIENCE);

    CFFileDescriptorGetContext(descriptor, &context);
    XCTAssert(context.retain == retain_info && CFFileDescriptorIsValid(descriptor));
    CFFileDescriptorInvalidate(descriptor);
    XCTAssertEqual(read(pair[1], &byte, 1), 0);
    XCTAssertEqual(CFFileDescriptorGetNativeDescriptor(descriptor), -1);
    XCTAssert(!CFFileDescriptorCreateRunLoopSource(NULL, descriptor, 0));
    XCTAssertEqual(run_mode(mode, PATIENCE), kCFRunLoopRunFinished);
    CFRelease(descriptor);
    ASSERT_EVENTS("info 1, info died");
    close(pair[1]);
}

// The child ends an inherited watch and closes a handle. Neither may touch the parent's.
- (void)testTheChildOfAForkDoesNotDisturbTheParent {
    NSPipe *pipe = [NSPipe pipe];
    NS_VALID_UNTIL_END_OF_SCOPE Mortal *info = [Mortal newNamed:"parent"];
    CFFileDescriptorRef descriptor =
        CFFileDescriptorCreate(NULL, pipe.fileHandleForReading.fileDescriptor, false, note_callback,
                               &(CFFileDescriptorContext){.info = (__bridge void *)info});
    CFRunLoopSourceRef source = CFFileDescriptorCreateRunLoopSource(NULL, descriptor, 0);
    CFRunLoopAddSource(CFRunLoopGetCurrent(), source, kCFRunLoopCommonModes);
    CFFileDescriptorEnableCallBacks(descriptor, kCFFileDescriptorReadCallBack);
    [self listenFor:NSFileHandleDataAvailableNotification];
    [pipe.fileHandleForReading waitForDataInBackgroundAndNotify];
    pid_t child = fork();
    if (!child) {
        CFFileDescriptorInvalidate(descriptor);
        [pipe.fileHandleForReading closeFile];
        _exit(0);
    }
    int status;
    XCTAssert(waitpid(child, &status, 0) == child && status == 0);
    [pipe.fileHandleForWriting writeData:data_of(@"x")];
    EVENTUALLY(self.heard.count == 1 && *event_record.pending);
    ASSERT_EVENTS("parent 1");
    CFFileDescriptorInvalidate(descriptor);
    CFRelease(source);
    CFRelease(descriptor);
}

@end
