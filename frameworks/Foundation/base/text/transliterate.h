// ICU's transforms, such as "Any-Latin".
#pragma once
#include "base/text/buffer.h"

// Transforms for which both Foundation and CoreFoundation have a constant, and whose names are not obvious.
#define FND_TRANSFORM_TO_LATIN "Any-Latin"
#define FND_TRANSFORM_MANDARIN "Han-Latin"
#define FND_TRANSFORM_WIDTH "Fullwidth-Halfwidth"
#define FND_TRANSFORM_TO_XML_HEX "[^[:ASCII:]] Any-Hex/XML"
#define FND_TRANSFORM_TO_NAME "[^[:ASCII:]] Any-Name"
#define FND_TRANSFORM_STRIP_MARKS "NFD; [:M:] Remove; NFC"
#define FND_TRANSFORM_STRIP_DIACRITICS "NFD; [[:M:]&[:Diacritic:]] Remove; NFC"

// Writes to an empty buffer. Returns false if there is no such transform.
bool fnd_transliterate(struct fnd_buffer *result, struct fnd_text text, struct fnd_text identifier,
                       bool is_reversed);
