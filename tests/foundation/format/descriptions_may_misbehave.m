// A description that throws, or changes the format, neither leaks nor corrupts what is being formatted.
// flags: -framework Foundation -Wno-format-nonliteral
#include "../support/checks.h"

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

int main(void) {
    @autoreleasepool {
        CHECK_RAISES(NSGenericException, "no words",
                     format_unchecked(@"%5000d%@", 1, [[Thrower new] autorelease]));

        shared_format = [NSMutableString stringWithString:@"%@ and %d"];
        CHECK_TEXT(format_unchecked(shared_format, [[Meddler new] autorelease], 2), "meddler and 2");
    }
}
