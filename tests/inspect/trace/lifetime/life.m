// flags: -fobjc-weak
#import <Foundation/Foundation.h>

@interface Toy : NSObject
@end
@implementation Toy
@end

@interface Cat : NSObject
@property(nonatomic, retain) Toy *toy;
@end
@implementation Cat
- (void)dealloc {
    [_toy release];
    [super dealloc];
}
@end

int main(void) {
    @autoreleasepool {
        Cat *tom = [[Cat alloc] init];
        tom.toy = [[Toy new] autorelease];
        __weak Cat *weak = tom;
        [weak hash];
        [tom retain];
        [tom release];
        [tom release];
    }
}
