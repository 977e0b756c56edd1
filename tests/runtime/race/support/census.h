// Counted: an object that knows whether it is alive, in a population that a race must bring back to zero.
#pragma once
#include "concurrent.h"

#include <objc/objc-internal.h>
#include <stdatomic.h>

// Relaxed, so that counting adds no ordering that the runtime ought to supply.
static atomic_long population;

@interface Counted : NSObject
- (void)checkAlive;
@end

@implementation Counted {
    bool _isAlive;
}

- (id)init {
    atomic_fetch_add_explicit(&population, 1, memory_order_relaxed);
    _isAlive = true;
    return self;
}

- (void)checkAlive {
    CHECK(_isAlive);
}

- (id)copyWithZone:(struct _NSZone *)zone {
    [self checkAlive];
    return [Counted new];
}

- (void)dealloc {
    [self checkAlive];
    _isAlive = false;
    atomic_fetch_sub_explicit(&population, 1, memory_order_relaxed);
    [super dealloc];
}
@end

// A Counted whose isa is a plain pointer, so that its count lives in a side table.
static inline id new_with_raw_isa(Class cls) {
    Class *raw = calloc(1, class_getInstanceSize(cls));
    *raw = cls;
    return [(id)raw init];
}

// Each thread has its own fixed sequence.
static inline int random_below(int limit, int thread) {
    static _Thread_local unsigned calls;
    unsigned seed = ++calls * 2654435761U + (unsigned)thread;
    return rand_r(&seed) % limit;
}
