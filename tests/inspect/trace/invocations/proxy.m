// flags: -fobjc-arc
#import <Foundation/Foundation.h>
#import <objc/message.h>

@interface Dog : NSObject
@end
@implementation Dog
- (CGRect)fetch:(double)distance {
    return CGRectMake(distance, 0, 0, (double)[self hash]);
}
- (void)sit {
}
@end

static Dog *dog;

@interface Leash : NSProxy
@end
@implementation Leash
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [Dog instanceMethodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
    [invocation invokeWithTarget:dog];
}
@end

@interface Hooked : Dog
@end
@implementation Hooked
- (void)forwardInvocation:(NSInvocation *)invocation {
}
@end

static volatile int rounds = 2;

int main(void) {
    dog = [Dog new];
    id leash = [Leash alloc];
    for (int i = 0; i < rounds; i++) [leash fetch:1];
    [leash isKindOfClass:Nil];
    class_addMethod(objc_getClass("Hooked"), @selector(sit), (IMP)_objc_msgForward, "v@:");
    [[Hooked new] sit];
    [leash methodSignatureForSelector:@selector(sit)];
}
