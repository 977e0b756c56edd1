// Sizes round up to 8, a subclass may use that padding, and extra bytes come just after.
#include "support/model.h"

@interface Odd : NSObject {
    char letter;
}
@end
@implementation Odd
@end

@interface Snug : Odd {
    short number;
}
@end
@implementation Snug
@end

static void check_extra_bytes(id owner, size_t offset, size_t size) {
    char *extra = object_getIndexedIvars(owner);
    CHECK_EQUAL(extra - (char *)(void *)owner, offset);
    for (size_t i = 0; i < size; i++) CHECK_EQUAL(extra[i], 0);
    memset(extra, 0xff, size);
}

int main(void) {
    CHECK_EQUAL(class_getInstanceSize([Odd class]), 16);
    CHECK_EQUAL(class_getInstanceSize([Snug class]), 16);
    Ivar number = class_getInstanceVariable([Snug class], "number");
    CHECK_EQUAL(ivar_getOffset(number), 10);
    CHECK_STRING(ivar_getName(number), "number");
    CHECK_STRING(ivar_getTypeEncoding(number), "s");
    CHECK_EQUAL(ivar_getOffset(class_getInstanceVariable([Snug class], "letter")), 8);
    CHECK_EQUAL(class_getInstanceVariable([Odd class], "number"), NULL);
    CHECK_STRING(ivar_getName(class_getClassVariable([Snug class], "isa")), "isa");
    CHECK_EQUAL(class_getClassVariable([Snug class], "number"), NULL);

    id objects[3] = {nil, nil, nil};
    CHECK_EQUAL(class_createInstances([Snug class], 100, objects, 2), 2);
    CHECK(objects[0] != objects[1] && !objects[2]);
    objects[2] = class_createInstance([Snug class], 100);
    for (int i = 0; i < 3; i++) {
        check_extra_bytes(objects[i], 16, 100);
        CHECK_EQUAL([objects[i] class], [Snug class]);
        [objects[i] release];
    }
    CHECK_EQUAL(class_createInstances(Nil, 0, objects, 3), 0);

    Class roomy = objc_allocateClassPair([Odd class], "Roomy", 64);
    objc_registerClassPair(roomy);
    Class twin = objc_duplicateClass([Odd class], "Twin", 24);
    check_extra_bytes(roomy, 40, 64);
    check_extra_bytes(metaclass_of(roomy), 40, 64);
    check_extra_bytes(twin, 40, 24);
    CHECK([roomy superclass] == [Odd class] && [twin superclass] == [NSObject class]);
}
