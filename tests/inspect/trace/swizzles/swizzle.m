// flags: -fobjc-arc
#include "../support/pets.h"
#import <objc/message.h>

@implementation Animal (Logging)
- (void)loggedBreathe {
    [self loggedBreathe];
}
@end

int main(void) {
    Cat *tom = [Cat new];
    Class animal = objc_getClass("Animal");
    method_exchangeImplementations(class_getInstanceMethod(animal, @selector(breathe)),
                                   class_getInstanceMethod(animal, @selector(loggedBreathe)));
    [tom breathe];
    class_replaceMethod(animal, @selector(speak), _objc_msgForward, "v@:");
    @try {
        [tom speak];
    } @catch (NSException *unrecognized) {
    }
}
