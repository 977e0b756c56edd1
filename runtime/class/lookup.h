// Finding classes by name, and listing them.
#pragma once

#include "abi/image.h"
#include "support/locks.h"

// Adds to `classes` those that `image` defines or, if it is NULL, those registered at run time, and
// realizes them.
void rt_lookup_list(const struct rt_image *image, struct rt_vector *classes) RT_REQUIRES(rt_class_lock);
