// The three forms of -performSelector: pass on their objects and return the result, for classes too.
#include "../class/support/model.h"

@interface Picker : NSObject
@end
@implementation Picker
- (id)me {
    return self;
}
- (id)only:(id)first {
    return first;
}
- (id)skip:(id)first take:(id)second {
    return first == self ? second : nil;
}
+ (id)me {
    return self;
}
+ (id)only:(id)first {
    return first;
}
+ (id)skip:(id)first take:(id)second {
    return first == self ? second : nil;
}
@end

static void check_performs(id picker, id object) {
    CHECK_EQUAL([picker performSelector:@selector(me)], picker);
    CHECK_EQUAL([picker performSelector:@selector(only:) withObject:object], object);
    CHECK_EQUAL([picker performSelector:@selector(skip:take:) withObject:picker withObject:object], object);
}

int main(void) {
    Picker *picker = [Picker new];
    check_performs(picker, [NSObject class]);
    check_performs([Picker class], picker);
    [picker release];
}
