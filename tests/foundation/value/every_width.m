// Each C type goes into a number and comes out of it, at its limits, and reports a Mac's type.
// flags: -framework Foundation
#include "../support/checks.h"
#include <objc/objc-internal.h>

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CHECK_WIDTH(Name, getter, c_value, type, text)                                                       \
    do {                                                                                                     \
        NSNumber *made = [NSNumber numberWith##Name:c_value];                                                \
        NSNumber *initialized = [[[NSNumber alloc] initWith##Name:c_value] autorelease];                     \
        CHECK([made getter] == (c_value) && [initialized getter] == (c_value));                              \
        CHECK_STRING(made.objCType, type);                                                                   \
        CHECK_TEXT(made.description, text);                                                                  \
        CHECK([[[[NSNumber alloc] initWithBytes:bytes_of(made) objCType:type] autorelease] isEqual:made]);   \
    } while (0)
// NOLINTEND(bugprone-macro-parentheses)

static const void *bytes_of(NSNumber *number) {
    static uint64_t bytes;
    [number getValue:&bytes];
    return &bytes;
}

static void check_limits(void) {
    CHECK_WIDTH(Char, charValue, (char)-128, "c", "-128");
    CHECK_WIDTH(UnsignedChar, unsignedCharValue, UCHAR_MAX, "s", "255");
    CHECK_WIDTH(Short, shortValue, SHRT_MIN, "s", "-32768");
    CHECK_WIDTH(UnsignedShort, unsignedShortValue, USHRT_MAX, "i", "65535");
    CHECK_WIDTH(Int, intValue, INT_MIN, "i", "-2147483648");
    CHECK_WIDTH(UnsignedInt, unsignedIntValue, UINT_MAX, "q", "4294967295");
    CHECK_WIDTH(Long, longValue, LONG_MIN, "q", "-9223372036854775808");
    CHECK_WIDTH(UnsignedLong, unsignedLongValue, (unsigned long)LONG_MAX, "q", "9223372036854775807");
    CHECK_WIDTH(LongLong, longLongValue, LLONG_MAX, "q", "9223372036854775807");
    CHECK_WIDTH(UnsignedLongLong, unsignedLongLongValue, ULLONG_MAX, "Q", "18446744073709551615");
    CHECK_WIDTH(Integer, integerValue, -1, "q", "-1");
    CHECK_WIDTH(UnsignedInteger, unsignedIntegerValue, 1UL << 63, "Q", "9223372036854775808");
    CHECK_WIDTH(Float, floatValue, 3.14F, "f", "3.14");
    CHECK_WIDTH(Double, doubleValue, 1.0 / 3, "d", "0.3333333333333333");
    CHECK_WIDTH(Double, doubleValue, 2.0, "d", "2");
    CHECK_WIDTH(Bool, boolValue, YES, "c", "1");
}

static void check_conversions(void) {
    CHECK_EQUAL(@(-2.9).intValue, -2);
    CHECK_EQUAL(@(300).unsignedCharValue, 44);
    CHECK_EQUAL(@(-1).unsignedIntValue, UINT_MAX);
    CHECK_EQUAL(@(1e19).unsignedLongLongValue, 10000000000000000000U);
    CHECK_EQUAL(@(1e30).longLongValue, LLONG_MAX);
    CHECK_EQUAL(@(NAN).integerValue, 0);
    CHECK(@(ULLONG_MAX).doubleValue == 0x1p64 && signbit(@(-0.0).doubleValue));
    CHECK(@(256).boolValue && @(0.1).boolValue && !@(0.0).boolValue);
}

static void check_classes(void) {
    CHECK_CLASS(@1, "__NSCFNumber");
    CHECK_CLASS(@1.5, "__NSCFNumber");
    CHECK_CLASS(@YES, "__NSCFBoolean");
    CHECK_CLASS([NSNumber alloc], "NSPlaceholderNumber");
    BOOL truthy = (BOOL)strlen("two");
    CHECK_EQUAL([[NSNumber alloc] initWithBool:truthy], @YES);
    CHECK_EQUAL(@((bool)false), @NO);
    CHECK_CLASS(@((char)1), "__NSCFNumber");

    CHECK_EQUAL(_objc_getTaggedPointerValue(@1), 0x12);
    CHECK_EQUAL(_objc_getTaggedPointerValue(@2.0), 0x25);
    long largest = (1L << 55) - 1;
    CHECK(_objc_isTaggedPointer(@(largest)) && !_objc_isTaggedPointer(@(largest + 1)));
    CHECK_EQUAL(@(-largest - 1).longValue, -largest - 1);
    CHECK_EQUAL(@(-largest - 2).longValue, -largest - 2);
}

int main(void) {
    @autoreleasepool {
        check_limits();
        check_conversions();
        check_classes();
    }
}
