// One lock guards every progress, since a change to one passes up to its ancestors. Observers and handlers
// are called without it.
//
// The fraction and the two flags that follow from the counts are stored. -publish brings them up to date
// after a change, so their observers are told exactly when they change, however many threads report at once.
#include "System/lock/lock.h"
#include "core/support/misuse.h"
#include "events/progress_text.h"
#include <Foundation/Foundation.h>

NSProgressKind const NSProgressKindFile = @"NSProgressKindFile";
NSProgressUserInfoKey const NSProgressEstimatedTimeRemainingKey = @"NSProgressEstimatedTimeRemainingKey";
NSProgressUserInfoKey const NSProgressThroughputKey = @"NSProgressThroughputKey";
NSProgressUserInfoKey const NSProgressFileOperationKindKey = @"NSProgressFileOperationKindKey";
NSProgressUserInfoKey const NSProgressFileURLKey = @"NSProgressFileURLKey";
NSProgressUserInfoKey const NSProgressFileTotalCountKey = @"NSProgressFileTotalCountKey";
NSProgressUserInfoKey const NSProgressFileCompletedCountKey = @"NSProgressFileCompletedCountKey";
NSProgressFileOperationKind const NSProgressFileOperationKindDownloading =
    @"NSProgressFileOperationKindDownloading";
NSProgressFileOperationKind const NSProgressFileOperationKindDecompressingAfterDownloading =
    @"NSProgressFileOperationKindDecompressingAfterDownloading";
NSProgressFileOperationKind const NSProgressFileOperationKindReceiving =
    @"NSProgressFileOperationKindReceiving";
NSProgressFileOperationKind const NSProgressFileOperationKindCopying = @"NSProgressFileOperationKindCopying";
NSProgressFileOperationKind const NSProgressFileOperationKindUploading =
    @"NSProgressFileOperationKindUploading";
NSProgressFileOperationKind const NSProgressFileOperationKindDuplicating =
    @"NSProgressFileOperationKindDuplicating";

static struct isa_lock progress_lock;

// A parent keeps the sum of its children's work, so a report takes the same time however many children there
// are. The sum is in fixed point, where adding and subtracting leave no rounding error behind.
typedef __int128 fixed_units;
static const double FIXED_ONE = 0x1p60;

struct summary {
    double fraction;
    bool is_indeterminate, is_finished;
};

// One call of -becomeCurrentWithPendingUnitCount:. Only its own thread uses it.
@interface __NSProgressFrame : NSObject {
  @public
    __NSProgressFrame *_outer;
    NSProgress *_progress;
    int64_t _pendingCount;
    bool _hasChild;
}
@end

@implementation __NSProgressFrame
@end

static _Thread_local void *innermost_frame;  // Retained.

static __NSProgressFrame *current_frame(void) { return (__bridge __NSProgressFrame *)innermost_frame; }

static void set_current_frame(__NSProgressFrame *frame) {
    void *old = innermost_frame;
    innermost_frame = (__bridge_retained void *)frame;
    CFBridgingRelease(old);
}

static void run_handler(dispatch_block_t handler) {
    if (handler) dispatch_async(dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0), handler);
}

static int64_t saturating_sum(int64_t a, int64_t b) {
    int64_t sum;
    if (!__builtin_add_overflow(a, b, &sum)) return sum;
    return b > 0 ? INT64_MAX : INT64_MIN;
}

// These hold what the program set, if anything.
@interface NSProgress ()
@property(copy) NSString *ownDescription, *ownAdditionalDescription;
@end

