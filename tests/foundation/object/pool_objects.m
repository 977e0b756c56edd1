// NSAutoreleasePool nests with @autoreleasepool, and a pool that is left open ends with the one around it.
// flags: -framework Foundation
#include "../support/checks.h"

static int deaths;

@interface Mortal : NSObject
@end
@implementation Mortal
- (void)dealloc {
    deaths++;
    [super dealloc];
}
@end

int main(void) {
    NSAutoreleasePool *outer = [NSAutoreleasePool new];
    [[Mortal new] autorelease];
    NSAutoreleasePool *inner = [[NSAutoreleasePool alloc] init];
    [NSAutoreleasePool addObject:[Mortal new]];
    [inner addObject:[Mortal new]];
    [inner release];
    CHECK_EQUAL(deaths, 2);

    @autoreleasepool {
        NSAutoreleasePool *abandoned = [NSAutoreleasePool new];
        objc_setAssociatedObject(abandoned, &deaths, [[Mortal new] autorelease], OBJC_ASSOCIATION_RETAIN);
    }
    CHECK_EQUAL(deaths, 3);

    CHECK_RAISES(NSInvalidArgumentException, "Cannot retain an autorelease pool", [outer retain]);
    CHECK_RAISES(NSInvalidArgumentException, "Cannot autorelease an autorelease pool", [outer autorelease]);
    [outer drain];
    CHECK_EQUAL(deaths, 4);
}
