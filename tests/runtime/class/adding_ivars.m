// class_addIvar lays ivars out by their alignment, and only while a class is under construction.
#include "support/model.h"

static ptrdiff_t offset_of(Class cls, const char *name) {
    return ivar_getOffset(class_getInstanceVariable(cls, name));
}

int main(void) {
    Class box = objc_allocateClassPair([NSObject class], "Box", 0);
    char name[] = "flag", type[] = "c";
    CHECK(class_addIvar(box, name, 1, 0, type));
    name[0] = type[0] = 'X';
    CHECK(class_addIvar(box, "count", 4, 2, "i"));
    CHECK(class_addIvar(box, "mark", 1, 0, NULL));
    CHECK(class_addIvar(box, "wide", 16, 4, "D"));
    CHECK(class_addIvar(box, "tail", 2, 1, "s"));
    CHECK(!class_addIvar(box, "count", 8, 3, "q"));
    CHECK(!class_addIvar(metaclass_of(box), "shared", 4, 2, "i"));
    CHECK(!class_addIvar(box, "vast", (size_t)1 << 32, 0, "?"));
    objc_registerClassPair(box);
    CHECK(!class_addIvar(box, "late", 4, 2, "i"));
    CHECK(!class_addIvar([NSObject class], "late", 4, 2, "i"));

    CHECK_LIST(class_copyIvarList, box, ivar_getName, "flag count mark wide tail");
    CHECK_EQUAL(offset_of(box, "flag"), 8);
    CHECK_EQUAL(offset_of(box, "count"), 12);
    CHECK_EQUAL(offset_of(box, "mark"), 16);
    CHECK_EQUAL(offset_of(box, "wide"), 32);
    CHECK_EQUAL(offset_of(box, "tail"), 48);
    CHECK_EQUAL(class_getInstanceSize(box), 56);
    CHECK_STRING(ivar_getTypeEncoding(class_getInstanceVariable(box, "flag")), "c");
    CHECK_STRING(ivar_getTypeEncoding(class_getInstanceVariable(box, "mark")), "");

    // A subclass may reuse a name, and starts in its superclass's padding.
    Class crate = objc_allocateClassPair(box, "Crate", 0);
    CHECK(class_addIvar(crate, "count", 4, 2, "i"));
    objc_registerClassPair(crate);
    CHECK_EQUAL(offset_of(crate, "count"), 52);
    CHECK_EQUAL(offset_of(crate, "wide"), 32);
    CHECK_EQUAL(class_getInstanceSize(crate), 56);
}
