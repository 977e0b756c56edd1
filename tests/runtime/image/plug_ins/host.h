#pragma once
#import <objc/NSObject.h>

@interface Host : NSObject
@property int retains;
@property(class, readonly) int edition;
- (const char *)describe;
@end
