// Each way of making a string gives the class that it gives on a Mac.
// flags: -framework Foundation
#include "../support/checks.h"
#include <objc/objc-internal.h>

static NSString *made(const char *text) {
    NSString *string = [NSString stringWithUTF8String:text];
    CHECK_TEXT(string, text);
    return string;
}

int main(void) {
    @autoreleasepool {
        CHECK_CLASS(@"literal", "__NSCFConstantString");
        CHECK_CLASS(@"字面", "__NSCFConstantString");
        CHECK_CLASS(made(""), "__NSCFConstantString");
        CHECK_STRING(class_getName([@"literal" superclass]), "__NSCFString");
        CHECK_EQUAL([@"literal" retainCount], NSUIntegerMax);
        CHECK_CLASS([NSString alloc], "NSPlaceholderString");
        CHECK_CLASS([NSMutableString alloc], "NSPlaceholderMutableString");
        CHECK_CLASS([NSMutableString stringWithString:@"a"], "__NSCFString");
        CHECK_CLASS(made("é"), "__NSCFString");

        // Longer strings are tagged only if they are made of common characters.
        CHECK_CLASS(made("q~Z{}|!"), "NSTaggedPointerString");
        CHECK_CLASS(made("abcdefgq"), "__NSCFString");
        CHECK_CLASS(made("abcdefghi"), "NSTaggedPointerString");
        CHECK_CLASS(made("abcdefghij"), "__NSCFString");
        CHECK_CLASS(made("acdefghijkl"), "NSTaggedPointerString");
        CHECK_CLASS(made("acdefghijklm"), "__NSCFString");
        CHECK_EQUAL(_objc_getTaggedPointerTag(made("abc")), OBJC_TAG_NSString);
        CHECK_EQUAL(_objc_getTaggedPointerValue(made("abc")), 0x6362613);
        CHECK_EQUAL([[[@"abc" mutableCopy] autorelease] copy], made("abc"));

        NSString *heap = made("long enough for the heap");
        CHECK_EQUAL([[heap copy] autorelease], heap);
        CHECK_EQUAL([NSString stringWithString:heap], heap);
        NSString *samples[] = {@"literal", made("tag"), heap};
        for (int i = 0; i < 3; i++) CHECK_TEXT([[samples[i] class] stringWithString:@"alike"], "alike");
    }
}
