// Prints a line if anything at all is sent to its classes, which it never uses.
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Animal : NSObject
@end
@implementation Animal
+ (void)initialize {
    puts("initialized");
}
+ (BOOL)resolveInstanceMethod:(SEL)selector {
    return puts("resolved") < 0;
}
+ (BOOL)resolveClassMethod:(SEL)selector {
    return puts("resolved") < 0;
}
@end

@interface Cat : Animal
@end
@implementation Cat
@end

@interface Parrot : Animal
@end
@implementation Parrot
+ (void)load {
    objc_registerClassPair(objc_allocateClassPair(objc_getClass("NSObject"), "Early", 0));
}
@end

int main(void) {
    objc_registerClassPair(objc_allocateClassPair(objc_getClass("NSObject"), "Late", 0));
    puts("main ran");
}
