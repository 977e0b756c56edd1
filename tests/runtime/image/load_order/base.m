#include "classes.h"

__attribute__((constructor)) static void constructor(void) { puts("base's constructor"); }

@implementation Base
+ (void)load {
    printf("Base, which finds %s and hears from %s\n", class_getName([objc_getClass("Leaf") class]),
           [self source]);
}
@end
