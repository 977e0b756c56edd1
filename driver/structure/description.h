// isa dump as JSON. docs/inspect.md gives the shape.
#pragma once
#include <jansson.h>

#include "structure/model.h"

json_t *description_of_class(const struct class *class);
