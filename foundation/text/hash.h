// A hash on which equal texts agree, whether they are narrow or wide.
#pragma once
#include "text/text.h"

// Depends on every unit, and is never 0.
uint32_t fnd_text_hash(struct fnd_text text);

// The hash reads a narrow unit as a whole byte, so it serves for any bytes.
static inline uint32_t fnd_bytes_hash(const void *bytes, size_t count) {
    return fnd_text_hash(fnd_text_narrow(bytes, count));
}
