#include "classes.h"

__attribute__((constructor)) static void constructor(void) { puts("main's constructor"); }

@implementation Base (Main)
+ (void)load {
    puts("Base (Main)");
}

// Called before the executable's turn to load, so its selectors must have been registered already.
+ (const char *)source {
    return [self respondsToSelector:@selector(source)] ? "the executable" : "nowhere";
}
@end

@interface Leaf : Branch
@end

@implementation Leaf
+ (void)load {
    puts("Leaf");
}
@end

int main(void) {}
