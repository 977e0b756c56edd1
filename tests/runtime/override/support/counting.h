// Overrides that note their selector and then do what NSObject does, for adding to classes at run time.
#pragma once
#include "events.h"

#include <objc/objc-internal.h>

static inline id noting_retain(id self, SEL _cmd) {
    note("retain");
    return _objc_rootRetain(self);
}

static inline id noting_alloc(Class self, SEL _cmd, void *zone) {
    note("allocWithZone:");
    return _objc_rootAllocWithZone(self, zone);
}

static inline id noting_self(id self, SEL _cmd) {
    note("self");
    return self;
}

// One member of each family.
#define ALL_FAMILIES "allocWithZone:, retain, self"

static inline void use_each_family(Class cls) {
    id object = objc_alloc(cls);
    _objc_rootRelease(objc_retain(object));
    CHECK_EQUAL(objc_opt_self(object), object);
    object_dispose(object);
}

static inline Class subclass_of(Class superclass) {
    static int number;
    char name[32];
    snprintf(name, sizeof name, "Made%d", ++number);
    Class cls = objc_allocateClassPair(superclass, name, 0);
    objc_registerClassPair(cls);
    return cls;
}
