// An instance's first word holds its class, flags and retain count, each in Apple's position.
// flags: -fobjc-weak
#include "../class/support/model.h"

@interface Plain : NSObject
@end
@implementation Plain
@end

// Its weak ivar gives it a .cxx_destruct.
@interface Destructible : NSObject {
    __weak id weak;
}
@end
@implementation Destructible
@end

#define BIT(number) (1UL << (number))
#define COUNT(count) ((uintptr_t)(count) << 56)

// What the isa holds besides the class and the magic.
static uintptr_t state_of(id object) {
    uintptr_t isa = *(volatile uintptr_t *)(void *)object;
    CHECK_EQUAL(isa & objc_debug_isa_class_mask, [object class]);
    CHECK_EQUAL(isa & objc_debug_isa_magic_mask, objc_debug_isa_magic_value);
    return isa & ~objc_debug_isa_class_mask & ~objc_debug_isa_magic_mask;
}

static void check_constants(void) {
#ifdef __x86_64__
    CHECK_EQUAL(objc_debug_isa_class_mask, 0x00007ffffffffff8);
    CHECK_EQUAL(objc_debug_isa_magic_mask, 0x001f800000000001);
    CHECK_EQUAL(objc_debug_isa_magic_value, 0x001d800000000001);
    CHECK_EQUAL(objc_debug_class_rw_data_mask, 0x00007ffffffffff8);
#else
    CHECK_EQUAL(objc_debug_isa_class_mask, 0x0000fffffffffff8);
    CHECK_EQUAL(objc_debug_isa_magic_mask, 0x001f000000000001);
    CHECK_EQUAL(objc_debug_isa_magic_value, 0x001d000000000001);
    CHECK_EQUAL(objc_debug_class_rw_data_mask, 0x0000fffffffffff8);
#endif
    CHECK_EQUAL(objc_debug_indexed_isa_magic_mask, 0);
    CHECK_EQUAL(objc_debug_indexed_isa_magic_value, 0);
    CHECK_EQUAL(objc_debug_indexed_isa_index_mask, 0);
    CHECK_EQUAL(objc_debug_indexed_isa_index_shift, 0);
}

static void check_count(void) {
    id object = [Plain new];
    for (int count = 1; count < 255; count++) {
        CHECK_EQUAL(state_of(object), COUNT(count));
        [object retain];
    }
    CHECK_EQUAL(state_of(object), COUNT(255));
    [object retain];
    CHECK(state_of(object) & BIT(55));
    for (int count = 256; count > 0; count--) [object release];
}

static void check_flags(void) {
    id object = [Plain new], weak;
    objc_setAssociatedObject(object, "key", [Plain class], OBJC_ASSOCIATION_ASSIGN);
    CHECK_EQUAL(state_of(object), COUNT(1) | BIT(1));
    objc_initWeak(&weak, object);
    CHECK_EQUAL(state_of(object), COUNT(1) | BIT(1) | BIT(53));
    [object release];

    object = [Destructible new];
    CHECK_EQUAL(state_of(object), COUNT(1) | BIT(2));
    object_setClass(object, [Plain class]);
    CHECK_EQUAL(state_of(object), COUNT(1));
    object_setClass(object, make_class([Destructible class], "Heir"));
    CHECK_EQUAL(state_of(object), COUNT(1) | BIT(2));
    [object release];
}

// A class's own isa is a plain pointer, and bit 9 of its class_ro_t marks weak ivars without ARC.
static void check_class(Class cls, bool has_weak_ivars) {
    uintptr_t *words = (uintptr_t *)(void *)cls;
    CHECK_EQUAL(words[0], object_getClass(cls));
    const uint32_t *const *rw = (void *)(words[4] & objc_debug_class_rw_data_mask);
    CHECK_EQUAL(*rw[1] & (BIT(7) | BIT(9)), has_weak_ivars ? BIT(9) : 0);
}

int main(void) {
    check_class([Plain class], false);
    check_class([Destructible class], true);
    check_constants();
    check_count();
    check_flags();
}
