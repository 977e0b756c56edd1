#include "text/packed.h"
#include <string.h>

enum { LENGTH_BITS = 4, MAX_UNCODED_LENGTH = 7, MAX_SIX_BIT_LENGTH = 9 };

// Five-bit codes reach only the first half.
static const char alphabet[] = "eilotrm.apdnsIc ufkMShjTRxgC4013bDNvwyUL2O856P-B79AFKEWV_zGJ/HYX";

static unsigned code_bits(size_t length) { return length <= MAX_SIX_BIT_LENGTH ? 6 : 5; }

static void pack_uncoded(struct fnd_text text, uint64_t *characters) {
    for (size_t i = text.length; i-- > 0;) *characters = *characters << 8 | fnd_text_at(text, i);
}

static bool pack_coded(struct fnd_text text, uint64_t *characters) {
    unsigned bits = code_bits(text.length);
    for (size_t i = 0; i < text.length; i++) {
        const char *letter = memchr(alphabet, fnd_text_at(text, i), 1U << bits);
        if (!letter) return false;
        *characters = *characters << bits | (uint64_t)(letter - alphabet);
    }
    return true;
}

bool fnd_packed_make(struct fnd_text text, uint64_t *packed) {
    if (text.length > FND_PACKED_MAX_LENGTH || !fnd_text_is_ascii(text)) return false;
    uint64_t characters = 0;
    if (text.length <= MAX_UNCODED_LENGTH)
        pack_uncoded(text, &characters);
    else if (!pack_coded(text, &characters))
        return false;
    *packed = characters << LENGTH_BITS | text.length;
    return true;
}

struct fnd_text fnd_packed_text(uint64_t packed, char *space) {
    size_t length = fnd_packed_length(packed);
    uint64_t characters = packed >> LENGTH_BITS;
    if (length <= MAX_UNCODED_LENGTH) {
        memcpy(space, &characters, sizeof characters);  // Both architectures are little-endian.
    } else {
        unsigned bits = code_bits(length);
        for (size_t i = length; i-- > 0; characters >>= bits)
            space[i] = alphabet[characters & ((1U << bits) - 1)];
    }
    return fnd_text_narrow(space, length);
}
