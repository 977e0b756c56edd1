// The class of protocols. Its instances are struct protocol_t, and last for ever.
#include "class/protocol.h"

#include <objc/Protocol.h>

@implementation Protocol

- (const char *)name {
    return protocol_getName(self);
}

- (BOOL)conformsTo:(Protocol *)other {
    return protocol_conformsToProtocol(self, other);
}

- (struct objc_method_description *)descriptionForInstanceMethod:(SEL)selector {
    return method_getDescription(rt_protocol_find_method(self, selector, YES, YES));
}

- (struct objc_method_description *)descriptionForClassMethod:(SEL)selector {
    return method_getDescription(rt_protocol_find_method(self, selector, YES, NO));
}

// Each image has its own copy of a protocol, and all are equal.
- (BOOL)isEqual:(id)other {
    return object_getClass(other) == object_getClass(self) && protocol_isEqual(self, other);
}

- (NSUInteger)hash {
    return (NSUInteger)rt_protocol_canonical(self);
}

- (instancetype)retain {
    return self;
}

- (oneway void)release {
}

- (instancetype)autorelease {
    return self;
}

@end
