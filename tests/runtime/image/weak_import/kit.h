#pragma once
#import <objc/NSObject.h>

@interface Classic : NSObject
@end

__attribute__((weak_import))
@interface Novelty : NSObject
@end
