// Classes made at run time: pairs and duplicates.
#pragma once

#include "abi/class.h"
#include "support/locks.h"

// Whether `cls` is ours to free. If not, this warns and says why.
bool rt_pair_may_dispose(Class cls) RT_EXCLUDES(rt_class_lock);

// Frees a pair or a duplicate. Lifetime has already dealt with it as an object.
void rt_pair_destroy(Class cls) RT_EXCLUDES(rt_class_lock);
