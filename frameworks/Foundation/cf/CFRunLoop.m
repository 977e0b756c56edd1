// CFRunLoop, built on concurrency/schedule.h. Observers and sources are entries whose callbacks never change,
// so the schedule lock is all that they need.
#include "cf/conventions.h"
#include "cf/type_id.h"
#include "concurrency/owners.h"
#include "concurrency/running.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSString.h>

// NOLINTBEGIN(bugprone-macro-parentheses)
#define LOOP(reference) fnd_loop_of((NSRunLoop *)(reference))
#define ENTRY(reference) ((__NSRunLoopEntry *)(reference))
// NOLINTEND(bugprone-macro-parentheses)

CFTypeID CFRunLoopGetTypeID(void) { return FND_TYPE_ID_RUN_LOOP; }

CFRunLoopRef CFRunLoopGetCurrent(void) { return (CFRunLoopRef)fnd_thread_run_loop(NSThread.currentThread); }

CFRunLoopRef CFRunLoopGetMain(void) { return (CFRunLoopRef)fnd_thread_run_loop(NSThread.mainThread); }

CFRunLoopMode CFRunLoopCopyCurrentMode(CFRunLoopRef loop) {
    return (CFRunLoopMode)[fnd_loop_current_mode(LOOP(loop)) retain];
}

static NSArray<NSString *> *mode_names(struct fnd_loop *loop) {
    NSMutableArray *names = [NSMutableArray array];
    ISA_HOLD(&fnd_schedule_lock);
    for (const struct fnd_mode *mode = loop->modes; mode; mode = mode->next)
        if (mode != loop->common) [names addObject:mode->name];
    return names;
}

CFArrayRef CFRunLoopCopyAllModes(CFRunLoopRef loop) { return FND_CF_OWNED(mode_names(LOOP(loop))); }

CFAbsoluteTime CFRunLoopGetNextTimerFireDate(CFRunLoopRef loop, CFRunLoopMode mode) {
    isa_deadline deadline = fnd_loop_next_deadline(LOOP(loop), (id)mode);
    if (deadline == ISA_NEVER) return 0;
    return CFAbsoluteTimeGetCurrent() + ((double)deadline - (double)isa_now()) / NSEC_PER_SEC;
}

void CFRunLoopAddCommonMode(CFRunLoopRef loop, CFRunLoopMode mode) {
    fnd_loop_add_common_mode(LOOP(loop), (id)mode);
}

void CFRunLoopRun(void) { fnd_loop_run(LOOP(CFRunLoopGetCurrent()), NSDefaultRunLoopMode, ISA_NEVER, false); }

CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode mode, CFTimeInterval seconds,
                                      Boolean returnAfterSourceHandled) {
    if (!mode) return kCFRunLoopRunFinished;
    return fnd_loop_run(LOOP(CFRunLoopGetCurrent()), (id)mode, isa_deadline_in(seconds),
                        returnAfterSourceHandled);
}

void CFRunLoopStop(CFRunLoopRef loop) { fnd_loop_stop(LOOP(loop)); }

void CFRunLoopWakeUp(CFRunLoopRef loop) { isa_event_signal(LOOP(loop)->event); }

Boolean CFRunLoopIsWaiting(CFRunLoopRef loop) { return fnd_loop_is_sleeping(LOOP(loop)); }

void CFRunLoopPerformBlock(CFRunLoopRef loop, CFTypeRef modes, void (^block)(void)) {
    if (!modes || !block) return;
    @autoreleasepool {
        [(NSRunLoop *)loop
            performInModes:[(id)modes isKindOfClass:[NSArray class]] ? (id)modes : @[ (id)modes ]
                     block:block];
    }
}

static CFIndex order_of(__NSRunLoopEntry *entry) {
    ISA_HOLD(&fnd_schedule_lock);
    return entry->_guarded.key;
}

@interface __NSCFRunLoopObserver : __NSRunLoopEntry {
  @public
    void (^_handler)(CFRunLoopObserverRef, CFRunLoopActivity);
    CFRunLoopObserverContext _context;
}
@end

@implementation __NSCFRunLoopObserver

- (void)fireForActivity:(CFRunLoopActivity)activity {
    if (_handler) _handler((CFRunLoopObserverRef)self, activity);
}

- (void)dealloc {
    [_handler release];
    if (_context.release) _context.release(_context.info);
    [super dealloc];
}

@end

CFTypeID CFRunLoopObserverGetTypeID(void) { return FND_TYPE_ID_RUN_LOOP_OBSERVER; }

CFRunLoopObserverRef
CFRunLoopObserverCreateWithHandler(CFAllocatorRef allocator, CFOptionFlags activities, Boolean repeats,
                                   CFIndex order, void (^block)(CFRunLoopObserverRef, CFRunLoopActivity)) {
    __NSCFRunLoopObserver *observer = [__NSCFRunLoopObserver new];
    observer->_kind = FND_ENTRY_OBSERVER;
    fnd_entry_initialize_key(observer, order);
    observer->_activities = activities;
    observer->_repeats = repeats;
    observer->_handler = [block copy];
    observer->_callout = fnd_callout_of_block(observer->_handler);
    return (CFRunLoopObserverRef)observer;
}

