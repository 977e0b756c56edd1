// Changing case, by Unicode's rules for no particular language. Each appends its result to an empty buffer.
#pragma once
#include "text/buffer.h"

void fnd_case_upper(struct fnd_buffer *result, struct fnd_text text);
void fnd_case_lower(struct fnd_buffer *result, struct fnd_text text);

// A word is a run of cased letters, which marks such as the apostrophe do not interrupt.
void fnd_case_capitalize(struct fnd_buffer *result, struct fnd_text text);
