// ICU's transforms, such as "Any-Latin".
#pragma once
#include "text/buffer.h"

// Writes to an empty buffer. Returns false if there is no such transform.
bool fnd_transliterate(struct fnd_buffer *result, struct fnd_text text, struct fnd_text identifier,
                       bool is_reversed);
