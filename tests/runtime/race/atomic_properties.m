// Atomic getters return live objects and whole structs while other threads set them.
#include "support/census.h"

struct span {
    long words[6];
};

@interface Holder : NSObject
@property(atomic, retain) Counted *retained;
@property(atomic, copy) Counted *copied;
@property(atomic) struct span span;
@end

@implementation Holder
@end

static void step(Holder *holder, int thread) {
    @autoreleasepool {
        [holder.retained checkAlive];
        holder.copied = holder.retained;
        [holder.copied checkAlive];
        holder.retained = [[Counted new] autorelease];
    }
    struct span span = holder.span;
    for (int index = 1; index < 6; index++) CHECK_EQUAL(span.words[index], span.words[0]);
    long word = random_below(1000, thread);
    holder.span = (struct span){{word, word, word, word, word, word}};
}

int main(void) {
    Holder *holder = [Holder new];
    race_in_phases(0.5, ^(int thread) {
        step(holder, thread);
    });
    holder.retained = holder.copied = nil;
    [holder release];
    CHECK_EQUAL(population, 0);
}
