// The poller's lock guards the state of a source. It is taken before the schedule lock.
#include "concurrency/descriptor_source.h"
#include "System/dispatch/poller.h"
#include "concurrency/owners.h"

typedef void (^event_handler)(unsigned events);

@interface __NSDescriptorSource : __NSRunLoopEntry <FNDDescriptorSource> {
  @public
    struct isa_watch _watch;
    struct {
        unsigned enabled ISA_GUARDED_BY(isa_poller_lock);
        unsigned posted ISA_GUARDED_BY(isa_poller_lock);
        event_handler handler ISA_GUARDED_BY(isa_poller_lock);  // Nil after invalidation.
    } _state;
}
@end

static void wake_loops(struct isa_watch *watch) {
    __NSDescriptorSource *source = FND_OBJECT_CONTAINER(watch, __NSDescriptorSource, _watch);
    ISA_HOLD(&fnd_schedule_lock);
    if (source->_guarded.isSignalled) return;
    source->_guarded.isSignalled = true;
    fnd_entry_update_keys(source);
}

static void set_enabled(__NSDescriptorSource *source, unsigned events) ISA_REQUIRES(isa_poller_lock) {
    source->_state.enabled = events;
    if (events != source->_watch.wanted) isa_watch_arm(&source->_watch, events);
}

static void let_go(__NSDescriptorSource *source) {
    isa_lock(&isa_poller_lock);
    isa_watch_end(&source->_watch);
    event_handler handler = source->_state.handler;
    source->_state.handler = nil;
    isa_unlock(&isa_poller_lock);
    [handler release];
}

id<FNDDescriptorSource> fnd_descriptor_source_create(int descriptor,
                                                     event_handler handler) ISA_UNCHECKED_LOCKING {
    __NSDescriptorSource *source = [__NSDescriptorSource new];
    source->_kind = FND_ENTRY_DESCRIPTOR;
    source->_repeats = true;
    source->_watch = (struct isa_watch){descriptor, .ready = wake_loops};
    source->_state.handler = [handler copy];
    source->_callout = fnd_callout_of_block(source->_state.handler);
    return source;
}

@implementation __NSDescriptorSource

- (void)dealloc {
    let_go(self);
    [super dealloc];
}

- (void)invalidate {
    [self retain];
    let_go(self);
    [super invalidate];
    [self release];
}

- (void)enableEvents:(unsigned)events {
    ISA_HOLD(&isa_poller_lock);
    set_enabled(self, _state.enabled | events);
}

- (void)disableEvents:(unsigned)events {
    ISA_HOLD(&isa_poller_lock);
    set_enabled(self, _state.enabled & ~events);
}

- (void)postEvents:(unsigned)events {
    ISA_HOLD(&isa_poller_lock);
    _state.posted |= events;
    wake_loops(&_watch);
}

- (void)fireForActivity:(CFRunLoopActivity)activity {
    isa_lock(&isa_poller_lock);
    unsigned ready = isa_watch_check(&_watch, _state.enabled), events = ready | _state.posted;
    _state.posted = 0;
    set_enabled(self, _state.enabled & ~ready);
    event_handler handler = [_state.handler retain];
    isa_unlock(&isa_poller_lock);
    if ([handler autorelease] && events) handler(events);
}

- (void)setOrder:(NSInteger)order {
    ISA_HOLD(&fnd_schedule_lock);
    _guarded.key = order;
}

- (void)scheduleInRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
    fnd_loop_add(fnd_loop_of(loop), self, mode);
}

- (void)removeFromRunLoop:(NSRunLoop *)loop forMode:(NSRunLoopMode)mode {
    fnd_loop_remove(fnd_loop_of(loop), self, mode);
}

@end
