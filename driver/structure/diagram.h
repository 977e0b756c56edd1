// isa graph as a picture.
#pragma once
#include <stdio.h>

#include "structure/selection.h"

// Writes the DOT. A selection too large to read as a picture is a fatal error.
void diagram_write(FILE *dot, struct selection selection);
