// The formats of -stringWithFormat: and NSLog.
// flags: -fno-objc-arc -Wno-format -Wno-format-nonliteral
// modes: -O0
#import "../support/assertions.h"
#import <XCTest/XCTest.h>

#define ASSERT_REFUSED(phrase, ...)                                                                          \
    ASSERT_RAISES(NSInvalidArgumentException, phrase, format_unchecked(__VA_ARGS__))

static NSMutableString *shared_format;

@interface Thrower : NSObject
@end
@implementation Thrower
- (NSString *)description {
    @throw [NSException exceptionWithName:NSGenericException reason:@"no words" userInfo:nil];
}
@end

@interface Meddler : NSObject
@end
@implementation Meddler
- (NSString *)description {
    [shared_format setString:[NSString stringWithFormat:@"é%5000d", 0]];
    return @"meddler";
}
@end

@interface Silent : NSObject
@end
@implementation Silent
- (NSString *)description {
    return nil;
}
@end

@interface Polyglot : NSObject
@end
@implementation Polyglot
- (NSString *)descriptionWithLocale:(id)locale {
    return locale ? @"local" : @"anywhere";
}
@end

#define ASSERT_FORMAT(expected, ...) ASSERT_TEXT(format_unchecked(__VA_ARGS__), expected)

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
        XCTAssertEqualObjects(actual, @(expected), @"%s", format);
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

static void compare_at_every_precision(double value) {
    char expected[256];
    for (int digits = 0; digits <= 21; digits++) {
        snprintf(expected, sizeof expected, "%.*f %.*g %+09.*f", digits, value, digits, value, digits, value);
        ASSERT_TEXT(
            ([NSString stringWithFormat:@"%.*f %.*g %+09.*f", digits, value, digits, value, digits, value]),
            expected);
    }
}

static void compare_with_neighbours(double value) {
    @autoreleasepool {
        compare_at_every_precision(value);
        compare_at_every_precision(nextafter(value, INFINITY));
        compare_at_every_precision(-nextafter(value, 0));
    }
}

@interface FormatTests : XCTestCase
@end

@implementation FormatTests

// A format that is unsafe or past a limit raises, and changes nothing.
- (void)testBadFormats {
    int written = -1;
    ASSERT_REFUSED("bad format \"abc%n\": %n is not allowed", @"abc%n", &written);
    XCTAssertEqual(written, -1);
    ASSERT_REFUSED("nil argument", nil);

    XCTAssertEqual(format_unchecked(@"%1000000d", 1).length, 1000000);
    ASSERT_REFUSED("limit of 1000000", @"%1000001d", 1);
    ASSERT_REFUSED("limit of 1000000", @"%99999999999999999999999s", "");
    ASSERT_REFUSED("limit of 1000000", @"%.2000000000f", 1.0);
    ASSERT_REFUSED("limit of 1000000", @"%*d", INT_MIN, 1);

    ASSERT_REFUSED("from 1 to 256", @"%0$d", 1);
    ASSERT_REFUSED("from 1 to 256", @"%257$d", 1);
    ASSERT_REFUSED("from 1 to 256", @"%1$*4294967297$d", 1);
    ASSERT_REFUSED("a position is skipped", @"%2$@", 1, @"b");
    ASSERT_REFUSED("two different types", @"%1$d %1$@", 1);

    NSMutableString *text = [NSMutableString stringWithString:@"kept"];
    ASSERT_RAISES(NSInvalidArgumentException, "%n", [text appendFormat:@"%900d%n", 1, &written]);
    ASSERT_TEXT(text, "kept");
}

// A description that throws, or changes the format, neither leaks nor corrupts what is being formatted.
- (void)testMisbehavingDescriptions {
    ASSERT_RAISES(NSGenericException, "no words",
                  format_unchecked(@"%5000d%@", 1, [[Thrower new] autorelease]));

    shared_format = [NSMutableString stringWithString:@"%@ and %d"];
    ASSERT_TEXT(format_unchecked(shared_format, [[Meddler new] autorelease], 2), "meddler and 2");
}

