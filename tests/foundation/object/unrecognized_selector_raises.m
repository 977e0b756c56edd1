// A message with no method raises, through -doesNotRecognizeSelector:, whatever it returns.
// flags: -framework Foundation
#include "../support/checks.h"

struct large {
    long words[8];
};

@interface Cat : NSObject
@end
@implementation Cat
@end

@interface NSObject (Missing)
- (void)bark;
- (struct large)measure:(double)scale;
@end

@interface Fussy : NSObject
@end
@implementation Fussy
- (void)doesNotRecognizeSelector:(SEL)selector {
    [NSException raise:@"Fussy" format:@"never %@", NSStringFromSelector(selector)];
}
@end

int main(void) {
    @autoreleasepool {
        Cat *tom = [[Cat new] autorelease];
        const char *instance =
            format_unchecked(@"-[Cat bark]: unrecognized selector sent to instance %p", tom).UTF8String;
        const char *cls =
            format_unchecked(@"+[Cat bark]: unrecognized selector sent to class %p", [Cat class]).UTF8String;
        for (int is_cached = 0; is_cached < 2; is_cached++) {
            CHECK_RAISES(NSInvalidArgumentException, instance, [tom bark]);
            CHECK_RAISES(NSInvalidArgumentException, cls, [(id)[Cat class] bark]);
            CHECK_RAISES(NSInvalidArgumentException, "-[Cat measure:]", [tom measure:1.5]);
        }
        CHECK_RAISES(NSInvalidArgumentException, "-[Cat copyWithZone:]", [tom copy]);
        CHECK_RAISES(@"Fussy", "never bark", [[[Fussy new] autorelease] bark]);
    }
}
