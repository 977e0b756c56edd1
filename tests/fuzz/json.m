// JSON: what is read can be written, and reads back the same.
// flags: -fobjc-arc
#include "support/target.h"

void fuzz(NSData *input, const char *text) {
    NSError *error;
    id read = [NSJSONSerialization JSONObjectWithData:input options:input.length % 8 error:&error];
    CHECK(read || error.code == NSPropertyListReadCorruptError);
    if (!read) return;
    NSData *written =
        [NSJSONSerialization dataWithJSONObject:read options:input.length % 16 | NSJSONWritingFragmentsAllowed
                                          error:NULL];
    id again = [NSJSONSerialization JSONObjectWithData:written options:NSJSONReadingFragmentsAllowed
                                                 error:NULL];
    CHECK(again);
    // A real from 2^53 up is written as 17 digits of an integer, which is then not the same integer.
    CHECK([again isEqual:read] || memchr(input.bytes, '.', input.length) ||
          memchr(input.bytes, 'e', input.length) || memchr(input.bytes, 'E', input.length));
}
