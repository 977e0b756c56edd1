// Where lines, paragraphs, composed characters, words and sentences begin and end.
#pragma once
#include "base/text/buffer.h"

// One piece of text, such as a line. It reaches from `start` to `end`, and its terminator starts at
// `contents_end`.
struct fnd_piece {
    size_t start, contents_end, end;
};

// Extends a range to whole lines or paragraphs. A paragraph is like a line, but U+2028 and NEL do not end it.
struct fnd_piece fnd_boundary_lines(struct fnd_text text, size_t start, size_t length, bool are_paragraphs);

// Extends a range, which must start inside the text, to whole composed characters. As on a Mac, CRLF counts
// as two characters.
struct fnd_piece fnd_boundary_characters(struct fnd_text text, size_t start, size_t length);

// The first five values are those of NSStringEnumerationOptions.
enum fnd_boundary_kind {
    FND_BY_LINES,
    FND_BY_PARAGRAPHS,
    FND_BY_CHARACTERS,
    FND_BY_WORDS,
    FND_BY_SENTENCES,
    FND_BY_WORD_BOUNDARIES,  // Each word, and each space or mark between words, is a piece.
    FND_BY_LINE_BREAKS,      // A piece ends wherever a line may be wrapped.
};

// fnd_boundary_walk calls the visitor for each piece in order, until the visitor returns false. The
// terminator of a word is all the text before the next word. The locale applies from FND_BY_WORDS on, and
// an empty locale means no particular language.
typedef bool fnd_boundary_visitor(struct fnd_piece piece, void *context);
void fnd_boundary_walk(struct fnd_text text, enum fnd_boundary_kind kind, const char *locale,
                       fnd_boundary_visitor *visit, void *context);