@implementation NSProgress {
    struct {
        int64_t total ISA_GUARDED_BY(progress_lock);
        int64_t completed ISA_GUARDED_BY(progress_lock);
        struct summary published ISA_GUARDED_BY(progress_lock);
        // The unfinished children, and the units that they have done.
        NSMutableDictionary<NSValue *, NSProgress *> *children ISA_GUARDED_BY(progress_lock);
        fixed_units childrensUnits ISA_GUARDED_BY(progress_lock);
        // The units that this progress stands for in its parent, and its part of the parent's sum.
        __weak NSProgress *parent ISA_GUARDED_BY(progress_lock);
        int64_t pendingCount ISA_GUARDED_BY(progress_lock);
        fixed_units reportedUnits ISA_GUARDED_BY(progress_lock);
        bool isCancelled ISA_GUARDED_BY(progress_lock);
        bool isPaused ISA_GUARDED_BY(progress_lock);
        dispatch_block_t cancellationHandler ISA_GUARDED_BY(progress_lock);
        dispatch_block_t pausingHandler ISA_GUARDED_BY(progress_lock);
        NSDictionary *userInfo ISA_GUARDED_BY(progress_lock);
    } _guarded;
}

- (instancetype)init {
    return [self initWithParent:nil userInfo:nil];
}

