// A getter and its caller. The hand-off depends on the exact code between them, so ARC writes both.
// flags: -fobjc-arc
#import "../support/case.h"

@interface Plain (Handshake)
- (id)returnedValue;
@end

@implementation Plain (Handshake)
- (id)returnedValue {
    return value;
}
@end

CASE(return_handshake, .operations = POOL_SIZE) {
    while (n--) {
        @autoreleasepool {
            for (int i = 0; i < POOL_SIZE; i++) {
                __attribute__((objc_precise_lifetime)) id returned = [f->object returnedValue];
                CHECK(returned == f->first);
            }
        }
    }
}
