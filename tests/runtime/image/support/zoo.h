// A small program in three parts, for tests of ways to link. It uses each kind of metadata that a linker
// could drop, merge or copy, and exits with 0 only if all of it arrived.
#pragma once
#import <objc/NSObject.h>

@protocol Fed
@end

@interface Animal : NSObject <Fed>
@property(class) int loads;
+ (Protocol *)diet;
- (int)legs;
- (void)bite;
@end

@interface Animal (Tricks)
- (int)paws;
@end
