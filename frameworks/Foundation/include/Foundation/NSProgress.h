// The progress of a task, which may be made of other tasks. Any thread may use any method. Every property can
// be observed, and its observers are called on the thread that made the change.
#pragma once
#include <Foundation/NSObject.h>

@class NSDictionary<KeyType, ObjectType>, NSNumber, NSURL;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSProgressKind NS_TYPED_EXTENSIBLE_ENUM;
// The units are bytes of files.
FOUNDATION_EXPORT NSProgressKind const NSProgressKindFile;

typedef NSString *NSProgressUserInfoKey NS_TYPED_EXTENSIBLE_ENUM;
FOUNDATION_EXPORT NSProgressUserInfoKey const NSProgressEstimatedTimeRemainingKey;
FOUNDATION_EXPORT NSProgressUserInfoKey const NSProgressThroughputKey;
FOUNDATION_EXPORT NSProgressUserInfoKey const NSProgressFileOperationKindKey;
FOUNDATION_EXPORT NSProgressUserInfoKey const NSProgressFileURLKey;
FOUNDATION_EXPORT NSProgressUserInfoKey const NSProgressFileTotalCountKey;
FOUNDATION_EXPORT NSProgressUserInfoKey const NSProgressFileCompletedCountKey;

typedef NSString *NSProgressFileOperationKind NS_TYPED_EXTENSIBLE_ENUM;
FOUNDATION_EXPORT NSProgressFileOperationKind const NSProgressFileOperationKindDownloading;
FOUNDATION_EXPORT NSProgressFileOperationKind const NSProgressFileOperationKindDecompressingAfterDownloading;
FOUNDATION_EXPORT NSProgressFileOperationKind const NSProgressFileOperationKindReceiving;
FOUNDATION_EXPORT NSProgressFileOperationKind const NSProgressFileOperationKindCopying;
FOUNDATION_EXPORT NSProgressFileOperationKind const NSProgressFileOperationKindUploading;
FOUNDATION_EXPORT NSProgressFileOperationKind const NSProgressFileOperationKindDuplicating;

FOUNDATION_CLASS_EXPORT
@interface NSProgress : NSObject
// The parent must be nil or the current progress.
- (instancetype)initWithParent:(nullable NSProgress *)parent
                      userInfo:(nullable NSDictionary<NSProgressUserInfoKey, id> *)userInfo
    NS_DESIGNATED_INITIALIZER;
// The first of these makes a child of the current progress, if there is one.
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count;
+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)count;
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count
                                    parent:(NSProgress *)parent
                          pendingUnitCount:(int64_t)pendingCount;

// The receiver retains the child until the child finishes, and then counts the pending units as completed.
- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)count;

// The first child that this thread makes while the receiver is current gets the pending units. If it makes
// none, -resignCurrent counts them as completed.
+ (nullable NSProgress *)currentProgress;
- (void)becomeCurrentWithPendingUnitCount:(int64_t)count;
- (void)resignCurrent;
- (void)performAsCurrentWithPendingUnitCount:(int64_t)count usingBlock:(void(NS_NOESCAPE ^)(void))work;

@property int64_t totalUnitCount;
@property int64_t completedUnitCount;
// This includes the work of unfinished children.
@property(readonly) double fractionCompleted;
// A progress is indeterminate if either count is negative, or both are 0.
@property(readonly, getter=isIndeterminate) BOOL indeterminate;
@property(readonly, getter=isFinished) BOOL finished;

// These three pass down to the children, and work whatever `cancellable` and `pausable` say.
- (void)cancel;
- (void)pause;
- (void)resume;
@property(getter=isCancellable) BOOL cancellable;
@property(getter=isPausable) BOOL pausable;
@property(readonly, getter=isCancelled) BOOL cancelled;
@property(readonly, getter=isPaused) BOOL paused;
// A handler runs on a global queue. One that is set after the progress was cancelled or paused runs too.
@property(nullable, copy) void (^cancellationHandler)(void);
@property(nullable, copy) void (^pausingHandler)(void);
@property(nullable, copy) void (^resumingHandler)(void);

@property(nullable, copy) NSProgressKind kind;
@property(readonly, copy) NSDictionary<NSProgressUserInfoKey, id> *userInfo;
- (void)setUserInfoObject:(nullable id)object forKey:(NSProgressUserInfoKey)key;
// Each of these is an entry of the user info.
@property(nullable, copy) NSNumber *estimatedTimeRemaining;
@property(nullable, copy) NSNumber *throughput;
@property(nullable, copy) NSProgressFileOperationKind fileOperationKind;
@property(nullable, copy) NSURL *fileURL;
@property(nullable, copy) NSNumber *fileTotalCount;
@property(nullable, copy) NSNumber *fileCompletedCount;

// Unless you set them, these are made from the counts, the kind and the user info, in English.
@property(null_resettable, copy) NSString *localizedDescription;
@property(null_resettable, copy) NSString *localizedAdditionalDescription;
@end

@protocol NSProgressReporting <NSObject>
@property(readonly) NSProgress *progress;
@end

NS_ASSUME_NONNULL_END
