// Realizing: preparing a compiled class for use. Its selectors are interned, its ivars slid, its
// categories attached, and it gets a class_rw_t. This happens on first use, to a class and its
// metaclass together, superclasses first. Nothing here runs user code.
#pragma once

#include "abi/class.h"
#include "support/locks.h"

// Realizes either half of a pair if need be. It is fatal if `cls` is not a class at all. `receiver` is
// an instance of it or nil; for a metaclass, one spares a search.
void rt_realize(Class cls, id receiver) RT_REQUIRES(rt_class_lock);

// Takes the class lock, and realizes `cls`. How most of the reflection functions begin.
RT_INLINE void rt_lock_and_realize(Class cls) RT_ACQUIRES(rt_class_lock) {
    rt_lock(&rt_class_lock);
    rt_realize(cls, nil);
}

// For callers that need no lock afterwards. Once a class is realized, this takes none.
RT_INLINE Class rt_realized(Class cls) RT_EXCLUDES(rt_class_lock) {
    if (RT_UNLIKELY(!rt_class_rw(cls) || !(rt_class_flags(cls) & RW_READY))) {
        rt_lock_and_realize(cls);
        rt_unlock(&rt_class_lock);
    }
    return cls;
}

// Gives a root metaclass an empty +initialize if it has none.
void rt_realize_ensure_initialize(Class root_meta) RT_REQUIRES(rt_class_lock);
