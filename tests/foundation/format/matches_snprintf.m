// Random directives give what snprintf gives, wherever C defines the result.
// flags: -framework Foundation -Wno-format-nonliteral
#include "../support/checks.h"

static char *random_directive(char *next, const char *flags) {
    static const char *const widths[] = {"", "", "1", "5", "24", "300"};
    static const char *const precisions[] = {"", "", ".", ".0", ".1", ".7", ".30", ".280"};
    *next++ = '%';
    for (size_t count = random_below(4); count > 0; count--) *next++ = flags[random_below(strlen(flags))];
    return stpcpy(stpcpy(next, RANDOM_ITEM(widths)), RANDOM_ITEM(precisions));
}

// The second run has a prefix that makes the format and the result UTF-16.
static void compare(const char *directive, ...) {
    for (int is_wide = 0; is_wide < 2; is_wide++) {
        char format[64], expected[1024];
        snprintf(format, sizeof format, "%s%s>", is_wide ? "é" : "<", directive);
        va_list arguments;
        va_start(arguments, directive);
        NSString *actual = [[NSString alloc] initWithFormat:@(format) arguments:arguments];
        va_end(arguments);
        va_start(arguments, directive);
        vsnprintf(expected, sizeof expected, format, arguments);
        va_end(arguments);
        test_check_string(actual.UTF8String, expected, format, __FILE__, __LINE__);
        [actual release];
    }
}

static void try_integer(void) {
    static const char *const sizes[] = {"", "h", "hh", "l", "ll", "z", "t", "j", "q"};
    static const char *const conversions[] = {"d", "i", "u", "o", "x", "X"};
    char directive[32];
    size_t size = random_below(9);
    stpcpy(stpcpy(random_directive(directive, "-+ 0#"), sizes[size]), RANDOM_ITEM(conversions));
    int64_t value = random_below(20) ? random_integer() : INT64_MIN;
    if (size < 3)
        compare(directive, (int)value);
    else
        compare(directive, value);
}

static void try_real(void) {
    static const char *const conversions[] = {"f", "F", "e", "E", "g", "G", "a", "A"};
    static const double edges[] = {0.0, -0.0, 0.5, INFINITY, -INFINITY, DBL_MAX, DBL_MIN};
    char directive[32];
    bool is_long = random_below(4) == 0;
    stpcpy(stpcpy(random_directive(directive, "-+ 0#"), is_long ? "L" : ""), RANDOM_ITEM(conversions));
    double value = random_below(5) ? (double)random_integer() / 1e6 : RANDOM_ITEM(edges);
    if (is_long)
        compare(directive, (long double)value);
    else
        compare(directive, value);
}

static void try_text(void) {
    static const char *const texts[] = {"", "a", "metaclass", "100% of $5"};
    char directive[32];
    stpcpy(random_directive(directive, "-"), "s");
    compare(directive, RANDOM_ITEM(texts));
}

static void try_arguments(void) {
    int width = (int)random_below(41) - 20, precision = (int)random_below(12) - 3,
        value = (int)random_integer();
    compare("%*.*d|%*c|%%", width, precision, value, width, 'x');
    compare("%*.*f", width, precision, value / 7.0);
    compare("%4$s %3$*1$.*2$d %5$g %3$x", width, precision, value, "last", value / 3.0);
}

int main(void) {
    for (int i = 0; i < 3000; i++) {
        @autoreleasepool {
            try_integer();
            try_real();
            try_text();
            try_arguments();
        }
    }
}
