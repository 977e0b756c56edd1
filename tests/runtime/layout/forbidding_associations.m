// Bit 10 of a class_ro_t's flags forbids associations on the instances of a class and of its subclasses.
#include "../class/support/model.h"

@interface Sealed : NSObject
@end
@implementation Sealed
@end

@interface Heir : Sealed
@end
@implementation Heir
@end

// No attribute sets the bit, so the test does, before the runtime has looked at the class.
__asm__(".set sealed_class, \"OBJC_CLASS_$_Sealed\"");
extern uint32_t *sealed_class[5] __attribute__((visibility("hidden")));

int main(void) {
    *sealed_class[4] |= 1 << 10;
    Class classes[] = {[Sealed class], [Heir class], make_class([Heir class], "Made")};
    for (int i = 0; i < 3; i++) {
        id object = [classes[i] new];
        CHECK_FATAL("does not allow associated objects",
                    objc_setAssociatedObject(object, "key", object, OBJC_ASSOCIATION_ASSIGN));
        [object release];
    }
}
