// The end of an object, in the one order that programs rely on: C++ and ARC ivars, subclass first; then
// associations; then weak references; then the memory.
#pragma once

#include "abi/class.h"

// Runs the .cxx_destruct of `cls` and of each superclass. `cls` is realized, or Nil.
RT_RUNS_USER_CODE void rt_teardown_cxx_ivars(id object, Class cls);

// Associations, weak references and the retain count.
RT_RUNS_USER_CODE void rt_teardown_side_tables(id object);
