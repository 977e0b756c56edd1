// The steps by which format.c writes a format that has positions, for callers that put a format together from
// pieces. Each function that returns a string returns NULL, or what is wrong with the format.
#pragma once
#include "base/format/directive.h"

// The types of a format's arguments. A zeroed structure is empty.
struct fnd_argument_types {
    enum fnd_argument_type types[FND_FORMAT_MAX_POSITION];
    int count, taken;  // `taken` counts the arguments that were taken without a position.
    bool has_positions;
    bool mixes_integers;  // Whether an argument may be used both as an int and as a long. The first use
                          // decides.
    const char *problem;
};

void fnd_format_record_type(struct fnd_argument_types *info, int source, enum fnd_argument_type type);
void fnd_format_collect_types(struct fnd_argument_types *info, struct fnd_text format);

// Reads every argument into a table of FND_FORMAT_MAX_POSITION entries.
const char *fnd_format_fetch_table(union fnd_argument *table, const struct fnd_argument_types *info,
                                   va_list list);

// Appends the formatted text. A directive without a position takes the argument after `*taken`, and counts
// it.
const char *fnd_format_from_table(struct fnd_buffer *result, struct fnd_text format,
                                  const union fnd_argument *table, int *taken, fnd_format_describer *describe,
                                  const struct fnd_format_locale *locale);
