// isa dump as text: a class as an @interface.
#pragma once
#include "structure/model.h"

void listing_print(const struct class *class);
