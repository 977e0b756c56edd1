// A dying heap block releases its captures and associations, zeroes weak references, and cannot be revived.
#include "mortal.h"

#include <Block_private.h>
#include <objc/objc-internal.h>

static id weak, block;

static void check_death(void (^release)(void)) {
    Mortal *captive = [Mortal newNamed:"captive"], *sticker = [Mortal newNamed:"sticker"];
    block = Block_copy(^{
        return captive;
    });
    objc_setAssociatedObject(block, @selector(key), sticker, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    objc_initWeak(&weak, block);
    captive.lastWords = ^(id dying) {
        CHECK(_Block_isDeallocating(block));
        CHECK(!_Block_tryRetain(block));
        CHECK_EQUAL(objc_loadWeakRetained(&weak), nil);
        objc_release(objc_retain(block));
    };
    [captive release];
    [sticker release];

    CHECK(!_Block_isDeallocating(block));
    CHECK(_Block_tryRetain(block));
    CHECK_EQUAL(objc_loadWeakRetained(&weak), block);
    release();
    release();
    CHECK_EVENTS("");
    release();
    CHECK_EVENTS("captive died, sticker died");
    CHECK_EQUAL(weak, nil);
}

static void global_block_never_dies(void) {
    id global = ^{
    };
    objc_initWeak(&weak, global);
    [global release];
    CHECK_EQUAL(objc_loadWeakRetained(&weak), global);
    objc_destroyWeak(&weak);
}

// The count has fifteen bits. Running out of them may leak the block, but must never free it early.
static void many_references(void) {
    id captive = [Mortal newNamed:"captive"];
    block = Block_copy(^{
        return captive;
    });
    [captive release];
    for (int count = 0; count < 70000; count++) objc_retain(block);
    for (int count = 0; count < 70000; count++) objc_release(block);
    CHECK_EVENTS("");
    CHECK_EQUAL(((id(^)(void))block)(), captive);
}

int main(void) {
    check_death(^{
        Block_release(block);
    });
    check_death(^{
        [block release];
    });
    global_block_never_dies();
    many_references();
}
