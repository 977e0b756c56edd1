// Runs another program as a child process. A task is launched once, and cannot be changed afterwards.
#pragma once
#include <Foundation/NSNotification.h>
#include <Foundation/NSThread.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSError, NSString, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSTaskTerminationReason) {
    NSTaskTerminationReasonExit = 1,
    NSTaskTerminationReasonUncaughtSignal = 2,
};

// The run loop of the thread that launched the task posts this, unless the task has a termination handler.
FOUNDATION_EXPORT NSNotificationName const NSTaskDidTerminateNotification;

FOUNDATION_CLASS_EXPORT
@interface NSTask : NSObject
- (instancetype)init NS_DESIGNATED_INITIALIZER;
+ (nullable NSTask *)launchedTaskWithExecutableURL:(NSURL *)url
                                         arguments:(NSArray<NSString *> *)arguments
                                             error:(NSError **)error
                                terminationHandler:(nullable void (^)(NSTask *task))handler;
+ (NSTask *)launchedTaskWithLaunchPath:(NSString *)path arguments:(NSArray<NSString *> *)arguments;

// PATH is not searched, and no shell reads the arguments. Each URL is another form of the path beside it.
@property(nullable, copy) NSURL *executableURL;
@property(nullable, copy) NSString *launchPath;
@property(nullable, copy) NSArray<NSString *> *arguments;
// The child inherits whatever is not set.
@property(nullable, copy) NSDictionary<NSString *, NSString *> *environment;
@property(nullable, copy) NSURL *currentDirectoryURL;
@property(copy) NSString *currentDirectoryPath;
// Each is an NSFileHandle, an NSPipe, or nil for the null device. Launching closes the child's end of a pipe.
@property(nullable, retain) id standardInput;
@property(nullable, retain) id standardOutput;
@property(nullable, retain) id standardError;
// It is stored, and has no effect.
@property NSQualityOfService qualityOfService;
// It is called once, on a worker thread, and is then released.
@property(nullable, copy) void (^terminationHandler)(NSTask *task);

- (BOOL)launchAndReturnError:(NSError **)error;
// Raises an exception where the method above gives an error.
- (void)launch;

// These signal the task's process group, which also has the processes that it started. Each -suspend needs
// its own -resume.
- (void)interrupt;
- (void)terminate;
- (BOOL)suspend;
- (BOOL)resume;

// Runs the current run loop in the default mode until the task has ended.
- (void)waitUntilExit;

@property(readonly) int processIdentifier;
@property(readonly, getter=isRunning) BOOL running;
// These raise an exception until the task has ended. The status is the exit status or the signal. It is -1 if
// the program has reaped the child itself, or ignores SIGCHLD.
@property(readonly) int terminationStatus;
@property(readonly) NSTaskTerminationReason terminationReason;
@end

NS_ASSUME_NONNULL_END
