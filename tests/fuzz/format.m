// Format strings. A format may read any argument as any type, so each is a pointer that all can follow.
// flags: -fobjc-arc
#include "support/target.h"

#define FOUR(x) x, x, x, x
#define MANY(x) FOUR(FOUR(FOUR(FOUR(x))))

static NSString *formatted(NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *result = [[NSString alloc] initWithFormat:format arguments:arguments];
    va_end(arguments);
    return result;
}

void fuzz(NSData *input, const char *text) {
    NSString *format = string_of(input);
    // A long double takes up to three places.
    size_t directives = 0;
    const char *bytes = input.bytes;
    for (size_t i = 0; i < input.length; i++) directives += bytes[i] == '%' || bytes[i] == '*';
    if (!format || directives > 64) return;
    // As characters, an object is its isa, which ends in zeros.
    id argument = input.length % 2 ? @"é" : nil;
    attempt(@[ NSInvalidArgumentException ], ^{
        NSString *result =
            formatted(format, 0.0, -1.5, 1e300, 1e-300, 0.1, 999999.5, NAN, INFINITY, MANY(argument));
        CHECK(directives > 0 || [result isEqual:format]);
    });
}
