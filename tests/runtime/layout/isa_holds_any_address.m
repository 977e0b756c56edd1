// Every address that a class can have survives packing. Most cannot be mapped here (an emulator never gives
// out bit 47), so the addresses are made up and only unpacked.
#include "../class/support/model.h"

#ifdef __x86_64__
enum { ADDRESS_BITS = 47 };
#else
enum { ADDRESS_BITS = 48 };
#endif

static void check_unpacks(uintptr_t address) {
    const uintptr_t every_flag = ~objc_debug_isa_class_mask & ~objc_debug_isa_magic_mask;
    uintptr_t isas[] = {address, address | objc_debug_isa_magic_value,
                        address | objc_debug_isa_magic_value | every_flag};
    for (int i = 0; i < 3; i++) {
        CHECK_EQUAL(object_getClass((id)(void *)&isas[i]), address);
        CHECK_EQUAL(isas[i] & objc_debug_isa_class_mask, address);
    }
}

int main(void) {
    CHECK_EQUAL(objc_debug_isa_class_mask & objc_debug_isa_magic_mask, 0);
    for (int bit = 3; bit < ADDRESS_BITS; bit++) check_unpacks(1UL << bit);
    check_unpacks((1UL << ADDRESS_BITS) - 8);

    // The messenger unpacks for itself, and must ignore every flag too.
    Class cls = make_class([NSObject class], "Real");
    class_addMethod(cls, @selector(one), (IMP)return_1, "");
    uintptr_t forged = (uintptr_t)cls | objc_debug_isa_magic_value |
                       ~(objc_debug_isa_class_mask | objc_debug_isa_magic_mask);
    CHECK_EQUAL(SEND(long, (void *)&forged, "one") + SEND(long, (void *)&forged, "one"), 2);
}
