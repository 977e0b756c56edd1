// Format strings. A format may read any argument as any type, so each is a pointer that all can follow.
// flags: -fobjc-arc
#include "support/target.h"
#include <os/log.h>

#define FOUR(x) x, x, x, x
#define MANY(x) FOUR(FOUR(FOUR(FOUR(x))))

static NSString *formatted(NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *result = [[NSString alloc] initWithFormat:format arguments:arguments];
    va_end(arguments);
    return result;
}

// The line goes to a buffer instead of the standard error. A width of many digits only takes long.
static void log_zeros(const char *format, size_t directives) {
    for (const char *rest = format; *rest; rest++)
        if (strspn(rest, "0123456789") > 4) return;
    char *line;
    size_t size;
    FILE *real = stderr, *buffer = stderr = open_memstream(&line, &size);
    isa_os_log(OS_LOG_DEFAULT, format, FOUR(0.0), FOUR(0.0), MANY(NULL));
    stderr = real;
    fclose(buffer);
    CHECK(line[size - 1] == '\n' && (directives > 0 || strstr(line, format)));
    free(line);
}

// Makes what a .stringsdict file would give. The text's parts between bars are the format, the forms "one"
// and "other" of the variable "a", and the type of that variable.
static NSString *with_plurals(NSString *text) {
    NSArray *parts = [[text stringByAppendingString:@"|||"] componentsSeparatedByString:@"|"];
    NSDictionary *rule = @{@"one" : parts[1], @"other" : parts[2], @"NSStringFormatValueTypeKey" : parts[3]};
    id format = class_createInstance(objc_getClass("__NSLocalizedString"), 0);
    [format setValuesForKeysWithDictionary:@{
        @"text" : parts[0],
        @"entry" : @{@"a" : rule, @"b" : @{@"other" : @"%d"}}
    }];
    return format;
}

void fuzz(NSData *input, const char *text) {
    NSString *format = string_of(input);
    // A long double takes up to three places.
    size_t directives = 0;
    const char *bytes = input.bytes;
    for (size_t i = 0; i < input.length; i++) directives += bytes[i] == '%' || bytes[i] == '*';
    if (!format || directives > 64) return;
    log_zeros(text, directives);
    // As characters, an object is its isa, which ends in zeros.
    id argument = input.length % 2 ? @"é" : nil;
    attempt(@[ NSInvalidArgumentException ], ^{
        NSString *result =
            formatted(format, 0.0, -1.5, 1e300, 1e-300, 0.1, 999999.5, NAN, INFINITY, MANY(argument));
        CHECK(directives > 0 || [result isEqual:format]);
    });
    // Each variable repeats the directives of its form, so fewer are allowed.
    if (directives > 8 || ![format containsString:@"|"]) return;
    attempt(@[ NSInvalidArgumentException ], ^{
        CHECK(formatted(with_plurals(format), 0.0, 1.0, 1e300, 1e-300, 0.1, -2.5, NAN, INFINITY,
                        MANY(argument)));
    });
}
