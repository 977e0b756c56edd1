// A message that no method answers gets more chances. The class may add a method, or the receiver may name
// another object to take the message. If nothing helps, the receiver throws an exception.
//
// flags: -fobjc-arc -fobjc-arc-exceptions -framework Foundation
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@protocol Tricks
- (void)purr;
- (void)talk;
- (void)fly;
@end

@interface Parrot : NSObject
@end
@implementation Parrot
- (void)talk {
    puts("hello");
}
@end

static void purr(id self, SEL _cmd) { puts("prrr"); }

@interface Cat : NSObject
@end
@implementation Cat
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    return selector == @selector(purr) && class_addMethod(self, selector, (IMP)purr, "v16@0:8");
}
- (id)forwardingTargetForSelector:(SEL)selector {
    return selector == @selector(talk) ? [Parrot new] : nil;
}
@end

int main(void) {
    @autoreleasepool {
        id<Tricks> tom = (id)[Cat new];
        [tom purr];  // expect: prrr
        [tom purr];  // expect: prrr
        [tom talk];  // expect: hello
        @try {
            [tom fly];
        } @catch (NSException *exception) {
            puts(exception.reason.UTF8String);
        }
    }
    return 0;
}

// expect: -[Cat fly]: unrecognized selector sent to instance ADDRESS
