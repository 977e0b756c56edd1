// The classes that most of these programs share.
#import <Foundation/Foundation.h>

@interface Animal : NSObject
- (void)speak;
- (void)breathe;
@end

@implementation Animal
- (void)speak {
    [self breathe];
    __asm__ volatile("");  // So that the send is no tail call.
}
- (void)breathe {
}
@end

@interface Cat : Animal
@end

@implementation Cat
@end
