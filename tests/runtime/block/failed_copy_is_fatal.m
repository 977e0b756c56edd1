// Compiled code calls a block's copy without looking at it, so running out of memory must not give NULL.
#include "child.h"

#include <Block_private.h>
#include <objc/objc-internal.h>

int main(void) {
    struct Block_descriptor_1 descriptor = {.size = 1UL << 62};
    struct Block_layout layout = {.isa = _NSConcreteStackBlock, .descriptor = &descriptor};
    id huge = (id)&layout;

    CHECK(dies_saying("out of memory", ^{
        objc_retainBlock(huge);
    }));
    CHECK(dies_saying("out of memory", ^{
        [huge copy];
    }));
    CHECK(dies_saying("out of memory", ^{
        void *captured;
        _Block_object_assign(&captured, huge, BLOCK_FIELD_IS_BLOCK);
    }));
}
