// A message that no method answers gets more chances. The class may add a method. The receiver may name
// another object to take it, or take it as an NSInvocation. If nothing helps, it throws an exception.
//
// flags: -fobjc-arc -fobjc-arc-exceptions -framework Foundation
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@protocol Tricks
- (void)purr;
- (void)talk;
- (void)sing;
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
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return selector == @selector(sing) ? [NSMethodSignature signatureWithObjCTypes:"v@:"] : nil;
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    invocation.selector = @selector(purr);
    [invocation invoke];
}
@end

int main(void) {
    @autoreleasepool {
        id<Tricks> tom = (id)[Cat new];
        [tom purr];  // expect: prrr
        [tom purr];  // expect: prrr
        [tom talk];  // expect: hello
        [tom sing];  // expect: prrr
        @try {
            [tom fly];
        } @catch (NSException *exception) {
            puts(exception.reason.UTF8String);
        }
    }
    return 0;
}

// expect: -[Cat fly]: unrecognized selector sent to instance ADDRESS
