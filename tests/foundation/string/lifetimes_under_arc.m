// Foundation keeps no hidden reference: a weak variable is nil once the pool drains, unless its object is
// immortal.
// flags: -framework Foundation -fobjc-arc
#include "../support/checks.h"

int main(void) {
    __weak id heap_string, mutable_string, heap_number, value, literal, tagged, boolean;
    @autoreleasepool {
        heap_string = [NSString stringWithFormat:@"%@ of some length", @"a string"];
        mutable_string = [NSMutableString stringWithFormat:@"%500d", 1];
        heap_number = [NSNumber numberWithDouble:0.5];
        value = [NSValue valueWithRange:NSMakeRange(1, 2)];
        literal = unchecked(@"literal");
        tagged = [NSString stringWithFormat:@"%d", 1];
        boolean = [NSNumber numberWithBool:YES];
        CHECK(heap_string && mutable_string && heap_number && value);
    }
    CHECK(!heap_string && !mutable_string && !heap_number && !value);
    CHECK(literal && tagged && boolean);
}
