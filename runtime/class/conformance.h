// The protocols that a class adopts.
#pragma once

#include "abi/class.h"
#include "support/locks.h"

// Whether `cls` or a superclass adopts `protocol`, directly or through another. Either may be nil.
bool rt_conformance_inherited(Class cls, Protocol *protocol) RT_EXCLUDES(rt_class_lock);
