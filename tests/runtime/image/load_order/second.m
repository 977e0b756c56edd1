#include "classes.h"

@implementation Base (Second)
+ (void)load {
    puts("Base (Second)");
}
@end

@implementation Branch
+ (void)load {
    puts("Branch");
}
@end

@interface Twig : Base
@end

@implementation Twig
+ (void)load {
    puts("Twig");
}
@end
