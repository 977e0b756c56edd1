// A port is a run loop source that is never signalled.
#include "concurrency/owners.h"
#include "core/support/misuse.h"

NSNotificationName const NSPortDidBecomeInvalidNotification = @"NSPortDidBecomeInvalidNotification";

@implementation NSPort {
    __NSRunLoopEntry *_source;
    bool _hasPosted;
}

+ (NSPort *)port {
    return [[(self == [NSPort class] ? [NSMachPort class] : self) new] autorelease];
}

- (instancetype)init {
    if ((self = [super init])) {
        _source = [__NSRunLoopEntry new];
        _source->_kind = FND_ENTRY_SOURCE;
        _source->_isPort = true;
        _source->_callout.info = self;
        fnd_entry_initialize_key(_source, 200);  // The order that a Mac gives to a port.
    }
    return self;
}

- (void)dealloc {
    [_source release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self retain];
}

- (void)invalidate {
    [_source invalidate];
    if (!__atomic_exchange_n(&_hasPosted, true, __ATOMIC_RELAXED))
        [[NSNotificationCenter defaultCenter] postNotificationName:NSPortDidBecomeInvalidNotification
                                                            object:self];
}

- (BOOL)isValid {
    return [_source isValid];
}

- (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {
    fnd_require_argument(FND_CALL, runLoop);
    fnd_require_argument(FND_CALL, mode);
    fnd_loop_add(fnd_loop_of(runLoop), _source, mode);
}

- (void)removeFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {
    fnd_require_argument(FND_CALL, runLoop);
    fnd_require_argument(FND_CALL, mode);
    fnd_loop_remove(fnd_loop_of(runLoop), _source, mode);
}

@end

@implementation NSMachPort
@end
