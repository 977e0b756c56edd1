#include "session/mailbox.h"
#include "System/lock/lock.h"

static struct isa_lock mailboxes_lock;

@implementation __NSURLMailbox {
    struct {
        id source ISA_GUARDED_BY(mailboxes_lock);
        NSMutableArray<dispatch_block_t> *blocks ISA_GUARDED_BY(mailboxes_lock);  // Nil once it is closed.
        NSArray<NSRunLoop *> *loops ISA_GUARDED_BY(mailboxes_lock);  // All in which it has been scheduled.
        bool isRunningBlock ISA_GUARDED_BY(mailboxes_lock);
    } _guarded;
}

static void perform(void *context) { [(__bridge __NSURLMailbox *)context _runBlocks]; }

- (instancetype)init {
    if (!(self = [super init])) return nil;
    ISA_ASSUME_UNSHARED(mailboxes_lock);
    _guarded.blocks = [NSMutableArray array];
    _guarded.loops = @[];
    return self;
}

- (NSArray<NSRunLoop *> *)_loops {
    ISA_HOLD(&mailboxes_lock);
    return _guarded.loops;
}

- (bool)hasPlace {
    return self.queue || [self _loops].count;
}

// The source and the mailbox retain each other until the mailbox is closed.
- (id)_sourceForLoop:(NSRunLoop *)loop {
    ISA_HOLD(&mailboxes_lock);
    if (!_guarded.blocks) return nil;
    CFRunLoopSourceContext context = {
        .info = (__bridge void *)self, .retain = CFRetain, .release = CFRelease, .perform = perform};
    if (!_guarded.source) _guarded.source = CFBridgingRelease(CFRunLoopSourceCreate(NULL, 0, &context));
    if (![_guarded.loops containsObject:loop]) _guarded.loops = [_guarded.loops arrayByAddingObject:loop];
    return _guarded.source;
}

- (id)_source {
    ISA_HOLD(&mailboxes_lock);
    return _guarded.source;
}

- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
    id source = [self _sourceForLoop:loop];
    if (!source) return;
    CFRunLoopAddSource(loop.getCFRunLoop, (__bridge CFRunLoopSourceRef)source, (__bridge CFRunLoopMode)mode);
    CFRunLoopWakeUp(loop.getCFRunLoop);
}

- (void)unscheduleFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
    id source = [self _source];
    if (source)
        CFRunLoopRemoveSource(loop.getCFRunLoop, (__bridge CFRunLoopSourceRef)source,
                              (__bridge CFRunLoopMode)mode);
}

- (void)post:(dispatch_block_t)block {
    isa_lock(&mailboxes_lock);
    [_guarded.blocks addObject:[block copy]];
    isa_unlock(&mailboxes_lock);
    NSOperationQueue *queue = self.queue;
    if (queue)
        return [queue addOperationWithBlock:^{
            [self _runBlocks];
        }];
    id source = [self _source];
    if (source) CFRunLoopSourceSignal((__bridge CFRunLoopSourceRef)source);
    for (NSRunLoop *loop in [self _loops]) CFRunLoopWakeUp(loop.getCFRunLoop);
}

// Returns nil if there is no block, or if another call of -_runBlocks is running one and will take the rest.
- (dispatch_block_t)_takeBlockAfterOwn:(bool)hasRunOne {
    ISA_HOLD(&mailboxes_lock);
    if (_guarded.isRunningBlock && !hasRunOne) return nil;
    dispatch_block_t block = _guarded.blocks.firstObject;
    if (block) [_guarded.blocks removeObjectAtIndex:0];
    _guarded.isRunningBlock = block != nil;
    return block;
}

- (void)_runBlocks {
    for (dispatch_block_t block = [self _takeBlockAfterOwn:false]; block;
         block = [self _takeBlockAfterOwn:true])
        @autoreleasepool {
            block();
        }
}

- (void)close {
    isa_lock(&mailboxes_lock);
    // The blocks are released outside the lock, because they retain the program's objects.
    __attribute__((objc_precise_lifetime, unused)) NSArray *blocks = _guarded.blocks;
    id source = _guarded.source;
    _guarded.blocks = nil;
    _guarded.source = nil;
    isa_unlock(&mailboxes_lock);
    if (source) CFRunLoopSourceInvalidate((__bridge CFRunLoopSourceRef)source);
    for (NSRunLoop *loop in [self _loops]) CFRunLoopWakeUp(loop.getCFRunLoop);
}

@end
