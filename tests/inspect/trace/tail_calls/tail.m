#import <Foundation/Foundation.h>

@interface Cat : NSObject
@end
@implementation Cat
+ (id)newKitten {
    static volatile int born;
    born++;
    return [[self alloc] init];
}
- (void)purr {
}
- (void)speak {
    [self hash];
    [self purr];
}
- (void)greet {
    [self hash];
    [self speak];
}
@end

static Class volatile breed;

__attribute__((noinline)) static Cat *adopt(void) {
    Class cls = breed;
    return [[cls alloc] init];
}

int main(void) {
    breed = [Cat class];
    Cat *tom = adopt();
    for (volatile int i = 0; i < 2; i++) [tom greet];
    [[Cat newKitten] release];
    [tom release];
}