CFRunLoopObserverRef CFRunLoopObserverCreate(CFAllocatorRef allocator, CFOptionFlags activities,
                                             Boolean repeats, CFIndex order,
                                             CFRunLoopObserverCallBack callout,
                                             CFRunLoopObserverContext *context) {
    CFRunLoopObserverContext kept = context ? *context : (CFRunLoopObserverContext){0};
    if (kept.retain) kept.info = (void *)kept.retain(kept.info);
    CFRunLoopObserverRef created = CFRunLoopObserverCreateWithHandler(
        allocator, activities, repeats, order, ^(CFRunLoopObserverRef observer, CFRunLoopActivity activity) {
            if (callout) callout(observer, activity, kept.info);
        });
    ((__NSCFRunLoopObserver *)created)->_context = kept;
    ENTRY(created)->_callout = (struct fnd_callout){(void *)callout, .info = kept.info};
    return created;
}

CFOptionFlags CFRunLoopObserverGetActivities(CFRunLoopObserverRef observer) {
    return ENTRY(observer)->_activities;
}

Boolean CFRunLoopObserverDoesRepeat(CFRunLoopObserverRef observer) { return ENTRY(observer)->_repeats; }

CFIndex CFRunLoopObserverGetOrder(CFRunLoopObserverRef observer) { return order_of(ENTRY(observer)); }

void CFRunLoopObserverGetContext(CFRunLoopObserverRef observer, CFRunLoopObserverContext *context) {
    *context = ((__NSCFRunLoopObserver *)observer)->_context;
}

void CFRunLoopObserverInvalidate(CFRunLoopObserverRef observer) { [ENTRY(observer) invalidate]; }

Boolean CFRunLoopObserverIsValid(CFRunLoopObserverRef observer) { return [ENTRY(observer) isValid]; }

void CFRunLoopAddObserver(CFRunLoopRef loop, CFRunLoopObserverRef observer, CFRunLoopMode mode) {
    fnd_loop_add(LOOP(loop), ENTRY(observer), (id)mode);
}

void CFRunLoopRemoveObserver(CFRunLoopRef loop, CFRunLoopObserverRef observer, CFRunLoopMode mode) {
    fnd_loop_remove(LOOP(loop), ENTRY(observer), (id)mode);
}

Boolean CFRunLoopContainsObserver(CFRunLoopRef loop, CFRunLoopObserverRef observer, CFRunLoopMode mode) {
    return fnd_loop_contains(LOOP(loop), ENTRY(observer), (id)mode);
}

@interface __NSCFRunLoopSource : __NSRunLoopEntry {
  @public
    CFRunLoopSourceContext _context;
}
@end

@implementation __NSCFRunLoopSource

- (void)fireForActivity:(CFRunLoopActivity)activity {
    if (_context.perform) _context.perform(_context.info);
}

- (void)didJoinLoop:(NSRunLoop *)loop mode:(NSString *)mode {
    if (_context.schedule) _context.schedule(_context.info, (CFRunLoopRef)loop, (CFRunLoopMode)mode);
}

- (void)didLeaveLoop:(NSRunLoop *)loop mode:(NSString *)mode {
    if (_context.cancel) _context.cancel(_context.info, (CFRunLoopRef)loop, (CFRunLoopMode)mode);
}

- (void)dealloc {
    if (_context.release) _context.release(_context.info);
    [super dealloc];
}

@end

CFTypeID CFRunLoopSourceGetTypeID(void) { return FND_TYPE_ID_RUN_LOOP_SOURCE; }

CFRunLoopSourceRef CFRunLoopSourceCreate(CFAllocatorRef allocator, CFIndex order,
                                         CFRunLoopSourceContext *context) {
    if (!context || context->version) return NULL;
    __NSCFRunLoopSource *source = [__NSCFRunLoopSource new];
    source->_kind = FND_ENTRY_SOURCE;
    fnd_entry_initialize_key(source, order);
    source->_repeats = true;
    source->_context = *context;
    if (context->retain) source->_context.info = (void *)context->retain(context->info);
    source->_callout = (struct fnd_callout){(void *)context->perform, .info = source->_context.info};
    return (CFRunLoopSourceRef)source;
}

CFIndex CFRunLoopSourceGetOrder(CFRunLoopSourceRef source) { return order_of(ENTRY(source)); }

void CFRunLoopSourceGetContext(CFRunLoopSourceRef source, CFRunLoopSourceContext *context) {
    bool has_context = ENTRY(source)->_kind == FND_ENTRY_SOURCE;
    *context = has_context ? ((__NSCFRunLoopSource *)source)->_context : (CFRunLoopSourceContext){0};
}

void CFRunLoopSourceSignal(CFRunLoopSourceRef source) {
    isa_lock(&fnd_schedule_lock);
    ENTRY(source)->_guarded.isSignalled = true;
    fnd_entry_update_keys(ENTRY(source));
    isa_unlock(&fnd_schedule_lock);
}

void CFRunLoopSourceInvalidate(CFRunLoopSourceRef source) { [ENTRY(source) invalidate]; }

Boolean CFRunLoopSourceIsValid(CFRunLoopSourceRef source) { return [ENTRY(source) isValid]; }

void CFRunLoopAddSource(CFRunLoopRef loop, CFRunLoopSourceRef source, CFRunLoopMode mode) {
    fnd_loop_add(LOOP(loop), ENTRY(source), (id)mode);
}

void CFRunLoopRemoveSource(CFRunLoopRef loop, CFRunLoopSourceRef source, CFRunLoopMode mode) {
    fnd_loop_remove(LOOP(loop), ENTRY(source), (id)mode);
}

Boolean CFRunLoopContainsSource(CFRunLoopRef loop, CFRunLoopSourceRef source, CFRunLoopMode mode) {
    return fnd_loop_contains(LOOP(loop), ENTRY(source), (id)mode);
}
