#define _GNU_SOURCE
#import "subclasses.h"

#include "check.h"

static long return_one(id self, SEL _cmd) { return 1; }

char *numbered_name(const char *stem, long number) {
    char *name;
    CHECK(asprintf(&name, "%s%ld", stem, number) > 0);
    return name;
}

Class subclass_new(const char *name, const SEL *selectors, int count) {
    Class cls = objc_allocateClassPair(objc_getClass("Plain"), name, 0);
    CHECK(cls);
    for (int i = 0; i < count; i++)
        class_addMethod(cls, selectors[i], (IMP)(void (*)(void))return_one, "q16@0:8");
    objc_registerClassPair(cls);
    return cls;
}

void subclass_instances(id *instances, int classes, const SEL *selectors, int count) {
    for (int i = 0; i < classes; i++)
        instances[i] = NEW(subclass_new(numbered_name("Made", i), selectors, count));
}
