// flags: -fobjc-arc
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@protocol Tricks
@optional
- (void)fly;
- (void)fetch;
- (void)swim;
@end

@interface Dog : NSObject
@end
@implementation Dog
+ (void)load {
    [self hash];
}
+ (void)initialize {
    [self class];
}
- (void)fetch {
    [self hash];
}
@end

@implementation Dog (Walks)
+ (void)load {
}
@end

@interface Puppy : Dog
@end
@implementation Puppy
@end

static id puppy;

@interface Cat : NSObject <Tricks>
@end
@implementation Cat
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    if (selector != @selector(fly)) return NO;
    return class_addMethod(self, selector, imp_implementationWithBlock(^(id cat) {
                               [cat hash];
                           }), "v@:");
}
- (id)forwardingTargetForSelector:(SEL)selector {
    return selector == @selector(fetch) ? puppy : nil;
}
@end

int main(void) {
    puppy = [Puppy new];
    Cat *tom = [Cat new];
    [tom fly];
    for (int i = 0; i < 2; i++) [tom fetch];
    [Dog initialize];
}
