#import "fixture.h"

#import "counting.h"

@implementation Plain
@synthesize value;
+ (long)classOne {
    return 1;
}
- (long)one {
    return 1;
}
- (long)two {
    return 2;
}
@end

Fixture fixture_new(void) {
    (void)objc_autoreleasePoolPush();
    Fixture fixture = {.object = NEW(Plain), .first = NEW(Plain), .second = NEW(Plain)};
    [fixture.object setValue:fixture.first];
    return fixture;
}

unsigned long fixture_references(const Fixture *fixture) {
    return [fixture->object retainCount] + [fixture->first retainCount] + [fixture->second retainCount];
}
