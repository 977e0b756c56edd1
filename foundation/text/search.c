#include "text/search.h"
#include "text/compare.h"
#include <stdlib.h>
#include <string.h>

static inline uint16_t unit_at(struct fnd_text text, size_t index, bool is_backwards) {
    return fnd_text_at(text, is_backwards ? text.length - 1 - index : index);
}

// How much of `sought` is matched after `unit`, when `matched` units were before it.
static inline size_t advance(struct fnd_text sought, const size_t *fallbacks, size_t matched, uint16_t unit,
                             bool is_backwards) {
    while (matched > 0 && unit_at(sought, matched, is_backwards) != unit) matched = fallbacks[matched - 1];
    return matched + (unit_at(sought, matched, is_backwards) == unit);
}

// Knuth, Morris and Pratt's search. memmem could match halfway through a unit and cannot go backwards, and
// ICU's search is quadratic.
static size_t find_units(struct fnd_text text, struct fnd_text sought, bool is_backwards) {
    size_t space[32];
    size_t *fallbacks = sought.length <= sizeof space / sizeof *space
                            ? space
                            : fnd_memory_resize(NULL, sought.length * sizeof *space);
    fallbacks[0] = 0;
    for (size_t i = 1; i < sought.length; i++)
        fallbacks[i] =
            advance(sought, fallbacks, fallbacks[i - 1], unit_at(sought, i, is_backwards), is_backwards);

    size_t end = 0, matched = 0;
    while (end < text.length && matched < sought.length)
        matched = advance(sought, fallbacks, matched, unit_at(text, end++, is_backwards), is_backwards);
    if (fallbacks != space) free(fallbacks);
    if (matched < sought.length) return FND_TEXT_NOT_FOUND;
    return is_backwards ? text.length - end : end - matched;
}

size_t fnd_text_find(struct fnd_text text, struct fnd_text sought) {
    return fnd_text_locate(text, sought, false, false);
}

size_t fnd_text_locate(struct fnd_text text, struct fnd_text sought, bool is_backwards, bool is_anchored) {
    if (sought.length == 0 || sought.length > text.length) return FND_TEXT_NOT_FOUND;
    if (is_anchored) {
        size_t index = is_backwards ? text.length - sought.length : 0;
        return fnd_text_equal(fnd_text_slice(text, index, sought.length), sought) ? index
                                                                                  : FND_TEXT_NOT_FOUND;
    }
    if (text.is_wide || sought.is_wide || is_backwards) return find_units(text, sought, is_backwards);
    const char *match = memmem(text.units, text.length, sought.units, sought.length);
    return match ? (size_t)(match - (const char *)text.units) : FND_TEXT_NOT_FOUND;
}
