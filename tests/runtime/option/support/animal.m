// The subclass cannot see this ivar, so the runtime must slide its own.
#include "sample.h"

@implementation Animal {
    long _age;
}
@end