// What a Mac's formats have that printf's do not, or do differently.
- (void)testMacConversions {
    ASSERT_FORMAT("text 42 NSObject (null)", @"%@ %@ %@ %@", @"text", @42, [NSObject class], nil);
    ASSERT_FORMAT("(null) anywhere", @"%@ %@", [[Silent new] autorelease], [[Polyglot new] autorelease]);
    ASSERT_FORMAT("[a] [a]", @"[%5@] [%-5@]", @"a", @"a");
    ASSERT_FORMAT("b a b", @"%2$@ %1$@ %2$@", @"a", @"b");
    ASSERT_FORMAT("a b a", @"%@ %@ %1$@", @"a", @"b");
    ASSERT_FORMAT("$5 costs $", @"$%d costs $", 5);

    ASSERT_FORMAT("0x0 0xbeef [  0x1] 0x0001", @"%p %p [%5p] %06p", NULL, (void *)0xbeef, (void *)1,
                  (void *)1);
    ASSERT_FORMAT("-1 7 10", @"%D %U %O", -1, 7, 8);
    ASSERT_FORMAT("nan nan   NAN", @"%f %+g %5E", -NAN, NAN, -NAN);

    const unichar units[] = {0x4f60, 0x597d, 0xd83d, 0xde00, 0};
    ASSERT_FORMAT("你 [  好] é", @"%C [%3C] %c", units[0], units[1], 0xe9);
    ASSERT_FORMAT("你好😀 [你好  ] (null)", @"%S [%-4.2S] %S", units, units, NULL);
    ASSERT_FORMAT("😀 [ 你好]", @"%lc [%3.2ls]", 0x1f600, L"你好!");
    XCTAssertEqual(format_unchecked(@"a%Cb", 0).length, 3);

    ASSERT_FORMAT("(null) [  né] a\xef\xbf\xbd", @"%s [%4s] %s", NULL, "né", "a\xff");
    const char unterminated[3] = {'a', 'b', 'c'};
    ASSERT_FORMAT("abc abc", @"%.3s %.*s", unterminated, INT_MAX, "abc");

    ASSERT_FORMAT("100", @"100%");
    ASSERT_FORMAT("y 1 é 100%", @"%y %d %é 100%%", 1);
    ASSERT_FORMAT("cut ", @"cut %-5.2l");
}

// Random directives give what snprintf gives, wherever C defines the result.
- (void)testRandomDirectives {
    for (int i = 0; i < 3000; i++) {
        @autoreleasepool {
            try_integer();
            try_real();
            try_text();
            try_arguments();
        }
    }
}

// Any text is either formatted or refused. Every argument is zero, which is valid as any type.
- (void)testRandomFormats {
    // Without floating-point conversions, all arguments are of one register class.
    static const unichar alphabet[] = u"%%%%%$$*.0129-+# 'hlqzLdxsScCp@ny\0é";
    int formatted = 0, refused = 0;
    for (int i = 0; i < 10000; i++) {
        @autoreleasepool {
            unichar units[10];
            size_t length = random_below(11);
            for (size_t j = 0; j < length; j++) units[j] = RANDOM_ITEM(alphabet);
            NSString *format = [NSString stringWithCharacters:units length:length];
            @try {
                NSString *result = format_unchecked(format, 0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L);
                if (![format containsString:@"%"]) XCTAssert([result isEqual:format]);
                formatted++;
            } @catch (NSException *exception) {
                XCTAssert([exception.reason hasPrefix:@"*** bad format"]);
                refused++;
            }
        }
    }
    XCTAssert(formatted > 9000 && refused > 50);
}

// %f and %g, which mostly go around printf, give its digits: at ties, at powers of ten and at every
// magnitude.
- (void)testPowersAndWhatRoundsUpToThem {
    compare_with_neighbours(0);
    for (int exponent = -80; exponent <= 66; exponent++) compare_with_neighbours(ldexp(1, exponent));
    for (int exponent = -21; exponent <= 21; exponent++)
        for (int nines = 1; nines <= 17; nines += 4)
            compare_with_neighbours(pow(10, exponent) * (1 - pow(10, -nines) / 2));
}

- (void)testTies {
    for (int i = 0; i < 100; i++)
        compare_with_neighbours(ldexp((double)random_below(4096), -(int)random_below(12)));
}

- (void)testEveryMagnitude {
    for (int i = 0; i < 200; i++)
        compare_with_neighbours(ldexp((double)random_bits(), -(int)random_below(140)));
}

@end
