// With tagged pointers disabled the masks read 0, and no class can be registered.
// env: OBJC_DISABLE_TAGGED_POINTERS=YES
#include "../class/support/model.h"

int main(void) {
    CHECK(!_objc_taggedPointersEnabled());
    CHECK_EQUAL(objc_debug_taggedpointer_mask, 0);
    CHECK_EQUAL(objc_debug_taggedpointer_slot_mask, 0);
    CHECK_EQUAL(objc_debug_taggedpointer_ext_mask, 0);
    CHECK_EQUAL(objc_debug_taggedpointer_ext_slot_mask, 0);
    Class root = [NSObject class];
    CHECK_FATAL("tagged pointers are disabled", _objc_registerTaggedPointerClass(OBJC_TAG_1, root));
}
