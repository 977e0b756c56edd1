// The superclass, with more ivars than cat.m knows of.
#import <objc/NSObject.h>

@interface Animal : NSObject
@end

@implementation Animal {
    long _padding[20];
    int _legs;
}
- (instancetype)init {
    _legs = 4;
    return self;
}
@end
