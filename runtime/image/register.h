// Registering images: making their selectors, protocols, classes and categories usable. No class is realized
// here, and nothing runs user code.
#pragma once

#include "abi/image.h"
#include "support/locks.h"

// Registers a batch from rt_discover_images, and takes over its records. True for the first batch.
bool rt_register_images(const struct rt_vector *images) RT_EXCLUDES(rt_class_lock);
