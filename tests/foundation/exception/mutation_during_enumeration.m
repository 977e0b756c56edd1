// A user's collection works with for...in, and raises if it changes meanwhile.
// flags: -framework Foundation
#include "../support/checks.h"

@interface Countdown : NSObject <NSFastEnumeration> {
  @public
    unsigned long changes;
}
@end

@implementation Countdown
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)capacity {
    state->mutationsPtr = &changes;
    state->itemsPtr = buffer;
    buffer[0] = @(3 - state->state);
    return state->state++ < 3;
}
@end

int main(void) {
    @autoreleasepool {
        Countdown *countdown = [[Countdown new] autorelease];
        NSMutableString *seen = [NSMutableString string];
        for (NSNumber *number in countdown) [seen appendString:number.stringValue];
        CHECK_TEXT(seen, "321");
        CHECK_RAISES(NSGenericException, "was mutated while being enumerated",
                     for (__unused id item in countdown) countdown->changes++);
    }
}
