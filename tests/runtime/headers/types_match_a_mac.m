// The basic types have a Mac's sizes and encodings, and the block structures match what clang emits.
// modes: -O0
#include "test.h"

#include <Block_private.h>

// Programs that need it declare it themselves, with whatever type suits them.
extern id objc_msgSendSuper2(struct objc_super *super, SEL selector, ...);

static void check_block_layout(void) {
    __block int shared = 5;
    int (^block)(void) = ^{
        return shared;
    };
    struct Block_layout *layout = (void *)block;
    CHECK_EQUAL(layout->isa, _NSConcreteStackBlock);
    CHECK(layout->flags & BLOCK_HAS_COPY_DISPOSE && layout->flags & BLOCK_HAS_SIGNATURE);
    CHECK_EQUAL(layout->descriptor->size, sizeof *layout + sizeof(void *));
    struct Block_descriptor_2 *helpers = (void *)(layout->descriptor + 1);
    CHECK_STRING(((struct Block_descriptor_3 *)(helpers + 1))->signature, "i8@?0");

    struct Block_byref *variable = *(void **)(layout + 1);
    CHECK_EQUAL(variable->forwarding, variable);
    CHECK_EQUAL(variable->flags & BLOCK_BYREF_LAYOUT_MASK, BLOCK_BYREF_LAYOUT_NON_OBJECT);
    CHECK_EQUAL(variable + 1, &shared);

    int (^copy)(void) = Block_copy(block);
    CHECK_EQUAL(copy(), 5);
    Block_release(copy);
}

int main(void) {
    CHECK_STRING(@encode(BOOL), "c");
    CHECK_STRING(@encode(__typeof__(YES)), "c");
    CHECK_STRING(@encode(NSInteger), "q");
    CHECK_STRING(@encode(NSUInteger), "Q");
    CHECK_STRING(@encode(IMP), "^?");
    CHECK_STRING(@encode(struct objc_super), "{objc_super=@#}");
    CHECK_STRING(@encode(struct objc_method_description), "{objc_method_description=:*}");
    CHECK_STRING(@encode(struct {
                     id a;
                     Class b;
                     SEL c;
                     char *d;
                     bool e;
                     float f;
                 }), ((char[]){_C_STRUCT_B, _C_UNDEF, '=', _C_ID, _C_CLASS, _C_SEL, _C_CHARPTR, _C_BOOL,
                               _C_FLT, _C_STRUCT_E, 0}));
    CHECK(__builtin_types_compatible_p(__typeof__(&objc_msgSend), void (*)(void)));
    const char *properties[] = {"hash", "superclass", "description", "debugDescription"};
    for (int i = 0; i < 4; i++) CHECK(protocol_getProperty(@protocol(NSObject), properties[i], YES, YES));
    check_block_layout();
}
