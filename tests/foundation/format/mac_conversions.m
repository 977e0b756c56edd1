// What a Mac's formats have that printf's do not, or do differently.
// flags: -framework Foundation
#include "../support/checks.h"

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

#define CHECK_FORMAT(expected, ...) CHECK_TEXT(format_unchecked(__VA_ARGS__), expected)

int main(void) {
    @autoreleasepool {
        CHECK_FORMAT("text 42 NSObject (null)", @"%@ %@ %@ %@", @"text", @42, [NSObject class], nil);
        CHECK_FORMAT("(null) anywhere", @"%@ %@", [[Silent new] autorelease], [[Polyglot new] autorelease]);
        CHECK_FORMAT("[a] [a]", @"[%5@] [%-5@]", @"a", @"a");
        CHECK_FORMAT("b a b", @"%2$@ %1$@ %2$@", @"a", @"b");
        CHECK_FORMAT("a b a", @"%@ %@ %1$@", @"a", @"b");
        CHECK_FORMAT("$5 costs $", @"$%d costs $", 5);

        CHECK_FORMAT("0x0 0xbeef [  0x1] 0x0001", @"%p %p [%5p] %06p", NULL, (void *)0xbeef, (void *)1,
                     (void *)1);
        CHECK_FORMAT("-1 7 10", @"%D %U %O", -1, 7, 8);
        CHECK_FORMAT("nan nan   NAN", @"%f %+g %5E", -NAN, NAN, -NAN);

        const unichar units[] = {0x4f60, 0x597d, 0xd83d, 0xde00, 0};
        CHECK_FORMAT("你 [  好] é", @"%C [%3C] %c", units[0], units[1], 0xe9);
        CHECK_FORMAT("你好😀 [你好  ] (null)", @"%S [%-4.2S] %S", units, units, NULL);
        CHECK_FORMAT("😀 [ 你好]", @"%lc [%3.2ls]", 0x1f600, L"你好!");
        CHECK_EQUAL(format_unchecked(@"a%Cb", 0).length, 3);

        CHECK_FORMAT("(null) [  né] a\xef\xbf\xbd", @"%s [%4s] %s", NULL, "né", "a\xff");
        const char unterminated[3] = {'a', 'b', 'c'};
        CHECK_FORMAT("abc abc", @"%.3s %.*s", unterminated, INT_MAX, "abc");

        CHECK_FORMAT("100", @"100%");
        CHECK_FORMAT("y 1 é 100%", @"%y %d %é 100%%", 1);
        CHECK_FORMAT("cut ", @"cut %-5.2l");
    }
}
