// Exceptions unwind through sends, resolvers, forwarding and block IMPs, and the runtime works afterwards.
#include "test.h"

struct large {
    long words[4];
};

@interface NSObject (Missing)
- (void)throwFromResolver;
- (void)throwFromChooser;
- (void)throwFromTarget;
- (void)throwFromBlock;
- (void)throwFromHandler;
- (struct large)throwLargeFromChooser;
@end

static id fault;

@interface Target : NSObject
@end

@implementation Target
- (void)throwFromTarget {
    @throw fault;
}
@end

@interface Thrower : Target
@end

@implementation Thrower
- (void)throwFromSuper {
    [super throwFromTarget];
}
@end

static id target;

@interface Proxy : NSObject
@end

@implementation Proxy
+ (BOOL)resolveInstanceMethod:(SEL)sel {
    if (sel == @selector(throwFromResolver)) @throw fault;
    return NO;
}

- (id)forwardingTargetForSelector:(SEL)sel {
    if (sel == @selector(throwFromTarget)) return target;
    @throw fault;
}
@end

static void handler(id self, SEL _cmd) { @throw fault; }

// The second send is answered from the cache. When optimised, the numbers live in callee-saved registers.
static void check_throws(void (^send)(void)) {
    static volatile long seed = 3;
    long a = seed, b = seed * 5, c = seed * 7, d = seed * 11;
    double x = (double)seed / 2;
    for (int time = 0; time < 2; time++) {
        id caught = nil;
        @try {
            send();
        } @catch (id exception) {
            caught = exception;
        }
        CHECK_EQUAL(caught, fault);
    }
    CHECK(a == 3 && b == 15 && c == 21 && d == 33 && x == 1.5);
}

int main(void) {
    fault = [NSObject new];
    target = [Thrower new];
    id proxy = [Proxy new];
    IMP block = imp_implementationWithBlock(^(id self) {
        @throw fault;
    });
    class_addMethod([Proxy class], @selector(throwFromBlock), block, "v@:");

    void (^sends[])(void) = {^{
        [target throwFromTarget];
}
, ^{
    [target throwFromSuper];
}, ^{
    [target performSelector:@selector(throwFromTarget)];
}, ^{
    [proxy throwFromResolver];
}, ^{
    [proxy respondsToSelector:@selector(throwFromResolver)];
}, ^{
    [proxy throwFromChooser];
}, ^{
    [proxy throwLargeFromChooser];
}, ^{
    [proxy throwFromTarget];
}, ^{
    [proxy throwFromBlock];
}, ^{
    objc_setForwardHandler((void *)handler, (void *)handler);
    [proxy throwFromHandler];
},
}
;
for (size_t index = 0; index < sizeof sends / sizeof *sends; index++) check_throws(sends[index]);
[proxy release];
}
