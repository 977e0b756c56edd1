// The formats of predicates. Whatever is read has a format that reads as an equal predicate.
// flags: -fobjc-arc
#include "support/target.h"

// FUNCTION, a custom selector and a key after a dot or an "@" could each send any message. A regular
// expression could take any time, and so could a long format with subqueries inside each other.
static bool is_safe_to_evaluate(NSString *format) {
    return format.length <= 200 &&
           ![format rangeOfString:@"FUNCTION|MATCHES|: |@|\\.\\D" options:NSRegularExpressionSearch].length;
}

void fuzz(NSData *input, const char *text) {
    NSString *format = string_of(input);
    if (!format) return;
    __block NSPredicate *predicate;
    attempt(@[ NSInvalidArgumentException ], ^{
        predicate = [NSPredicate predicateWithFormat:format argumentArray:@[ @"a", @1, @[ @2 ] ]];
    });
    if (!predicate) return;
    NSString *printed = predicate.predicateFormat;
    CHECK([[NSPredicate predicateWithFormat:printed argumentArray:nil] isEqual:predicate]);
    NSDictionary *variables = @{@"v" : @3};
    CHECK([predicate predicateWithSubstitutionVariables:variables].predicateFormat);
    if (!is_safe_to_evaluate(printed)) return;
    attempt(@[ NSInvalidArgumentException, NSRangeException, NSUndefinedKeyException ], ^{
        [predicate evaluateWithObject:@{
            @"a" : @[ @1, @2.5 ],
            @"b" : @"text",
            @"c" : @(INT64_MIN)
        }
                substitutionVariables:variables];
    });
}
