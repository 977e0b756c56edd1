// What libFuzzer calls. With REPLAY, it is instead a program that runs the files that it is given.
// flags: -fobjc-arc
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    char *text = strndup((const char *)bytes, count);
    @autoreleasepool {
        fuzz([NSData dataWithBytesNoCopy:(void *)bytes length:count freeWhenDone:NO], text);
    }
    free(text);
    return 0;
}

#ifdef REPLAY
int main(int count, char **paths) {
    CHECK(count > 1);
    while (*++paths) @autoreleasepool {
            NSData *input = [NSData dataWithContentsOfFile:@(*paths)];
            CHECK(input.length > 0);
            LLVMFuzzerTestOneInput(input.bytes, input.length);
        }
}
#endif