- (instancetype)initWithParent:(NSProgress *)parent userInfo:(NSDictionary *)userInfo {
    __NSProgressFrame *frame = current_frame();
    if (parent && (!frame || parent != frame->_progress))
        fnd_misuse(FND_CALL, NSInvalidArgumentException, @"The parent must be the current progress");
    if (!(self = [super init])) return nil;
    ISA_ASSUME_UNSHARED(progress_lock);
    _guarded.published.is_indeterminate = true;
    _guarded.userInfo = [userInfo copy] ?: @{};
    _cancellable = YES;
    if (parent && !frame->_hasChild) {
        frame->_hasChild = true;
        [parent addChild:self withPendingUnitCount:frame->_pendingCount];
    }
    return self;
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count {
    NSProgress *progress = [[self alloc] initWithParent:self.currentProgress userInfo:nil];
    progress.totalUnitCount = count;
    return progress;
}

+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)count {
    NSProgress *progress = [[self alloc] initWithParent:nil userInfo:nil];
    progress.totalUnitCount = count;
    return progress;
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count
                                    parent:(NSProgress *)parent
                          pendingUnitCount:(int64_t)pendingCount {
    NSProgress *progress = [self discreteProgressWithTotalUnitCount:count];
    [parent addChild:progress withPendingUnitCount:pendingCount];
    return progress;
}

- (NSString *)description {
    return [NSString
        stringWithFormat:@"<%@: %p> : Parent: %p / Fraction completed: %.4f / Completed: %lld of %lld",
                         self.class, self, self.parentProgress, self.fractionCompleted,
                         (long long)self.completedUnitCount, (long long)self.totalUnitCount];
}

#pragma mark The current progress

+ (NSProgress *)currentProgress {
    __NSProgressFrame *frame = current_frame();
    return frame ? frame->_progress : nil;
}

- (void)becomeCurrentWithPendingUnitCount:(int64_t)count {
    if (NSProgress.currentProgress == self)
        fnd_misuse(FND_CALL, NSInvalidArgumentException, @"The progress is already current on this thread");
    __NSProgressFrame *frame = [__NSProgressFrame new];
    frame->_outer = current_frame();
    frame->_progress = self;
    frame->_pendingCount = count;
    set_current_frame(frame);
}

- (void)resignCurrent {
    NS_VALID_UNTIL_END_OF_SCOPE __NSProgressFrame *frame = current_frame();
    if (!frame || frame->_progress != self)
        fnd_misuse(FND_CALL, NSInvalidArgumentException, @"The progress is not current on this thread");
    set_current_frame(frame->_outer);
    if (frame->_hasChild) return;
    int64_t count = frame->_pendingCount;
    [self changeCount:@"completedUnitCount" with:^{
        self->_guarded.completed = saturating_sum(self->_guarded.completed, count);
    }];
}

- (void)performAsCurrentWithPendingUnitCount:(int64_t)count usingBlock:(void(NS_NOESCAPE ^)(void))work {
    [self becomeCurrentWithPendingUnitCount:count];
    @try {
        work();
    } @finally {
        [self resignCurrent];
    }
}

#pragma mark Counts

ISA_REQUIRES(progress_lock) static struct summary summary_of(NSProgress *progress) {
    int64_t total = progress->_guarded.total, completed = progress->_guarded.completed;
    if (total < 0 || completed < 0 || (total == 0 && completed == 0))
        return (struct summary){.is_indeterminate = true};
    double units = (double)completed + (double)progress->_guarded.childrensUnits / FIXED_ONE;
    return (struct summary){total ? units / (double)total : 1, .is_finished = completed >= total};
}

// Brings the parent's sum up to date with the child. A child that has finished leaves the parent, if it may.
ISA_REQUIRES(progress_lock) static void report(NSProgress *child, NSProgress *parent, bool may_leave) {
    if (child->_guarded.parent != parent) return;
    struct summary summary = summary_of(child);
    int64_t pending = child->_guarded.pendingCount;
    bool leaves = may_leave && summary.is_finished;
    fixed_units units = leaves ? 0 : (fixed_units)(MIN(summary.fraction, 1.0) * (double)pending * FIXED_ONE);
    parent->_guarded.childrensUnits += units - child->_guarded.reportedUnits;
    child->_guarded.reportedUnits = units;
    if (!leaves) return;
    parent->_guarded.completed = saturating_sum(parent->_guarded.completed, pending);
    [parent->_guarded.children removeObjectForKey:[NSValue valueWithNonretainedObject:child]];
    child->_guarded.parent = nil;
}

- (struct summary)currentSummary {
    ISA_HOLD(&progress_lock);
    return summary_of(self);
}

- (struct summary)publishedSummary {
    ISA_HOLD(&progress_lock);
    return _guarded.published;
}

- (NSProgress *)parentProgress {
    ISA_HOLD(&progress_lock);
    return _guarded.parent;
}

- (void)publish {
    struct summary old = self.publishedSummary, new = self.currentSummary;
    NSString *keys[3];
    size_t count = 0;
    if (old.is_finished != new.is_finished) keys[count++] = @"finished";
    if (old.is_indeterminate != new.is_indeterminate) keys[count++] = @"indeterminate";
    if (old.fraction != new.fraction) keys[count++] = @"fractionCompleted";
    if (!count) return;
    for (size_t i = 0; i < count; i++) [self willChangeValueForKey:keys[i]];
    isa_lock(&progress_lock);
    // Another thread may have changed the counts since. It announces whatever else that changes.
    struct summary latest = summary_of(self);
    if (old.is_finished != new.is_finished) _guarded.published.is_finished = latest.is_finished;
    if (old.is_indeterminate != new.is_indeterminate)
        _guarded.published.is_indeterminate = latest.is_indeterminate;
    if (old.fraction != new.fraction) _guarded.published.fraction = latest.fraction;
    isa_unlock(&progress_lock);
    while (count) [self didChangeValueForKey:keys[--count]];
}

// Runs the block under the lock, and tells the observers and the ancestors. The key may be nil.
- (void)changeCount:(NSString *)key with:(void(NS_NOESCAPE ^)(void))change {
    NS_VALID_UNTIL_END_OF_SCOPE NSProgress *progress = self;  // Its parent may be its last owner.
    if (key) [progress willChangeValueForKey:key];
    isa_lock(&progress_lock);
    change();
    isa_unlock(&progress_lock);
    [progress publish];
    if (key) [progress didChangeValueForKey:key];
    [progress reportToParent];
}

- (void)reportToParent {
    NSProgress *parent = self.parentProgress;
    if (!parent) return;
    bool isFinished = self.currentSummary.is_finished;
    [parent changeCount:isFinished ? @"completedUnitCount" : nil with:^{
        report(self, parent, isFinished);
    }];
}

- (int64_t)totalUnitCount {
    ISA_HOLD(&progress_lock);
    return _guarded.total;
}

- (void)setTotalUnitCount:(int64_t)count {
    [self changeCount:@"totalUnitCount" with:^{
        self->_guarded.total = count;
    }];
}

- (int64_t)completedUnitCount {
    ISA_HOLD(&progress_lock);
    return _guarded.completed;
}

- (void)setCompletedUnitCount:(int64_t)count {
    [self changeCount:@"completedUnitCount" with:^{
        self->_guarded.completed = count;
    }];
}

- (double)fractionCompleted {
    return self.publishedSummary.fraction;
}

- (BOOL)isIndeterminate {
    return self.publishedSummary.is_indeterminate;
}

- (BOOL)isFinished {
    return self.publishedSummary.is_finished;
}

#pragma mark Children

// Returns the reason if the child cannot be adopted.
- (NSString *)adoptChild:(NSProgress *)child pendingCount:(int64_t)count {
    NSValue *key = [NSValue valueWithNonretainedObject:child];
    // These are released after the lock is, since this thread may have become the last owner of one.
    NS_VALID_UNTIL_END_OF_SCOPE NSMutableArray<NSProgress *> *seen = [NSMutableArray new];
    ISA_HOLD(&progress_lock);
    NSProgress *oldParent = child->_guarded.parent;
    if (oldParent) {
        [seen addObject:oldParent];
        return @"The progress is already the child of another progress";
    }
    for (NSProgress *ancestor = self; ancestor; ancestor = ancestor->_guarded.parent) {
        [seen addObject:ancestor];
        if (ancestor == child) return @"A progress cannot be its own descendant";
    }
    if (!_guarded.children) _guarded.children = [NSMutableDictionary new];
    _guarded.children[key] = child;
    child->_guarded.parent = self;
    child->_guarded.pendingCount = count;
    child->_guarded.reportedUnits = 0;
    return nil;
}

- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)count {
    fnd_require_argument(FND_CALL, (__bridge void *)child);
    NSString *refusal = [self adoptChild:child pendingCount:count];
    if (refusal) fnd_misuse(FND_CALL, NSInvalidArgumentException, @"%@", refusal);
    if (self.cancelled) [child cancel];
    if (self.paused) [child pause];
    [child reportToParent];
}

