// Finding one text in another, in time proportional to their lengths.
#pragma once
#include "text/text.h"

// The first index of `sought`, or FND_TEXT_NOT_FOUND. Empty text is never found.
size_t fnd_text_find(struct fnd_text text, struct fnd_text sought);
