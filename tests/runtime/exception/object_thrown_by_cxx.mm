// In Objective-C++, `throw object` is caught by the same clauses as `@throw object`.
#include "test.h"

@interface Fault : NSObject
@end

@implementation Fault
@end

int main() {
    Fault *fault = [Fault new];
    id caught = nil;
    try {
        throw fault;
    } catch (Fault *object) {
        caught = object;
    }
    CHECK_EQUAL(caught, fault);
    [fault release];
}
