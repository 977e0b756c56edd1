// The class of a tagged pointer whose tag has none, so that a message to one is reported like any other.
#include <objc/NSObject.h>

@interface __NSUnrecognizedTaggedPointer : NSObject
@end

@implementation __NSUnrecognizedTaggedPointer
@end
