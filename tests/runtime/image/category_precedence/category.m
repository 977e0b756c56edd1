// A category that gives its own name to a protocol and a property, and as the winner.
// flags: -DLAYER=Low -Wno-objc-protocol-method-implementation
#include "base.h"

#define QUOTE(word) #word
#define NAME_OF(macro) QUOTE(macro)

@protocol LAYER
@end

@interface Base (LAYER) <LAYER>
@property(readonly) int LAYER;
@end

@implementation Base (LAYER)
@dynamic LAYER;

+ (const char *)winner {
    return NAME_OF(LAYER);
}

- (const char *)winner {
    return NAME_OF(LAYER);
}
@end
