#include "support/misuse.h"
#include <Foundation/NSFormatter.h>

@implementation NSFormatter

- (NSString *)stringForObjectValue:(id)object {
    fnd_misuse_abstract(FND_CALL);
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
      errorDescription:(out NSString **)description {
    fnd_misuse_abstract(FND_CALL);
}

- (id)copyWithZone:(NSZone *)zone {
    return [[[self class] allocWithZone:zone] init];
}

@end
