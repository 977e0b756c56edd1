#include "run.h"

// Guarded by @synchronized on the class, and replaced rather than changed, so that no lock is held over a
// call.
static NSArray<id<XCTestObservation>> *observers;

@implementation XCTestObservationCenter

+ (XCTestObservationCenter *)sharedTestObservationCenter {
    static XCTestObservationCenter *center;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        center = [XCTestObservationCenter new];
    });
    return center;
}

- (void)addTestObserver:(id<XCTestObservation>)observer {
    @synchronized([XCTestObservationCenter class]) {
        observers = [observers ?: @[] arrayByAddingObject:observer];
    }
}

- (void)removeTestObserver:(id<XCTestObservation>)observer {
    @synchronized([XCTestObservationCenter class]) {
        NSMutableArray *rest = [observers mutableCopy];
        [rest removeObjectIdenticalTo:observer];
        observers = rest;
    }
}

@end

void xct_tell_observers(SEL selector, void (^tell)(id<XCTestObservation> observer)) {
    NSArray *present;
    @synchronized([XCTestObservationCenter class]) {
        present = observers;
    }
    for (id<XCTestObservation> observer in present)
        if ([observer respondsToSelector:selector]) tell(observer);
}
