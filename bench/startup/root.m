#import "root.h"

#if !defined(__NEXT_RUNTIME__)
@implementation Root
+ (id)new {
    return class_createInstance(self, 0);
}
- (void)dealloc {
    object_dispose(self);
}
@end
#endif
