#import <objc/NSObject.h>
#include <stdio.h>

@interface Gadget : NSObject
@end

@implementation Gadget
+ (void)load {
    puts("+[Gadget load]");
}
@end

@interface Gizmo : NSObject
@end

@implementation Gizmo
@end
