// Types are written to a buffer as strncpy writes: padded with zeros, and not terminated when cut short.
#include "support/model.h"

struct size {
    int width, height;
};

@interface Canvas : NSObject
@end
@implementation Canvas
- (struct size)scale:(const char *)unit by:(_Complex double)factor {
    return (struct size){0, 0};
}
@end

static char buffer[13];

static char *dirty_buffer(void) { return memset(buffer, 'x', sizeof buffer - 1); }

#define CHECK_BUFFER(bytes) CHECK_EQUAL(memcmp(buffer, bytes, sizeof buffer), 0)

int main(void) {
    Method method = class_getInstanceMethod([Canvas class], @selector(scale:by:));
    CHECK_EQUAL(method_getNumberOfArguments(method), 4);

    method_getReturnType(method, dirty_buffer(), 11);
    CHECK_BUFFER("{size=ii}\0\0x");
    method_getReturnType(method, dirty_buffer(), 9);
    CHECK_BUFFER("{size=ii}xxx");
    method_getReturnType(method, dirty_buffer(), 3);
    CHECK_BUFFER("{sixxxxxxxxx");
    method_getReturnType(method, dirty_buffer(), 0);
    CHECK_BUFFER("xxxxxxxxxxxx");

    method_getArgumentType(method, 2, dirty_buffer(), 4);
    CHECK_BUFFER("r*\0\0xxxxxxxx");
    method_getArgumentType(method, 3, dirty_buffer(), 4);
    CHECK_BUFFER("jd\0\0xxxxxxxx");
    method_getArgumentType(method, 3, dirty_buffer(), 1);
    CHECK_BUFFER("jxxxxxxxxxxx");
    method_getArgumentType(method, 4, dirty_buffer(), 4);
    CHECK_BUFFER("\0\0\0\0xxxxxxxx");
    method_getArgumentType(method, UINT_MAX, dirty_buffer(), 4);
    CHECK_BUFFER("\0\0\0\0xxxxxxxx");
    method_getArgumentType(method, 0, NULL, 0);
}
