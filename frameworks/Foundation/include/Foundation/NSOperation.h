// Operations, and queues that start each one when it is ready. Their states support key-value observing.
#pragma once
#include <Foundation/NSThread.h>
#include <dispatch/dispatch.h>

@class NSInvocation;

NS_ASSUME_NONNULL_BEGIN

// Other names for the qualities of service.
#define NSOperationQualityOfService NSQualityOfService
#define NSOperationQualityOfServiceUserInteractive NSQualityOfServiceUserInteractive
#define NSOperationQualityOfServiceUserInitiated NSQualityOfServiceUserInitiated
#define NSOperationQualityOfServiceUtility NSQualityOfServiceUtility
#define NSOperationQualityOfServiceBackground NSQualityOfServiceBackground

typedef NS_ENUM(NSInteger, NSOperationQueuePriority) {
    NSOperationQueuePriorityVeryLow = -8,
    NSOperationQueuePriorityLow = -4,
    NSOperationQueuePriorityNormal = 0,
    NSOperationQueuePriorityHigh = 4,
    NSOperationQueuePriorityVeryHigh = 8,
};

// A subclass overrides -main. An asynchronous subclass overrides -start, -isExecuting and -isFinished
// instead, and sends key-value notifications for the key "isFinished" or "finished".
FOUNDATION_CLASS_EXPORT
@interface NSOperation : NSObject
// Raises NSInvalidArgumentException if the operation is executing, or is not ready.
- (void)start;
- (void)main;
// A cancelled operation stops waiting for its dependencies, and finishes without -main when it is started.
- (void)cancel;
- (void)waitUntilFinished;

@property(readonly, getter=isReady) BOOL ready;
@property(readonly, getter=isExecuting) BOOL executing;
@property(readonly, getter=isFinished) BOOL finished;
@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isAsynchronous) BOOL asynchronous;
@property(readonly, getter=isConcurrent) BOOL concurrent;

- (void)addDependency:(NSOperation *)operation;
- (void)removeDependency:(NSOperation *)operation;
@property(readonly, copy) NSArray<NSOperation *> *dependencies;

// Runs on a global queue once the operation has finished, and is then released.
@property(nullable, copy) void (^completionBlock)(void);
@property NSOperationQueuePriority queuePriority;
@property NSQualityOfService qualityOfService;
@property(nullable, copy) NSString *name;
@end

// The blocks of one operation may run at the same time.
FOUNDATION_CLASS_EXPORT
@interface NSBlockOperation : NSOperation
+ (instancetype)blockOperationWithBlock:(void (^)(void))block;
- (void)addExecutionBlock:(void (^)(void))block;
@property(readonly, copy) NSArray<void (^)(void)> *executionBlocks;
@end

FOUNDATION_EXPORT NSExceptionName const NSInvocationOperationVoidResultException;
FOUNDATION_EXPORT NSExceptionName const NSInvocationOperationCancelledException;

FOUNDATION_CLASS_EXPORT
@interface NSInvocationOperation : NSOperation
// Returns nil if the target has no such method.
- (nullable instancetype)initWithTarget:(id)target selector:(SEL)selector object:(nullable id)argument;
- (instancetype)initWithInvocation:(NSInvocation *)invocation;
@property(readonly, retain) NSInvocation *invocation;
// The result is nil until the operation has finished. A result that is not an object is wrapped in an
// NSValue. If the method raised an exception, reading this property raises it again.
@property(nullable, readonly, retain) id result;
@end

static const NSInteger NSOperationQueueDefaultMaxConcurrentOperationCount = -1;

// Among ready operations, the highest priority starts first, and then the one that was added first.
FOUNDATION_CLASS_EXPORT
@interface NSOperationQueue : NSObject
@property(class, readonly, strong) NSOperationQueue *mainQueue;
// The queue that started the running operation. Outside an operation, this is the main queue on the main
// thread.
@property(class, readonly, strong, nullable) NSOperationQueue *currentQueue;

// Raises NSInvalidArgumentException for an operation that has been added or started before.
- (void)addOperation:(NSOperation *)operation;
- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)wait;
- (void)addOperationWithBlock:(void (^)(void))block;
// The block runs after all earlier operations, and before all later ones.
- (void)addBarrierBlock:(void (^)(void))block;
- (void)cancelAllOperations;
- (void)waitUntilAllOperationsAreFinished;

// The operations that have not finished.
@property(readonly, copy) NSArray<__kindof NSOperation *> *operations;
@property(readonly) NSUInteger operationCount;

@property NSInteger maxConcurrentOperationCount;
@property(getter=isSuspended) BOOL suspended;
@property NSQualityOfService qualityOfService;
@property(nullable, copy) NSString *name;
// The dispatch queue on which operations start. If it is nil, they use a global queue. It can be set only
// while the queue has no operations.
@property(nullable, assign) dispatch_queue_t underlyingQueue;
@end

NS_ASSUME_NONNULL_END
