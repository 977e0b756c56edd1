#pragma once
#include <objc/NSObject.h>

// The classes that plug-ins extend.
@interface Compiled0 : NSObject
@end
@interface Compiled1 : Compiled0
@end
@interface Compiled2 : Compiled1
@end

// Plug-in N extends Compiled(N % 3) with -m0, -mN and +mN, which return this plus 0, 1 and 2.
#define CATEGORY_VALUE(number) (1000000 + 10 * (number))
