// Strings that differ in one unit, wherever it is, or only in length, get different and well-spread hashes.
// flags: -framework Foundation
#include "../support/checks.h"

enum { COUNT = 3000, BUCKETS = 256 };

static int by_value(const void *first, const void *second) {
    NSUInteger a = *(const NSUInteger *)first, b = *(const NSUInteger *)second;
    return (a > b) - (a < b);
}

static void check_family(NSString * (^member)(int)) {
    NSUInteger hashes[COUNT];
    int loads[BUCKETS] = {0};
    for (int i = 0; i < COUNT; i++) {
        @autoreleasepool {
            hashes[i] = member(i).hash;
        }
        CHECK(++loads[hashes[i] % BUCKETS] < 3 * COUNT / BUCKETS);
    }
    qsort(hashes, COUNT, sizeof *hashes, by_value);
    for (int i = 1; i < COUNT; i++) CHECK(hashes[i] != hashes[i - 1]);
}

int main(void) {
    static unichar zeros[COUNT];
    check_family(^(int i) {
        return [NSString stringWithFormat:@"%d", i];
    });
    check_family(^(int i) {
        return [NSString stringWithFormat:@"%*sx%*s", i, "", COUNT - i, ""];
    });
    check_family(^(int i) {
        return [NSString
            stringWithFormat:@"%*s%C%*s", i % 30, "", (unichar)((i / 30 + 1) << 8), 30 - i % 30, ""];
    });
    check_family(^(int i) {
        return [NSString stringWithCharacters:zeros length:i];
    });
}
