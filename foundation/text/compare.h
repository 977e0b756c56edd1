// Equality and order. Each takes time in proportion to the text.
#pragma once
#include "text/text.h"

bool fnd_text_equal(struct fnd_text first, struct fnd_text second);

// Negative, zero or positive, by code unit after canonical decomposition and, if asked, case folding.
int fnd_text_compare(struct fnd_text first, struct fnd_text second, bool ignores_case);
