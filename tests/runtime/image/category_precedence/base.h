#pragma once
#import <objc/NSObject.h>

@interface Base : NSObject
+ (const char *)winner;
- (const char *)winner;
@end

extern const char *winner_at_first_load;
