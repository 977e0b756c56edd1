#include "load/timeouts.h"
#include "base/threads.h"

static NSTimeInterval now(void) { return NSProcessInfo.processInfo.systemUptime; }

// The limit of a wait changes at every chunk of data. So the timer is only ever moved to an earlier time, and
// is set again if it fires too early.
@implementation __NSURLTimeouts {
    dispatch_source_t _timer;
    dispatch_block_t _handler;
    NSTimeInterval _totalDeadline, _waitDeadline, _firing, _suspension;
}

- (instancetype)initWithTotalLimit:(NSTimeInterval)limit handler:(dispatch_block_t)handler {
    if (!(self = [super init])) return nil;
    _handler = handler;
    _totalDeadline = limit > 0 ? now() + limit : INFINITY;
    _waitDeadline = _firing = INFINITY;
    _timer = net_timer_create(^{
        [self _fire];
    });
    [self _arm];
    return self;
}

- (void)_arm {
    NSTimeInterval deadline = MIN(_totalDeadline, _waitDeadline);
    if (deadline >= _firing || _suspended) return;
    _firing = deadline;
    net_timer_set(_timer, MAX(deadline - now(), 0));
}

- (void)_fire {
    _firing = INFINITY;
    dispatch_block_t handler = _handler;
    if (!_suspended && now() >= MIN(_totalDeadline, _waitDeadline)) return handler();
    [self _arm];
}

- (void)waitAtMost:(NSTimeInterval)limit {
    _waitDeadline = (_suspended ? _suspension : now()) + limit;
    [self _arm];
}

- (void)setSuspended:(bool)suspended {
    if (suspended == _suspended) return;
    _suspended = suspended;
    if (suspended) {
        _suspension = now();
        return;
    }
    _totalDeadline += now() - _suspension;
    _waitDeadline += now() - _suspension;
    [self _arm];
}

- (void)stop {
    dispatch_source_cancel(_timer);
    _handler = nil;
}

@end
