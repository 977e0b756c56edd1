// A block tells its size, its signature and whether it returns a struct in memory.
#include "test.h"

#include <Block_private.h>

struct large {
    long words[5];
};

static void check_noescape(__attribute__((noescape)) int (^block)(void)) {
    CHECK_EQUAL(_Block_copy(block), block);
    _Block_release(block);
    CHECK_EQUAL(block(), 3);
}

int main(void) {
    id object = [NSObject class];
    struct large large = {{1, 2, 3, 4, 5}};
    id plain = ^(int number, id other) {
        return 0.5;
    };
    id with_helpers = ^{
        return object;
    };
    id returns_large = Block_copy(^{
        return large;
    });

    CHECK_EQUAL(Block_size(plain), sizeof(struct Block_layout));
    CHECK_EQUAL(Block_size(returns_large), sizeof(struct Block_layout) + sizeof large);
    CHECK(_Block_has_signature(plain) && _Block_has_signature(with_helpers));
    CHECK_STRING(_Block_signature(plain), "d20@?0i8@12");
    CHECK_STRING(_Block_signature(with_helpers), "@8@?0");
    CHECK(!_Block_use_stret(plain));
#ifdef __x86_64__
    CHECK(_Block_use_stret(returns_large));
#else
    CHECK(!_Block_use_stret(returns_large));
#endif
    Block_release(returns_large);

    // Before blocks had signatures, the struct-return bit meant something else.
    struct Block_descriptor_1 descriptor = {0, sizeof(struct Block_layout)};
    struct Block_layout old = {_NSConcreteGlobalBlock, BLOCK_IS_GLOBAL | BLOCK_USE_STRET, 0, NULL,
                               &descriptor};
    CHECK(!_Block_has_signature(&old) && !_Block_use_stret(&old));
    CHECK_STRING(_Block_signature(&old), NULL);

    check_noescape(^{
        return (int)large.words[2];
    });
}
