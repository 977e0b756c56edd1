// NSObject's questions start from -class, which is how key-value observing hides its subclasses.
#include "../class/support/model.h"

@protocol Secret
@end

@interface Visible : NSObject
@end
@implementation Visible
@end

@interface Hidden : Visible <Secret>
@end
@implementation Hidden
- (Class)class {
    return [Visible class];
}
- (long)secret {
    return 7;
}
@end

int main(void) {
    Class hidden = objc_getClass("Hidden");
    Hidden *object = [Hidden new];
    CHECK_EQUAL(object_getClass(object), hidden);
    CHECK_EQUAL([object superclass], [NSObject class]);
    CHECK([object isKindOfClass:[Visible class]]);
    CHECK(![object isKindOfClass:hidden]);
    CHECK([object isMemberOfClass:[Visible class]]);
    CHECK(![object isMemberOfClass:hidden]);
    CHECK(![object respondsToSelector:@selector(secret)]);
    CHECK(![object conformsToProtocol:@protocol(Secret)]);
    CHECK([object conformsToProtocol:@protocol(NSObject)]);

    CHECK(!SEND_WITH(BOOL, hidden, "isAncestorOfObject:", object));
    CHECK(SEND_WITH(BOOL, [Visible class], "isAncestorOfObject:", object));
    CHECK(SEND_WITH(BOOL, [NSObject class], "isAncestorOfObject:", object));

    // The real class still answers, and -methodForSelector: knows it.
    CHECK_EQUAL([object secret], 7);
    CHECK_EQUAL([object methodForSelector:@selector(secret)],
                class_getMethodImplementation(hidden, @selector(secret)));
    CHECK([object methodForSelector:@selector(secret)] != (IMP)_objc_msgForward);
    [object release];
}
