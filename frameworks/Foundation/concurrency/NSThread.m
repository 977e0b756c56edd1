// A running thread owns its NSThread through a pthread key, whose destructor ends it however the thread
// exits.
//
//   new -> starting -> executing -> finished        A thread that we did not start begins as executing.
//
// The thread lock guards each thread's state, dictionary and run loop. The schedule lock is taken inside it.
#include "System/dispatch/current.h"
#include "System/dispatch/fatal.h"
#include "System/lock/lock.h"
#include "concurrency/exit.h"
#include "concurrency/owners.h"
#include "concurrency/running.h"
#include "core/exception/backtrace.h"
#include "core/support/misuse.h"
#include <Foundation/NSDictionary.h>
#include <dispatch/once.h>
#include <errno.h>
#include <objc/message.h>
#include <stdatomic.h>
#include <string.h>

NSNotificationName const NSWillBecomeMultiThreadedNotification = @"NSWillBecomeMultiThreadedNotification";
NSNotificationName const NSThreadWillExitNotification = @"NSThreadWillExitNotification";

enum state { NEW, STARTING, EXECUTING, FINISHED };

static _Thread_local NSThread *current;
static atomic_bool is_multithreaded;
static struct isa_lock thread_lock;
// A thread is numbered when it is first described.
static long last_number ISA_GUARDED_BY(thread_lock) = 1;

static void name_this_thread(NSString *name) {
    char shortened[64];  // The limit of pthread_setname_np.
    strlcpy(shortened, name.UTF8String ?: "", sizeof shortened);
    if (*shortened) pthread_setname_np(shortened);
}

@interface NSThread ()
@property(copy) NSString *storedName;
@end

@implementation NSThread {
    void (^_body)(void);
    struct {
        enum state state ISA_GUARDED_BY(thread_lock);
        long number ISA_GUARDED_BY(thread_lock);
        NSMutableDictionary *dictionary ISA_GUARDED_BY(thread_lock);
        NSRunLoop *runLoop ISA_GUARDED_BY(thread_lock);
    } _guarded;
    bool _isMain;
    atomic_bool _isCancelled;
}

static enum state advance(NSThread *thread, enum state from, enum state to) {
    isa_lock(&thread_lock);
    enum state old = thread->_guarded.state;
    if (old == from) thread->_guarded.state = to;
    isa_unlock(&thread_lock);
    return old;
}

static enum state state_of(NSThread *thread) { return advance(thread, NEW, NEW); }

NSRunLoop *fnd_thread_run_loop(NSThread *thread) {
    ISA_HOLD(&thread_lock);
    if (!thread->_guarded.runLoop) {
        thread->_guarded.runLoop = fnd_run_loop_create(thread->_isMain);
        if (thread->_guarded.state == FINISHED) fnd_loop_close(fnd_loop_of(thread->_guarded.runLoop));
    }
    return thread->_guarded.runLoop;
}

static void end_thread(void *object) {
    NSThread *thread = object;
    @autoreleasepool {
        [NSNotificationCenter.defaultCenter postNotificationName:NSThreadWillExitNotification object:thread];
        [thread->_body release];
        thread->_body = nil;
        fnd_loop_close(fnd_loop_of(fnd_thread_run_loop(thread)));
        isa_lock(&thread_lock);
        NSMutableDictionary *dictionary = thread->_guarded.dictionary;
        thread->_guarded.dictionary = nil;
        isa_unlock(&thread_lock);
        [dictionary release];
    }
    advance(thread, EXECUTING, FINISHED);
    current = nil;
    [thread release];
}

// Makes `thread` the calling thread's NSThread, and takes over the caller's reference to it.
static void set_current_thread(NSThread *thread) {
    static pthread_key_t key;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        pthread_key_create(&key, end_thread);
    });
    pthread_setspecific(key, current = thread);
}

static NSThread *new_running_thread(bool isMain) {
    NSThread *thread = [NSThread new];
    ISA_ASSUME_UNSHARED(thread_lock);
    thread->_guarded.state = EXECUTING;
    thread->_isMain = isMain;
    if (isMain) {
        thread->_guarded.number = 1;
        thread.storedName = @"main";
    }
    return thread;
}

+ (NSThread *)mainThread {
    static NSThread *thread;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        thread = new_running_thread(true);
    });
    return thread;
}

+ (NSThread *)currentThread {
    if (!current)
        set_current_thread(isa_is_main_thread() ? [NSThread.mainThread retain] : new_running_thread(false));
    return current;
}

+ (BOOL)isMainThread {
    return isa_is_main_thread();
}

+ (BOOL)isMultiThreaded {
    return is_multithreaded;
}

- (instancetype)init {
    if ((self = [super init])) {
        _stackSize = 512 * 1024;
        _threadPriority = 0.5;
        _qualityOfService = NSQualityOfServiceDefault;
    }
    return self;
}

- (instancetype)initWithBlock:(void (^)(void))block {
    if (!block)
        fnd_misuse((struct fnd_call){[self autorelease], _cmd}, NSInvalidArgumentException,
                   @"block targets for threads cannot be nil");
    if ((self = [self init])) _body = [block copy];
    return self;
}

- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument {
    if (target && ![target respondsToSelector:selector] && ![target methodSignatureForSelector:selector])
        fnd_misuse((struct fnd_call){[self autorelease], _cmd}, NSInvalidArgumentException,
                   @"target does not implement selector (*** %@)",
                   fnd_call_description((struct fnd_call){target, selector}));
    return [self initWithBlock:^{
        ((void (*)(id, SEL, id))objc_msgSend)(target, selector, argument);
    }];
}

- (void)dealloc {
    ISA_ASSUME_UNSHARED(thread_lock);
    // A thread that never started may have been sent messages.
    if (_guarded.runLoop) fnd_loop_close(fnd_loop_of(_guarded.runLoop));
    [_guarded.runLoop release];
    [_guarded.dictionary release];
    [_storedName release];
    [_body release];
    [super dealloc];
}

static void *run_thread(void *object) {
    NSThread *thread = object;
    set_current_thread(thread);
    advance(thread, STARTING, EXECUTING);
    if (thread.qualityOfService != NSQualityOfServiceDefault)
        pthread_set_qos_class_self_np((qos_class_t)thread.qualityOfService, 0);
    @autoreleasepool {
        name_this_thread(thread.name);
        if (!thread.isCancelled) [thread main];
    }
    return NULL;
}

// The system's default stack size is much larger than a Mac's, and sanitizers need that much. So `stackSize`
// can only raise it.
static int create_thread(NSThread *thread) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    size_t size;
    pthread_attr_getstacksize(&attributes, &size);
    if (thread.stackSize > size) pthread_attr_setstacksize(&attributes, thread.stackSize);
    pthread_t handle;
    int error = pthread_create(&handle, &attributes, run_thread, [thread retain]);
    pthread_attr_destroy(&attributes);
    if (error) [thread release];
    return error;
}

- (void)start {
    if (advance(self, NEW, STARTING) != NEW)
        fnd_misuse(FND_CALL, NSInvalidArgumentException, @"attempt to start the thread again");
    if (!atomic_exchange(&is_multithreaded, true))
        [NSNotificationCenter.defaultCenter postNotificationName:NSWillBecomeMultiThreadedNotification
                                                          object:nil];
    int error = create_thread(self);
    if (!error) return;
    advance(self, STARTING, NEW);
    fnd_misuse(FND_CALL, NSInternalInconsistencyException, @"Thread creation failed with error %d", error);
}

- (void)main {
    if (_body) _body();
}

+ (void)detachNewThreadSelector:(SEL)selector toTarget:(id)target withObject:(id)argument {
    NSThread *thread = [[self alloc] initWithTarget:target selector:selector object:argument];
    [thread start];
    [thread release];
}

+ (void)detachNewThreadWithBlock:(void (^)(void))block {
    NSThread *thread = [[self alloc] initWithBlock:block];
    [thread start];
    [thread release];
}

+ (void)sleepForTimeInterval:(NSTimeInterval)interval {
    isa_deadline deadline = isa_deadline_in(interval);
    struct timespec time = {deadline / NSEC_PER_SEC, deadline % NSEC_PER_SEC};
    while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL) == EINTR) continue;
}

+ (void)sleepUntilDate:(NSDate *)date {
    [self sleepForTimeInterval:date.timeIntervalSinceNow];
}

+ (void)exit {
    if (isa_frames_current())
        isa_dispatch_fatal("+[NSThread exit] called from a block on a dispatch queue\n"
                           "  hint: the queue would wait for ever; return from the block instead");
    fnd_loop_abandon_runs(fnd_loop_of(fnd_thread_run_loop(NSThread.currentThread)));
    fnd_exit_thread_without_unwinding();
}

- (void)cancel {
    _isCancelled = true;
}

- (BOOL)isCancelled {
    return _isCancelled;
}

- (BOOL)isExecuting {
    return state_of(self) == EXECUTING;
}

- (BOOL)isFinished {
    return state_of(self) == FINISHED;
}

- (BOOL)isMainThread {
    return _isMain;
}

- (NSMutableDictionary *)threadDictionary {
    isa_lock(&thread_lock);
    if (!_guarded.dictionary) _guarded.dictionary = [NSMutableDictionary new];
    NSMutableDictionary *dictionary = _guarded.dictionary;
    isa_unlock(&thread_lock);
    return dictionary;
}

- (NSString *)name {
    return self.storedName ?: @"";
}

// The main thread is not renamed in the kernel, because its name is also the process's name, which ps and
// killall use.
- (void)setName:(NSString *)name {
    self.storedName = name;
    if (self == current && !_isMain) name_this_thread(name);
}

+ (double)threadPriority {
    return NSThread.currentThread.threadPriority;
}

+ (BOOL)setThreadPriority:(double)priority {
    NSThread.currentThread.threadPriority = priority;
    return YES;
}

+ (NSArray<NSNumber *> *)callStackReturnAddresses {
    FND_CALLERS(trace);
    return fnd_backtrace_addresses(&trace);
}

+ (NSArray<NSString *> *)callStackSymbols {
    FND_CALLERS(trace);
    return fnd_backtrace_symbols(&trace);
}

- (NSString *)description {
    isa_lock(&thread_lock);
    if (!_guarded.number) _guarded.number = ++last_number;
    long number = _guarded.number;
    isa_unlock(&thread_lock);
    return [NSString
        stringWithFormat:@"%@{number = %ld, name = %@}", [super description], number, self.storedName];
}

@end
