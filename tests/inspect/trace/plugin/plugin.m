#import <Foundation/Foundation.h>

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"
@implementation NSObject (Plugin)
+ (void)load {
    [self self];
}
+ (NSUInteger)hash {
    return [self isProxy];
}
@end
