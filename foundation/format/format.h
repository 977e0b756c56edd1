// The format language of -stringWithFormat: and NSLog: printf's, with %@ for objects, %C and %S for UTF-16,
// and without %n. It knows nothing of objects: its caller says how to describe one.
#pragma once
#include "text/buffer.h"
#include <stdarg.h>

// A format is often a few bytes from outside the program, and must not be able to ask for gigabytes.
#define FND_FORMAT_MAX_WIDTH 1000000
#define FND_FORMAT_MAX_POSITION 256

// Appends the description of an object that is not nil.
typedef void fnd_format_describer(struct fnd_buffer *result, void *object);

// Appends the formatted text and returns NULL, or returns what is wrong with the format. Like printf, it has
// to trust that the arguments are those that the format names.
const char *fnd_format(struct fnd_buffer *result, struct fnd_text format, va_list arguments,
                       fnd_format_describer *describe);
