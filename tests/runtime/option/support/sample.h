#pragma once
#import <objc/NSObject.h>

@interface Animal : NSObject
@end
