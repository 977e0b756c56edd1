// A cache that holds objects unretained, and takes them out with _tryRetain, never revives a dying one.
#include "support/census.h"

@interface NSObject (Private)
- (BOOL)_tryRetain;
@end

static pthread_mutex_t cache_lock = PTHREAD_MUTEX_INITIALIZER;
static id cached;

@interface Cached : Counted
@end

@implementation Cached
- (void)dealloc {
    pthread_mutex_lock(&cache_lock);
    CHECK_EQUAL([self retainCount], 0);
    if (cached == self) cached = nil;
    pthread_mutex_unlock(&cache_lock);
    [super dealloc];
}
@end

static void step(Class cls, int thread) {
    pthread_mutex_lock(&cache_lock);
    id object = cached;
    if (![object _tryRetain]) object = cached = random_below(4, thread) ? [cls new] : new_with_raw_isa(cls);
    pthread_mutex_unlock(&cache_lock);
    [object checkAlive];
    objc_release(object);
}

int main(void) {
    race_in_phases(0.3, ^(int thread) {
        step([Cached class], thread);
    });

    // The first _tryRetain that a class ever sees can race a last release too.
    repeat_for(0.3, ^(int round) {
        Class cls = objc_allocateClassPair([Cached class], "Fresh", 0);
        objc_registerClassPair(cls);
        in_parallel(^(int thread) {
            for (int count = 0; count < 20; count++) step(cls, thread);
        });
        objc_disposeClassPair(cls);
    });
    CHECK_EQUAL(population, 0);
}
