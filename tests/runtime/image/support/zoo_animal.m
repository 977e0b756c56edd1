#include "zoo.h"

static int loads;

@implementation Animal {
    int _legs;
}

+ (void)load {
    self.loads += 1;
}

+ (int)loads {
    return loads;
}

+ (void)setLoads:(int)count {
    loads = count;
}

+ (Protocol *)diet {
    return @protocol(Fed);
}

- (id)init {
    _legs = 4;
    return self;
}

- (int)legs {
    return _legs;
}

- (void)bite {
    @throw self;
}
@end

// Nothing refers to it but its name.
@interface Hermit : Animal
@end

@implementation Hermit
@end
