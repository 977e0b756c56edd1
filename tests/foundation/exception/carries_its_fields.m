// An exception keeps copies of its name, reason and user info, and is caught as its own class.
// flags: -framework Foundation
#include "../support/checks.h"

@interface Refusal : NSException
@end
@implementation Refusal
@end

int main(void) {
    @autoreleasepool {
        NSMutableString *reason = [NSMutableString stringWithString:@"because"];
        NSException *exception = [NSException exceptionWithName:@"Name" reason:reason
                                                       userInfo:unchecked(@42)];
        [reason setString:@"changed"];
        CHECK_TEXT(exception.description, "because");
        CHECK_EQUAL(exception.userInfo, @42);
        CHECK_RAISES(@"Name", "because", [exception raise]);
        CHECK_RAISES(@"Name", "because", @throw exception);
        CHECK_TEXT([NSException exceptionWithName:@"Name" reason:nil userInfo:nil].description, "Name");

        @try {
            [Refusal raise:NSRangeException format:@"%d of %@", 3, @"them"];
        } @catch (Refusal *refusal) {
            NSLog(@"%@: %@", refusal.name, refusal);  // expect: NSRangeException: 3 of them
        }
    }
}
