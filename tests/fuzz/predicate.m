// The formats of predicates.
// flags: -fobjc-arc
#include "support/target.h"

void fuzz(NSData *input, const char *text) {
    NSString *format = string_of(input);
    if (!format) return;
    attempt(@[ NSInvalidArgumentException ], ^{
        NSPredicate *predicate = [NSPredicate predicateWithFormat:format
                                                    argumentArray:@[ @"a", @1, @[ @2 ] ]];
        CHECK([predicate predicateWithSubstitutionVariables:@{@"v" : @3}].predicateFormat);
    });
}
