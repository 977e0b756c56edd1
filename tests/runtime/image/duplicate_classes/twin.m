// flags: -DEDITION=\"first\"
#import <objc/NSObject.h>
#include <stdio.h>

@interface Twin : NSObject
@end

@implementation Twin
+ (void)load {
    printf(" %s", EDITION);
}

+ (const char *)edition {
    return EDITION;
}
@end

const char *own_edition(void) { return [Twin edition]; }
