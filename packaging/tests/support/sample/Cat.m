// flags: -fobjc-arc
#import "Cat.h"

static NSNumber *lives;

@implementation Cat

+ (void)load {
    @autoreleasepool {
        lives = @([NSString stringWithFormat:@"%d", 9].intValue);
    }
}

- (NSString *)speak {
    NSData *json = [NSJSONSerialization dataWithJSONObject:@{self.name : lives} options:0 error:NULL];
    return [[NSString alloc] initWithData:json encoding:NSUTF8StringEncoding];
}

@end
