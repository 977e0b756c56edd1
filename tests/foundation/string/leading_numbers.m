// A string gives the decimal number at its start.
// flags: -framework Foundation
#include "../support/checks.h"

int main(void) {
    @autoreleasepool {
        CHECK_EQUAL(@" \t-42 apples".intValue, -42);
        CHECK_EQUAL(@"\u3000+7个".integerValue, 7);
        CHECK_EQUAL(@"apples".intValue, 0);
        CHECK_EQUAL(@"3000000000".intValue, INT_MAX);
        CHECK_EQUAL(@"-99999999999999999999999".longLongValue, LLONG_MIN);
        CHECK(@" 1.5e2元".doubleValue == 150 && @"-.25.5".floatValue == -0.25F);
        CHECK(@"0x10".doubleValue == 0 && @"inf".doubleValue == 0 && @"".doubleValue == 0);
        CHECK(@"YES".boolValue && @" true".boolValue && @"-007".boolValue);
        CHECK(!@"NO".boolValue && !@"00".boolValue && !@"".boolValue);

        for (int i = 0; i < 2000; i++) {
            long long integer = random_integer();
            double real = (double)integer / 977;
            CHECK_EQUAL(format_unchecked(@"%lld", integer).longLongValue, integer);
            CHECK(format_unchecked(@"%.17g", real).doubleValue == real);
        }
    }
}