- (NSArray<NSProgress *> *)unfinishedChildren {
    ISA_HOLD(&progress_lock);
    return _guarded.children.allValues;
}

#pragma mark Cancelling and pausing

- (BOOL)isCancelled {
    ISA_HOLD(&progress_lock);
    return _guarded.isCancelled;
}

- (BOOL)isPaused {
    ISA_HOLD(&progress_lock);
    return _guarded.isPaused;
}

- (void)cancel {
    if (self.cancelled) return;
    [self willChangeValueForKey:@"cancelled"];
    isa_lock(&progress_lock);
    dispatch_block_t handler = _guarded.isCancelled ? nil : _guarded.cancellationHandler;
    _guarded.isCancelled = true;
    isa_unlock(&progress_lock);
    [self didChangeValueForKey:@"cancelled"];
    run_handler(handler);
    for (NSProgress *child in self.unfinishedChildren) [child cancel];
}

- (void)changePausedTo:(bool)isPaused {
    if (self.paused == isPaused) return;
    dispatch_block_t resumingHandler = self.resumingHandler;
    [self willChangeValueForKey:@"paused"];
    isa_lock(&progress_lock);
    bool changes = _guarded.isPaused != isPaused;
    dispatch_block_t handler = isPaused ? _guarded.pausingHandler : resumingHandler;
    _guarded.isPaused = isPaused;
    isa_unlock(&progress_lock);
    [self didChangeValueForKey:@"paused"];
    if (changes) run_handler(handler);
}

- (void)pause {
    [self changePausedTo:true];
    for (NSProgress *child in self.unfinishedChildren) [child pause];
}

- (void)resume {
    [self changePausedTo:false];
    for (NSProgress *child in self.unfinishedChildren) [child resume];
}

// Stores the handler, and runs it if its event has already happened. The old one is released without the
// lock.
static void replace_handler(__strong dispatch_block_t *slot, dispatch_block_t handler,
                            const bool *has_happened) {
    handler = [handler copy];
    isa_lock(&progress_lock);
    __attribute__((unused)) NS_VALID_UNTIL_END_OF_SCOPE dispatch_block_t old = *slot;
    *slot = handler;
    bool is_late = *has_happened;
    isa_unlock(&progress_lock);
    if (is_late) run_handler(handler);
}

