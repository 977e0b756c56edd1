// Converting between text and bytes. An encoding is identified by its NSStringEncoding number. ICU does the
// conversion, except where a Mac's rules differ from ICU's. encoding.c has the table of encodings, decode.c
// reads bytes and encode.c writes them.
#pragma once
#include "base/text/buffer.h"

// The numbers that the code treats specially.
enum {
    FND_ASCII = 1,
    FND_UTF8 = 4,
    FND_LATIN1 = 5,
    FND_NON_LOSSY = 7,
    FND_UTF16 = 10,
    FND_WINDOWS_1252 = 12,
    FND_MAC_ROMAN = 30,
};
#define FND_UTF32 0x8c000100UL
#define FND_UTF16_BIG_ENDIAN 0x90000100UL
#define FND_UTF16_LITTLE_ENDIAN 0x94000100UL
#define FND_UTF32_BIG_ENDIAN 0x98000100UL
#define FND_UTF32_LITTLE_ENDIAN 0x9c000100UL

enum { FND_BYTE_ORDER_MARK = 0xfeff };

// The names are arrays and not pointers, so that the table needs no relocations when a program starts.
struct fnd_encoding {
    uint32_t number;
    uint32_t cf_number;  // Its CFStringEncoding.
    uint16_t code_page;  // Its number in Windows, or 0.
    char iana_name[22];  // This may be empty.
    char name[22];       // ICU's. UTF-16 and UTF-32 without a stated byte order are written as little-endian.
    char title[36];
    unsigned char unit_size;
    unsigned char most_bytes_per_unit;  // For one UTF-16 code unit, with any escape sequences around it.
    bool has_mark;                      // Whether a byte-order mark gives the byte order.
    bool alters_ascii;  // Whether ASCII must go through ICU too, as it must if the converter keeps a state.
};

// Returns whether the encoding always writes an ASCII character as that same single byte.
static inline bool fnd_encoding_extends_ascii(const struct fnd_encoding *encoding) {
    return encoding->unit_size == 1 && !encoding->alters_ascii;
}

// The last entry has the number 0.
extern const struct fnd_encoding fnd_encodings[];

// Returns NULL for an unknown number.
const struct fnd_encoding *fnd_encoding_find(unsigned long number);

// Finds an encoding by its IANA name or an alias, in any letter case. Returns NULL for an unknown name.
const struct fnd_encoding *fnd_encoding_named(const char *name);

// Returns the encoding that a byte-order mark at the start indicates. Without a mark the result is UTF-8,
// unless the text is known to begin with an ASCII character, as JSON and property lists do. Then the zero
// bytes around that character show the encoding (RFC 4627).
unsigned long fnd_encoding_detect(const char *bytes, size_t count, bool begins_with_ascii);

// Decodes the bytes and drops any byte-order mark. `text` then points into `bytes` or into `scratch`. Returns
// false if the bytes are not valid, or if the encoding is unknown.
bool fnd_encoding_decode(unsigned long number, const char *bytes, size_t count, struct fnd_buffer *scratch,
                         struct fnd_text *text);

// Like fnd_encoding_decode, but for any character set that ICU knows by name.
bool fnd_encoding_decode_named(const char *name, const char *bytes, size_t count, struct fnd_buffer *scratch,
                               struct fnd_text *text);

struct fnd_conversion {
    unsigned long encoding;
    bool is_lossy;            // A character that cannot be encoded loses its accents, or becomes "?".
    unsigned char loss_byte;  // If this is not 0, it replaces such a character instead.
    bool writes_mark;         // Whether to write a byte-order mark, if the encoding has one.
    char *bytes;              // If this is NULL, the bytes are only counted.
    size_t capacity;
    size_t size;  // The size of the result.
};

// Encodes whole characters, and stops at one that does not fit or that the encoding does not have. Returns
// the number of units that it encoded.
size_t fnd_encoding_encode(struct fnd_conversion *conversion, struct fnd_text text);
