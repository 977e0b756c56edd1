// Categories. One for a class that is not realized waits until it is, so that it costs nothing
// if the class is never used.
#pragma once

#include "abi/class.h"
#include "support/locks.h"

// Attaches the category, or leaves it waiting. It beats those added before it.
void rt_category_add(struct category_t *category) RT_REQUIRES(rt_class_lock);

// Brings caches and traits up to date with the categories that were added, before the lock is dropped. That
// visits every subclass, so it is done once for a batch.
void rt_category_finish(void) RT_REQUIRES(rt_class_lock);

// For a class that is being realized.
void rt_category_attach_waiting(Class cls) RT_REQUIRES(rt_class_lock);
