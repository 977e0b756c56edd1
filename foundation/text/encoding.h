// Between text and bytes in any encoding that NSString names, by its number there. ICU converts; ASCII and
// UTF-8 take a shorter way.
#pragma once
#include "text/buffer.h"

struct fnd_encoding {
    unsigned long number;
    const char *name;  // As ICU knows it. UTF-16 and UTF-32 with no order of their own are little-endian.
    const char *title;
    unsigned char unit_size;
    bool has_mark;  // Its byte order is told by a mark.
};

// Ends with number 0.
extern const struct fnd_encoding fnd_encodings[];

// NULL for an unknown number.
const struct fnd_encoding *fnd_encoding_find(unsigned long number);

unsigned fnd_encoding_most_bytes_per_unit(const struct fnd_encoding *encoding);

// The encoding that a leading byte-order mark announces, or else UTF-8.
unsigned long fnd_encoding_announced(const char *bytes, size_t count);

// Sets `text` to the bytes themselves or to their decoding in `scratch`, without any byte-order mark. Returns
// false if they are not valid, or if the encoding is unknown.
bool fnd_encoding_decode(unsigned long number, const char *bytes, size_t count, struct fnd_buffer *scratch,
                         struct fnd_text *text);

struct fnd_conversion {
    unsigned long encoding;
    bool is_lossy;            // What the encoding lacks loses its accents, or else becomes "?".
    unsigned char loss_byte;  // If it is not 0, it replaces such a character instead.
    bool writes_mark;         // If the encoding has one.
    char *bytes;              // NULL only counts.
    size_t capacity;
    size_t size;  // Of the result.
};

// Encodes whole characters until one does not fit or cannot be expressed. Returns how many units that took.
size_t fnd_encoding_encode(struct fnd_conversion *conversion, struct fnd_text text);
