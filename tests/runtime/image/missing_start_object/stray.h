#pragma once
#import <objc/NSObject.h>

@interface Stray : NSObject
@end

NSUInteger stray_hash(id object);
