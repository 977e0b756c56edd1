// A class remembers which function answered each selector, inherited ones too, so only the first send
// searches. A new method must win over what the cache remembers, and it does.
//
// flags: -fobjc-arc -framework Foundation
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

@interface Animal : NSObject
@end
@implementation Animal
- (void)speak {
    puts("some noise");
}
@end

@interface Cat : Animal
@end
@implementation Cat
@end

static void meow(id self, SEL _cmd) { puts("meow"); }

int main(void) {
    Cat *tom = [Cat new];
    [tom speak];  // expect: some noise
    [tom respondsToSelector:sel_registerName("fly")];
    class_addMethod([Cat class], @selector(speak), (IMP)meow, "v16@0:8");
    [tom speak];  // expect: meow
    return 0;
}
