// Each +load is called once, directly, inside a pool: classes after their superclasses, then categories, and
// all before the image's constructors.
// flags: -Wno-objc-protocol-method-implementation
#include "mortal.h"

@interface Animal : NSObject
@end

@interface Cat : Animal
@end

@interface Kitten : Cat
@end

@interface Zebra : NSObject
@end

__attribute__((constructor(102))) static void constructor(void) { note("constructor"); }

@implementation Kitten (Toys)
+ (void)load {
    note("%s (Toys)", class_getName(self));
}
@end

@implementation Kitten
+ (void)load {
    CHECK(_cmd == @selector(load));
    note("%s", class_getName(self));
}
@end

@implementation Zebra
+ (void)load {
    note("Zebra");
}
@end

// It has no +load, and does not run the one that it inherits.
@implementation Cat
@end

@implementation Animal
+ (void)load {
    note("%s", class_getName(self));
}

+ (void)initialize {
    note("initialize");
}
@end

@implementation Animal (Sleep)
+ (void)load {
    note("Animal (Sleep)");
}
@end

@implementation Cat (Litter)
+ (void)load {
    note("Cat (Litter)");
    [[Mortal newNamed:"litter"] autorelease];
}
@end

int main(void) {
    CHECK_EVENTS(
        "Animal, Kitten, Zebra, Kitten (Toys), Animal (Sleep), Cat (Litter), litter died, constructor");

    // As a message it is like any other.
    [Animal load];
    CHECK_EVENTS("initialize, Animal (Sleep)");
}
