// Defines a class and a protocol, both named IMAGE, that adopt this image's copy of Shared.
#include <objc/NSObject.h>

@protocol Shared
@optional
#ifdef REVISED
- (void)revised;
#else
- (void)original;
#endif
@end

@protocol IMAGE <Shared>
@end

@interface IMAGE : NSObject <Shared>
@end
@implementation IMAGE
+ (Protocol *)shared {
    return @protocol(Shared);
}
+ (Protocol *)own {
    return @protocol(IMAGE);
}
@end
