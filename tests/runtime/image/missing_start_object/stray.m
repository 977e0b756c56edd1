#include "stray.h"

@implementation Stray
@end

NSUInteger stray_hash(id object) { return [object hash]; }
