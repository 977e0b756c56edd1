// isa graph as text and as JSON.
#pragma once
#include "structure/selection.h"

// Prints the isa and superclass chains of each class that has no subclass in the selection.
void chains_print(struct selection selection);

void chains_print_json(struct selection selection);
