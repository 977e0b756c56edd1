// flags: -fobjc-arc
#import <Foundation/Foundation.h>

@interface NSObject (Greeting)
+ (void)greeting;
@end

#pragma clang diagnostic ignored "-Wincomplete-implementation"
@implementation NSObject (Greeting)
- (void)greeting {
}
@end

@interface Animal : NSObject
@end
@implementation Animal
@end

@interface Cat : Animal
@end
@implementation Cat
- (instancetype)init {
    self = [super init];
    [super class];
    return self;
}
@end

// Like the class that key-value observing makes, it hides behind its superclass.
@interface Spy : Cat
@end
@implementation Spy
- (Class)class {
    return [Cat class];
}
@end

int main(void) {
    Cat *tom = [[Cat alloc] init];
    Class cat = [Cat class];
    [Cat greeting];
    [cat isKindOfClass:cat];
    [tom isKindOfClass:[Animal class]];
    [tom isMemberOfClass:Nil];
    [tom isKindOfClass:(__bridge Class)(void *)16];
    [[Spy new] isMemberOfClass:cat];
    [@"purr" length];
}
