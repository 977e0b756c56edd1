// A tag must be in range and have one class.
#include "../class/support/model.h"

int main(void) {
    Class first = make_class([NSObject class], "First"), second = make_class([NSObject class], "Second");
    CHECK_FATAL("tag index 7 is invalid", _objc_registerTaggedPointerClass(7, first));
    CHECK_FATAL("tag index 264 is invalid", _objc_registerTaggedPointerClass(264, first));

    objc_tag_index_t tags[] = {0, 6, 8, 263};
    for (int i = 0; i < 4; i++) {
        objc_tag_index_t tag = tags[i];
        _objc_registerTaggedPointerClass(tag, first);
        _objc_registerTaggedPointerClass(tag, first);
        CHECK_FATAL("used for two different classes", _objc_registerTaggedPointerClass(tag, second));
    }
}
