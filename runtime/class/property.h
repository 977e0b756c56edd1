// Declared properties. They only describe a class: accessors are ordinary methods.
#pragma once

#include "abi/metadata.h"
#include "support/vector.h"

// `list` may be NULL.
objc_property_t rt_property_find(struct property_list_t *list, const char *name);
void rt_property_collect(struct property_list_t *list, struct rt_vector *properties);
