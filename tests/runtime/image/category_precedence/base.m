#include "base.h"

const char *winner_at_first_load;

@protocol Base
@end

@interface Base () <Base>
@property(readonly) int Base;
@end

@implementation Base
+ (void)load {
    winner_at_first_load = [self winner];
}

+ (const char *)winner {
    return "Base";
}

- (const char *)winner {
    return "Base";
}
@end
