// Valid bytes survive a round trip, and invalid ones give nil.
// flags: -framework Foundation
#include "../support/checks.h"

static NSString *from_bytes(const char *bytes, size_t count, NSStringEncoding encoding) {
    return [[[NSString alloc] initWithBytes:bytes length:count encoding:encoding] autorelease];
}

static void try_random_text(void) {
    static const char *const characters[] = {"a", "\r\n", "é", "你", "😀"};
    static const size_t lengths[] = {1, 2, 1, 1, 2};
    char bytes[1024] = "", *end = bytes;
    size_t length = 0;
    for (size_t count = random_below(200); count > 0; count--) {
        size_t choice = random_below(5);
        end = stpcpy(end, characters[choice]);
        length += lengths[choice];
    }
    NSString *string = @(bytes);
    CHECK_EQUAL(string.length, length);
    CHECK_TEXT(string, bytes);
    CHECK_EQUAL([string lengthOfBytesUsingEncoding:NSUTF8StringEncoding], end - bytes);
}

int main(void) {
    @autoreleasepool {
        for (int i = 0; i < 500; i++) try_random_text();
        CHECK([[NSString stringWithUTF8String:"你好😀"] isEqual:@"你好😀"]);
        CHECK_EQUAL([@"😀" characterAtIndex:1], 0xde00);
        CHECK([from_bytes("a\0b", 3, NSUTF8StringEncoding) isEqual:@"a\0b"]);
        CHECK([[NSString stringWithUTF8String:"\xef\xbb\xbfmarked"] isEqual:@"marked"]);

        const char *invalid[] = {"\xff", "cut \xe4\xbd", "\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
        for (int i = 0; i < 5; i++) CHECK(![NSString stringWithUTF8String:invalid[i]]);
        CHECK(![[NSMutableString alloc] initWithUTF8String:"\xff"]);
        CHECK_TEXT([@"😀" substringToIndex:1], NULL);

        CHECK_TEXT([NSString stringWithCString:"plain" encoding:NSASCIIStringEncoding], "plain");
        CHECK(![[NSString alloc] initWithCString:"é" encoding:NSASCIIStringEncoding]);
        CHECK_STRING([@"plain" cStringUsingEncoding:NSASCIIStringEncoding], "plain");
        CHECK_STRING([@"é" cStringUsingEncoding:NSASCIIStringEncoding], NULL);
        CHECK_EQUAL([@"é" lengthOfBytesUsingEncoding:NSASCIIStringEncoding], 0);
        CHECK(!from_bytes("a", 1, 9999));

        NSMutableString *changing = [NSMutableString stringWithString:@"before"];
        const char *bytes = changing.UTF8String;
        [changing setString:@"after"];
        CHECK_STRING(bytes, "before");
    }
}
