// The manual page.
#pragma once

// Prints isa(1), in the man macros of roff.
void manual_print(void);
