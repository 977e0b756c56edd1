// flags: -fobjc-arc
#include "../support/pets.h"
#import <objc/message.h>

@interface Kitten : Cat
@property(nonatomic) id friend;
@end
@implementation Kitten
- (instancetype)init {
    self = [super init];
    return self;
}
@end

__attribute__((noinline)) static void from_deep_in_c(Cat *cat) {
    volatile char room[4096];  // It leaves the frames of earlier sends as they were.
    [cat breathe];
    room[0] = 0;
}

int main(void) {
    volatile int rounds = 2;
    Kitten *kitten = nil;
    for (int i = 0; i < rounds; i++) kitten = [[Kitten alloc] init];
    SEL selectors[] = { @selector(speak), @selector(breathe), @selector(hash), @selector(self) };
    for (int i = 0; i < 2 * rounds; i++) ((void (*)(id, SEL))objc_msgSend)(kitten, selectors[i]);
    [kitten speak];
    from_deep_in_c(kitten);
    [kitten performSelector:@selector(speak)];
    for (int i = 0; i <= rounds; i++) kitten.friend = [Cat new];
}
