// Sends in a seeded random tree, and prints the depth and selector that each send should have in the trace.
#import <Foundation/Foundation.h>
#import <objc/message.h>
#include <unistd.h>

enum { DEEPEST = 6 };

@interface Walker : NSObject
- (void)branch:(int)depth;
- (void)pass:(int)depth;
- (void)leaf:(int)depth;
- (void)fail:(int)depth;
@end

static unsigned seed = 2024;
static unsigned choose(unsigned count) { return (unsigned)rand_r(&seed) % count; }

static void note(int depth, SEL selector) { fprintf(stderr, "%d %s\n", depth, sel_getName(selector)); }

// Through some frames of C, each of its own size.
static void act(Walker *walker, int depth, unsigned frames) {
    volatile char room[1 + choose(300)];
    room[0] = 0;
    SEL selectors[] = { @selector(leaf:), @selector(fail:), @selector(pass:), @selector(branch:) };
    if (frames)
        act(walker, depth, frames - 1);
    else if (choose(2))
        ((void (*)(id, SEL, int))objc_msgSend)(walker, selectors[choose(depth < DEEPEST ? 4 : 2)], depth);
    else if (depth < DEEPEST)
        [walker branch:depth];
    room[0] = 1;
}

@implementation Walker
- (void)branch:(int)depth {
    note(depth, _cmd);
    for (unsigned i = choose(4); i; i--) act(self, depth + 1, choose(3));
}
- (void)pass:(int)depth {
    note(depth, _cmd);
    [self leaf:depth + 1];
}
- (void)leaf:(int)depth {
    note(depth, _cmd);
    getppid();  // A tail call that can send nothing.
}
- (void)fail:(int)depth {
    note(depth, _cmd);
    if (!choose(4)) @throw self;
}
@end

int main(void) {
    Walker *walker = [Walker new];
    for (int i = 0; i < 1000; i++) {
        @try {
            act(walker, 0, choose(3));
        } @catch (Walker *thrown) {
        }
    }
    [walker release];
}
