// A stack block that captures one scalar is moved to the heap and freed.
#import "../support/case.h"

#if defined(__BLOCKS__)
#include <Block.h>

CASE(block_copy, .operations = 1, .frees = true) {
    long captured = n;
    long (^block)(void) = ^{
        return captured;
    };
    OPAQUE(block);
    long (^kept)(void) = Block_copy(block);
    CHECK(kept != block && kept() == captured);
    Block_release(kept);
    while (--n) Block_release(Block_copy(block));
}
#endif
