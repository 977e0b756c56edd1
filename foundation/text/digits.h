// Numbers as text, in both directions, independent of the C locale.
#pragma once
#include "text/text.h"

// Enough for 64 bits in octal, or in decimal with a sign.
struct fnd_digits {
    char characters[24];
};

// These write at the end of `space`. The base is 8, 10 or 16.
struct fnd_text fnd_digits_unsigned(struct fnd_digits *space, uint64_t value, unsigned base, bool is_upper);
struct fnd_text fnd_digits_signed(struct fnd_digits *space, int64_t value);

// Reads the digits at `*index` and moves past them. A value that does not fit gives UINT64_MAX.
static inline uint64_t fnd_digits_read(struct fnd_text text, size_t *index) {
    uint64_t value = 0;
    for (uint16_t unit; fnd_unit_is_digit(unit = fnd_text_peek(text, *index)); ++*index)
        if (__builtin_mul_overflow(value, 10, &value) || __builtin_add_overflow(value, unit - '0', &value))
            value = UINT64_MAX;
    return value;
}

// -1 for what is not a hexadecimal digit.
static inline int fnd_digits_hex_value(uint16_t unit) {
    if (fnd_unit_is_digit(unit)) return unit - '0';
    return (unit | 0x20) >= 'a' && (unit | 0x20) <= 'f' ? (unit | 0x20) - 'a' + 10 : -1;
}

// These read what follows any leading white space, as NSString's -longLongValue and its kin promise.
int64_t fnd_digits_parse_integer(struct fnd_text text);
double fnd_digits_parse_real(struct fnd_text text);
bool fnd_digits_parse_boolean(struct fnd_text text);
