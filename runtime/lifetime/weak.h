// Zeroing weak references. A weak variable holds the plain pointer, and a side table lists the
// variables that point to each object.
//
// A variable that points to an object changes only under the lock of that object's stripe, and the object
// is not freed before its variables are zeroed, under the same lock. So a thread that holds the lock and
// finds the variable unchanged may read the object.
#pragma once

#include "support/locks.h"

#include <objc/objc.h>

void rt_weak_zero_references(id object);
