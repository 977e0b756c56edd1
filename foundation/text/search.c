#include "text/search.h"
#include <stdlib.h>
#include <string.h>

// How much of `sought` is matched after `unit`, when `matched` units were before it.
static size_t advance(struct fnd_text sought, const uint32_t *fallbacks, size_t matched, uint16_t unit) {
    while (matched > 0 && fnd_text_at(sought, matched) != unit) matched = fallbacks[matched - 1];
    return matched + (fnd_text_at(sought, matched) == unit);
}

// Knuth, Morris and Pratt's search. memmem could match halfway through a unit, and ICU's search is quadratic.
static size_t find_units(struct fnd_text text, struct fnd_text sought) {
    uint32_t *fallbacks = fnd_memory_resize(NULL, sought.length * sizeof *fallbacks);
    fallbacks[0] = 0;
    for (size_t i = 1; i < sought.length; i++)
        fallbacks[i] = (uint32_t)advance(sought, fallbacks, fallbacks[i - 1], fnd_text_at(sought, i));

    size_t end = 0, matched = 0;
    while (end < text.length && matched < sought.length)
        matched = advance(sought, fallbacks, matched, fnd_text_at(text, end++));
    free(fallbacks);
    return matched == sought.length ? end - matched : FND_TEXT_NOT_FOUND;
}

size_t fnd_text_find(struct fnd_text text, struct fnd_text sought) {
    if (sought.length == 0 || sought.length > text.length) return FND_TEXT_NOT_FOUND;
    if (text.is_wide || sought.is_wide) return find_units(text, sought);
    const char *match = memmem(text.units, text.length, sought.units, sought.length);
    return match ? (size_t)(match - (const char *)text.units) : FND_TEXT_NOT_FOUND;
}
