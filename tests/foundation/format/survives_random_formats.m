// Any text is either formatted or refused. Every argument is zero, which is valid as any type.
// flags: -framework Foundation
#include "../support/checks.h"

int main(void) {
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
                if (![format containsString:@"%"]) CHECK([result isEqual:format]);
                formatted++;
            } @catch (NSException *exception) {
                CHECK([exception.reason hasPrefix:@"*** bad format"]);
                refused++;
            }
        }
    }
    CHECK(formatted > 9000 && refused > 50);
}
