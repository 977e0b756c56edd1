// The size and alignment of the type that an Objective-C type encoding describes.
#pragma once
#include <stddef.h>

// Deeper nesting is refused, which bounds the recursion.
#define FND_LAYOUT_MAX_DEPTH 512

struct fnd_layout {
    size_t size;
    size_t alignment;
};

// Measures the first type and returns the text after it. Returns NULL if the type is malformed, too deep or
// too large, or holds a bit-field, whose encoding leaves out the type that decides its layout.
const char *fnd_layout_measure(const char *encoding, struct fnd_layout *layout);
