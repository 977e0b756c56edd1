#include "classes.h"

__attribute__((constructor)) static void constructor(void) { puts("middle's constructor"); }

@implementation Base (Middle)
+ (void)load {
    puts("Base (Middle)");
}
@end

@implementation Middle
+ (void)load {
    puts("Middle");
}
@end
