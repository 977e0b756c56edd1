// Several of NSObject's methods only send another, so overriding that one changes both.
#include "../class/support/model.h"

static BOOL answer;

@interface Echo : NSObject
@end
@implementation Echo
- (NSString *)description {
    return (NSString *)[NSObject class];
}
+ (NSString *)description {
    return (NSString *)self;
}
- (id)copyWithZone:(struct _NSZone *)zone {
    return [Echo class];
}
- (id)mutableCopyWithZone:(struct _NSZone *)zone {
    return [NSObject class];
}
- (BOOL)_isDeallocating {
    return answer;
}
- (BOOL)_tryRetain {
    return answer;
}
- (void)doesNotRecognizeSelector:(SEL)selector {
    printf("-%s\n", sel_getName(selector));
}
+ (void)doesNotRecognizeSelector:(SEL)selector {
    printf("+%s\n", sel_getName(selector));
}
@end

// Stands in for an NSInvocation.
@interface Invocation : NSObject
@end
@implementation Invocation
+ (SEL)selector {
    return @selector(fly);
}
@end

int main(void) {
    Echo *echo = [Echo new];
    CHECK_EQUAL([echo debugDescription], [NSObject class]);
    CHECK_EQUAL([Echo debugDescription], [Echo class]);
    CHECK_EQUAL([echo copy], [Echo class]);
    CHECK_EQUAL([echo mutableCopy], [NSObject class]);

    answer = YES;
    CHECK(![echo allowsWeakReference]);
    CHECK([echo retainWeakReference]);
    answer = NO;
    CHECK([echo allowsWeakReference]);
    CHECK(![echo retainWeakReference]);

    [echo forwardInvocation:(id)[Invocation class]];  // expect: -fly
    [Echo forwardInvocation:(id)[Invocation class]];  // expect: +fly
    [echo forwardInvocation:nil];                     // expect: -<null selector>
    [echo methodForSelector:NULL];                    // expect: -<null selector>
    [Echo methodForSelector:NULL];                    // expect: +<null selector>
    [echo release];
}
