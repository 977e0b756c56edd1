#pragma once
#import <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdio.h>

@interface Base : NSObject
@end

@interface Base (Main)
+ (const char *)source;
@end

@interface Middle : Base
@end

@interface Branch : Middle
@end
