// flags: -fobjc-arc
#include "../support/pets.h"
#include <setjmp.h>

static jmp_buf escape;

@interface Lion : Cat
@end
@implementation Lion
- (void)roar {
    @throw self;
}
- (void)leap {
    longjmp(escape, 1);
}
- (void)hunt {
    @try {
        [self roar];
    } @finally {
        [self breathe];
    }
}
@end

@interface Grump : NSObject
@end
@implementation Grump
+ (void)initialize {
    @throw @"no";
}
@end

int main(void) {
    static Lion *leo;
    leo = [Lion new];
    @try {
        [leo hunt];
    } @catch (Lion *thrown) {
        [thrown speak];
    }
    if (!setjmp(escape)) [leo leap];
    @try {
        [Grump hash];
    } @catch (id reason) {
        [leo speak];
    }
}
