// A cache that holds objects unretained, and hands them out through objc_initWeakOrNil, leaves no weak
// variable pointing at one that has gone.
#include "support/census.h"

static pthread_mutex_t cache_lock = PTHREAD_MUTEX_INITIALIZER;
static id cached;

@interface Cached : Counted
@end

@implementation Cached
- (void)dealloc {
    pthread_mutex_lock(&cache_lock);
    if (cached == self) cached = nil;
    pthread_mutex_unlock(&cache_lock);
    [super dealloc];
}
@end

// The delay moves the release about, so that some fall on the very moment of a look-up.
static void supply(int thread) {
    id object = [Cached new];
    pthread_mutex_lock(&cache_lock);
    cached = object;
    pthread_mutex_unlock(&cache_lock);
    for (volatile int delay = random_below(300, thread); delay > 0; delay--) continue;
    objc_release(object);
}

enum { STEPS = 5000 };
static id variables[RACE_THREADS][STEPS];

static void look_up(id *weak) {
    pthread_mutex_lock(&cache_lock);
    objc_initWeakOrNil(weak, cached);
    cached = nil;
    pthread_mutex_unlock(&cache_lock);
}

int main(void) {
    repeat_for(0.5, ^(int round) {
        in_parallel(^(int thread) {
            for (int step = 0; step < STEPS; step++)
                thread % 2 ? look_up(&variables[thread][step]) : supply(thread);
        });
        CHECK_EQUAL(population, 0);
        for (int i = 0; i < RACE_THREADS * STEPS; i++) CHECK_EQUAL(variables[i / STEPS][i % STEPS], nil);
    });
}
