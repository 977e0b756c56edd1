// The hash reads eight units at a time as one word. For wide text the word is made of the units' low bytes,
// with the high bytes stirred in so that zeros change nothing: both forms of the same text then hash alike.
#include "text/hash.h"
#include <string.h>

// The fractional parts of the golden ratio and of the square root of 3: odd, with no pattern in their bits.
static const uint64_t state_multiplier = 0x9e3779b97f4a7c15;
static const uint64_t high_byte_multiplier = 0xbb67ae8584caa73b;

enum { UNITS_PER_WORD = 8 };

// Folding the two halves of the product lets every input bit reach every output bit.
static uint64_t stir(uint64_t value, uint64_t multiplier) {
    unsigned __int128 product = (unsigned __int128)value * multiplier;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static inline uint64_t gather(struct fnd_text text, size_t start, size_t count) {
    uint64_t low = 0, high = 0;
    for (size_t i = 0; i < count; i++) {
        uint16_t unit = fnd_text_at(text, start + i);
        low |= (uint64_t)(unit & 0xff) << (8 * i);
        high |= (uint64_t)(unit >> 8) << (8 * i);
    }
    return low ^ stir(high, high_byte_multiplier);
}

static inline uint64_t whole_word(struct fnd_text text, size_t start) {
    if (text.is_wide) return gather(text, start, UNITS_PER_WORD);
    uint64_t word;
    memcpy(&word, (const char *)text.units + start, sizeof word);
    return word;
}

uint32_t fnd_text_hash(struct fnd_text text) {
    uint64_t state = stir(text.length + 1, state_multiplier);
    for (size_t start = 0; start + UNITS_PER_WORD < text.length; start += UNITS_PER_WORD)
        state = stir(state ^ whole_word(text, start), state_multiplier);

    // The last word may overlap the one before it.
    uint64_t last = text.length >= UNITS_PER_WORD ? whole_word(text, text.length - UNITS_PER_WORD)
                                                  : gather(text, 0, text.length);
    state = stir(stir(state ^ last, state_multiplier), state_multiplier);
    return (uint32_t)state ? (uint32_t)state : 1;
}
