// Classes whose +initialize is a block. Copying a block sends retain to the classes that it captures, which
// initializes them, so a test keeps one that must stay untouched in a __block variable.
#pragma once
#include "test.h"

static inline Class scripted_class(Class superclass, const char *name, void (^initialize)(Class cls)) {
    Class cls = objc_allocateClassPair(superclass, name, 0);
    CHECK(cls);
    class_addMethod(object_getClass(cls), @selector(initialize), imp_implementationWithBlock(initialize),
                    "v@:");
    objc_registerClassPair(cls);
    return cls;
}
