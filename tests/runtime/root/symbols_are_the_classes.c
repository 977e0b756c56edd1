// The symbols that compiled code links against are the very classes that lookup finds.
#include "../class/support/model.h"

extern char object_class[] __asm__("OBJC_CLASS_$_NSObject");
extern char object_metaclass[] __asm__("OBJC_METACLASS_$_NSObject");
extern char protocol_class[] __asm__("OBJC_CLASS_$_Protocol");
extern char protocol_metaclass[] __asm__("OBJC_METACLASS_$_Protocol");
extern const int isa_offset __asm__("OBJC_IVAR_$_NSObject.isa");

int main(void) {
    CHECK_EQUAL(objc_getClass("NSObject"), object_class);
    CHECK_EQUAL(objc_getMetaClass("NSObject"), object_metaclass);
    CHECK_EQUAL(objc_getClass("Protocol"), protocol_class);
    CHECK_EQUAL(objc_getMetaClass("Protocol"), protocol_metaclass);
    CHECK_EQUAL(isa_offset, 0);

    // Plain C is enough to use them.
    id object = SEND(id, object_class, "new");
    CHECK_EQUAL(SEND(Class, object, "class"), object_class);
    SEND(void, object, "release");
}