- (dispatch_block_t)cancellationHandler {
    ISA_HOLD(&progress_lock);
    return _guarded.cancellationHandler;
}

- (void)setCancellationHandler:(dispatch_block_t)handler {
    replace_handler(&_guarded.cancellationHandler, handler, &_guarded.isCancelled);
}

- (dispatch_block_t)pausingHandler {
    ISA_HOLD(&progress_lock);
    return _guarded.pausingHandler;
}

- (void)setPausingHandler:(dispatch_block_t)handler {
    replace_handler(&_guarded.pausingHandler, handler, &_guarded.isPaused);
}

#pragma mark User info and descriptions

- (NSDictionary *)userInfo {
    ISA_HOLD(&progress_lock);
    return _guarded.userInfo;
}

// Returns false if another thread has changed the user info. The caller keeps the old one alive.
- (bool)replaceUserInfo:(NSDictionary *)old with:(NSDictionary *)new {
    ISA_HOLD(&progress_lock);
    if (_guarded.userInfo != old) return false;
    _guarded.userInfo = new;
    return true;
}

- (void)setUserInfoObject:(id)object forKey:(NSProgressUserInfoKey)key {
    fnd_require_argument(FND_CALL, (__bridge void *)key);
    [self willChangeValueForKey:@"userInfo"];
    for (bool isStored = false; !isStored;) {
        NS_VALID_UNTIL_END_OF_SCOPE NSDictionary *old = self.userInfo;
        NSMutableDictionary *changed = [old mutableCopy];
        changed[key] = object;
        isStored = [self replaceUserInfo:old with:[changed copy]];
    }
    [self didChangeValueForKey:@"userInfo"];
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define USER_INFO_PROPERTY(type, getter, Name)                                                               \
    -(type *)getter {                                                                                        \
        return self.userInfo[NSProgress##Name##Key];                                                         \
    }                                                                                                        \
    -(void)set##Name : (type *)value {                                                                       \
        [self setUserInfoObject:[value copy] forKey:NSProgress##Name##Key];                                  \
    }                                                                                                        \
    +(BOOL)automaticallyNotifiesObserversOf##Name {                                                          \
        return NO;                                                                                           \
    }                                                                                                        \
    +(NSSet *)keyPathsForValuesAffecting##Name {                                                             \
        return [NSSet setWithObject:@"userInfo"];                                                            \
    }
// NOLINTEND(bugprone-macro-parentheses)

USER_INFO_PROPERTY(NSNumber, estimatedTimeRemaining, EstimatedTimeRemaining)
USER_INFO_PROPERTY(NSNumber, throughput, Throughput)
USER_INFO_PROPERTY(NSString, fileOperationKind, FileOperationKind)
USER_INFO_PROPERTY(NSURL, fileURL, FileURL)
USER_INFO_PROPERTY(NSNumber, fileTotalCount, FileTotalCount)
USER_INFO_PROPERTY(NSNumber, fileCompletedCount, FileCompletedCount)

- (NSString *)localizedDescription {
    return self.ownDescription ?: fnd_progress_description(self);
}

- (void)setLocalizedDescription:(NSString *)description {
    self.ownDescription = description;
}

- (NSString *)localizedAdditionalDescription {
    return self.ownAdditionalDescription ?: fnd_progress_additional_description(self);
}

- (void)setLocalizedAdditionalDescription:(NSString *)description {
    self.ownAdditionalDescription = description;
}

#pragma mark Observing

+ (BOOL)automaticallyNotifiesObserversOfTotalUnitCount {
    return NO;
}

+ (BOOL)automaticallyNotifiesObserversOfCompletedUnitCount {
    return NO;
}

+ (NSSet *)keyPathsForValuesAffectingLocalizedDescription {
    return [NSSet setWithObjects:@"fractionCompleted", @"kind", @"userInfo", nil];
}

+ (NSSet *)keyPathsForValuesAffectingLocalizedAdditionalDescription {
    return [NSSet setWithObjects:@"completedUnitCount", @"totalUnitCount", @"kind", @"userInfo", nil];
}

@end
