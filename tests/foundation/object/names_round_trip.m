// Classes, selectors and protocols go to their names and back, in any script.
// flags: -framework Foundation
#include "../support/checks.h"

@protocol 会叫
@end

@interface 猫 : NSObject <会叫>
@end
@implementation 猫
@end

int main(void) {
    @autoreleasepool {
        CHECK_TEXT(NSStringFromClass([猫 class]), "猫");
        CHECK_EQUAL(NSClassFromString(@"猫"), [猫 class]);
        CHECK_EQUAL(NSClassFromString(NSStringFromClass([NSObject class])), [NSObject class]);
        CHECK_TEXT(NSStringFromProtocol(@protocol(会叫)), "会叫");
        CHECK_EQUAL(NSProtocolFromString(@"会叫"), @protocol(会叫));
        CHECK_TEXT(NSStringFromSelector(@selector(isEqual:)), "isEqual:");
        CHECK(NSSelectorFromString(@"isEqual:") == @selector(isEqual:));
        NSString *fresh = [NSString stringWithFormat:@"%900d", 1];
        CHECK([NSStringFromSelector(NSSelectorFromString(fresh)) isEqual:fresh]);

        CHECK(!NSClassFromString(@"Unicorn") && !NSProtocolFromString(@"Unicorn") &&
              !NSClassFromString(@"NSObject\0!"));
        id none = unchecked(nil);
        CHECK(!NSStringFromClass(none) && !NSStringFromSelector((SEL)(void *)none) &&
              !NSStringFromProtocol(none));
        CHECK(!NSClassFromString(none) && !NSSelectorFromString(none) && !NSProtocolFromString(none));
    }
}
