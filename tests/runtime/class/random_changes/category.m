// One plug-in for each NUMBER.
// flags: -DNUMBER=1 -DTARGET=Compiled1
#include "compiled.h"

#define PASTE(prefix, number) prefix##number
#define NUMBERED(prefix, number) PASTE(prefix, number)

@implementation TARGET (NUMBERED (PlugIn, NUMBER))
- (long)m0 {
    return CATEGORY_VALUE(NUMBER);
}
- (long)NUMBERED(m, NUMBER) {
    return CATEGORY_VALUE(NUMBER) + 1;
}
+ (long)NUMBERED(m, NUMBER) {
    return CATEGORY_VALUE(NUMBER) + 2;
}
@end
