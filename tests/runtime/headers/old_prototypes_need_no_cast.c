// With OBJC_OLD_DISPATCH_PROTOTYPES, the messenger and an IMP can be called as they stand.
// flags: -DOBJC_OLD_DISPATCH_PROTOTYPES=1
// modes: -O0
#include "test.h"

int main(void) {
    id root = (id)objc_getClass("NSObject");
    SEL perform = sel_registerName("performSelector:"), self = sel_registerName("self");
    CHECK_EQUAL(objc_msgSend(root, perform, self), root);
    CHECK_EQUAL(class_getMethodImplementation(object_getClass(root), perform)(root, perform, self), root);
}
