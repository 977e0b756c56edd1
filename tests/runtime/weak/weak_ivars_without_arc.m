// With -fobjc-weak, code without ARC has weak ivars, properties and captures too.
// flags: -fobjc-weak
#include "mortal.h"

#include <Block.h>

@interface Observer : NSObject
@property(weak) id subject;
@end

@implementation Observer
@end

int main(void) {
    id subject = [Mortal newNamed:"subject"];
    Observer *survivor = [Observer new], *leaver = [Observer new];
    survivor.subject = leaver.subject = subject;
    Observer *twin = object_copy(survivor, 0);
    __weak id captured = subject;
    BOOL (^is_alive)(void) = Block_copy(^BOOL {
        return captured != nil;
    });

    @autoreleasepool {
        CHECK_EQUAL(twin.subject, subject);
        CHECK(is_alive());
    }
    [leaver release];  // Unregisters its ivar, or the zeroing below would write to freed memory.
    [subject release];
    CHECK_EVENTS("subject died");
    CHECK(survivor.subject == nil && twin.subject == nil && !is_alive());

    Block_release(is_alive);
    [survivor release];
    [twin release];
}
