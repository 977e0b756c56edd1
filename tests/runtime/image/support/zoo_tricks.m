// Only a category, so no symbol makes a linker want this file.
#include "zoo.h"

@implementation Animal (Tricks)
+ (void)load {
    self.loads *= 10;
}

- (int)paws {
    return [self legs] / 2;
}
@end
