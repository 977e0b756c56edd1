// The superclasses as they really are.
#include <objc/NSObject.h>
#include <string.h>

@interface Grown : NSObject {
    char bytes[21];
}
@end
@implementation Grown
- (void)scribble {
    memset(bytes, 0xff, sizeof bytes);
}
@end

@interface Shrunk : NSObject
@end
@implementation Shrunk
@end
