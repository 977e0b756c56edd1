#include "kit.h"

@implementation Classic
@end

#ifndef OLD_EDITION
@implementation Novelty
@end
#endif
