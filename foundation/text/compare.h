// Equality, order, hashing and searching. Each takes time in proportion to the text.
#pragma once
#include "text/text.h"

bool fnd_text_equal(struct fnd_text first, struct fnd_text second);

// Negative, zero or positive, by code unit after canonical decomposition and, if asked, case folding.
int fnd_text_compare(struct fnd_text first, struct fnd_text second, bool ignores_case);

// Depends on every unit, and is never 0.
uint32_t fnd_text_hash(struct fnd_text text);

// The hash reads a narrow unit as a whole byte, so it serves for any bytes.
static inline uint32_t fnd_bytes_hash(const void *bytes, size_t count) {
    return fnd_text_hash(fnd_text_narrow(bytes, count));
}

// The first index of `sought`, or FND_TEXT_NOT_FOUND. Empty text is never found.
size_t fnd_text_find(struct fnd_text text, struct fnd_text sought);
