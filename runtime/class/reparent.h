// Giving a class another superclass.
#pragma once

#include "abi/class.h"
#include "support/locks.h"

// Moves a class and its metaclass under `superclass`, or makes it a root. Both are realized.
void rt_reparent(Class cls, Class superclass) RT_REQUIRES(rt_class_lock);
