// A format that is unsafe or past a limit raises, and changes nothing.
// flags: -framework Foundation -Wno-format -Wno-format-nonliteral
#include "../support/checks.h"

#define CHECK_REFUSED(phrase, ...)                                                                           \
    CHECK_RAISES(NSInvalidArgumentException, phrase, format_unchecked(__VA_ARGS__))

int main(void) {
    @autoreleasepool {
        __block int written = -1;
        CHECK_REFUSED("bad format \"abc%n\": %n is not allowed", @"abc%n", &written);
        CHECK_EQUAL(written, -1);
        CHECK_REFUSED("nil argument", nil);

        CHECK_EQUAL(format_unchecked(@"%1000000d", 1).length, 1000000);
        CHECK_REFUSED("limit of 1000000", @"%1000001d", 1);
        CHECK_REFUSED("limit of 1000000", @"%99999999999999999999999s", "");
        CHECK_REFUSED("limit of 1000000", @"%.2000000000f", 1.0);
        CHECK_REFUSED("limit of 1000000", @"%*d", INT_MIN, 1);

        CHECK_REFUSED("from 1 to 256", @"%0$d", 1);
        CHECK_REFUSED("from 1 to 256", @"%257$d", 1);
        CHECK_REFUSED("from 1 to 256", @"%1$*4294967297$d", 1);
        CHECK_REFUSED("a position is skipped", @"%2$@", 1, @"b");
        CHECK_REFUSED("two different types", @"%1$d %1$@", 1);

        NSMutableString *text = [NSMutableString stringWithString:@"kept"];
        CHECK_RAISES(NSInvalidArgumentException, "%n", [text appendFormat:@"%900d%n", 1, &written]);
        CHECK_TEXT(text, "kept");
    }
}
