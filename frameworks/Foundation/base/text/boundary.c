#include "base/text/boundary.h"
#include "System/lock/lock.h"
#include "base/text/language.h"
#include <unicode/ubrk.h>

static bool ends_line(uint16_t unit, bool is_paragraph) {
    return unit == '\n' || unit == '\r' || unit == 0x2029 ||
           (!is_paragraph && (unit == 0x85 || unit == 0x2028));
}

static bool is_inside_crlf(struct fnd_text text, size_t index) {
    return fnd_text_peek(text, index - 1) == '\r' && fnd_text_peek(text, index) == '\n';
}

struct fnd_piece fnd_boundary_lines(struct fnd_text text, size_t start, size_t length, bool are_paragraphs) {
    size_t end = length > 0 ? start + length - 1 : start;
    start -= is_inside_crlf(text, start);
    while (start > 0 && !ends_line(fnd_text_at(text, start - 1), are_paragraphs)) start--;
    end -= is_inside_crlf(text, end);
    while (end < text.length && !ends_line(fnd_text_at(text, end), are_paragraphs)) end++;
    return (struct fnd_piece){start, end, end + (end < text.length) + is_inside_crlf(text, end + 1)};
}

static void close_breaks(UBreakIterator **breaks) {
    if (!*breaks) return;
    ISA_DELAY_FORK;
    ubrk_close(*breaks);
}
#define BREAKS __attribute__((cleanup(close_breaks))) UBreakIterator *

static UBreakIterator *open_breaks(UBreakIteratorType type, const char *locale, const uint16_t *units,
                                   size_t length) {
    ISA_DELAY_FORK;
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator *breaks = ubrk_open(type, fnd_language_of_user(locale), units, (int32_t)length, &status);
    if (U_FAILURE(status)) fnd_memory_refuse(0);
    return breaks;
}

// ICU takes a lock to load the dictionary of a script that has no spaces.
static int32_t next_break(UBreakIterator *breaks) {
    ISA_DELAY_FORK;
    return ubrk_next(breaks);
}

// Two characters below U+0300, the first combining mark, never form one composed character. So most text does
// not need ICU's break iterator.
static bool is_plain_boundary(struct fnd_text text, size_t index) {
    return index == 0 || index == text.length ||
           (fnd_text_at(text, index - 1) < 0x300 && fnd_text_at(text, index) < 0x300);
}

static size_t character_boundary(UBreakIterator **breaks, struct fnd_text text, size_t index,
                                 bool is_backwards) {
    if (is_plain_boundary(text, index)) return index;
    if (!*breaks) *breaks = open_breaks(UBRK_CHARACTER, "", text.units, text.length);
    if (ubrk_isBoundary(*breaks, (int32_t)index)) return index;
    size_t end = ubrk_current(*breaks);  // The iterator has moved to the following boundary.
    return is_backwards ? (size_t)ubrk_previous(*breaks) : end;
}

struct fnd_piece fnd_boundary_characters(struct fnd_text text, size_t start, size_t length) {
    BREAKS breaks = NULL;
    size_t end = character_boundary(&breaks, text, start + (length ?: 1), false);
    return (struct fnd_piece){character_boundary(&breaks, text, start, true), end, end};
}

static void walk_words(UBreakIterator *breaks, size_t length, fnd_boundary_visitor *visit, void *context) {
    struct fnd_piece word = {0};
    for (int32_t start = 0, end; (end = next_break(breaks)) != UBRK_DONE; start = end) {
        if (ubrk_getRuleStatus(breaks) < UBRK_WORD_NONE_LIMIT) continue;
        word.end = start;
        if (word.contents_end > 0 && !visit(word, context)) return;
        word = (struct fnd_piece){start, end, length};
    }
    if (word.contents_end > 0) visit(word, context);
}

static UBreakIteratorType icu_type(enum fnd_boundary_kind kind) {
    return kind == FND_BY_SENTENCES ? UBRK_SENTENCE : kind == FND_BY_LINE_BREAKS ? UBRK_LINE : UBRK_WORD;
}

void fnd_boundary_walk(struct fnd_text text, enum fnd_boundary_kind kind, const char *locale,
                       fnd_boundary_visitor *visit, void *context) {
    FND_SCRATCH(scratch);
    BREAKS breaks = NULL;
    if (kind >= FND_BY_WORDS)
        breaks = open_breaks(icu_type(kind), locale, fnd_buffer_widened(&scratch, text), text.length);
    if (kind == FND_BY_WORDS) return walk_words(breaks, text.length, visit, context);
    for (struct fnd_piece piece = {0}; piece.end < text.length;) {
        if (kind <= FND_BY_PARAGRAPHS) {
            piece = fnd_boundary_lines(text, piece.end, 0, kind == FND_BY_PARAGRAPHS);
        } else {
            size_t end = kind > FND_BY_WORDS ? (size_t)next_break(breaks)
                                             : character_boundary(&breaks, text, piece.end + 1, false);
            piece = (struct fnd_piece){piece.end, end, end};
        }
        if (!visit(piece, context)) return;
    }
}
