// +initialize is sent once to each class, superclass first, and is inherited and overridden like any method.
// flags: -Wno-objc-protocol-method-implementation
#include "events.h"

@interface Animal : NSObject
@end

@implementation Animal
+ (void)initialize {
    CHECK(_cmd == @selector(initialize));
    note("Animal's for %s", class_getName(self));
}
@end

@interface Cat : Animal
@end

@implementation Cat
@end

@interface Kitten : Cat
@end

@implementation Kitten
+ (void)initialize {
    note("Kitten's");
}
@end

@interface Dog : Animal
@end

@implementation Dog
+ (void)initialize {
    note("Dog's");
}
@end

@implementation Dog (Training)
+ (void)initialize {
    note("Training's");
}
@end

__attribute__((objc_root_class))
@interface Bare
@end

@implementation Bare
+ (int)answer {
    return 42;
}
@end

int main(void) {
    [Kitten class];
    CHECK_EVENTS("Animal's for Animal, Animal's for Cat, Kitten's");
    [[Cat new] release];
    [Animal class];
    CHECK_EVENTS("");
    [Dog class];
    CHECK_EVENTS("Training's");

    // Sent by hand as the first message, it runs twice.
    Class made = objc_allocateClassPair([Cat class], "Made", 0);
    objc_registerClassPair(made);
    [made initialize];
    CHECK_EVENTS("Animal's for Made, Animal's for Made");

    CHECK_EQUAL([Bare answer], 42);
    CHECK(class_getClassMethod(objc_getClass("Bare"), @selector(initialize)));
}
