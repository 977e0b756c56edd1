// isa dump --raw: the structures behind a class or a metaclass, and its method cache.
#pragma once
#include <jansson.h>

#include "structure/model.h"

void raw_print(const struct class *class);
json_t *raw_describe(const struct class *class);
