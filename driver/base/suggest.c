#include "base/suggest.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

enum { LONGEST_NAME = 255, MOST_SUGGESTIONS = 4 };

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static bool alike(char a, char b) { return tolower((unsigned char)a) == tolower((unsigned char)b); }

// How many insertions, deletions, substitutions and swaps of neighbours turn `a` into `b`.
static size_t edit_distance(const char *a, const char *b) {
    size_t rows[3][LONGEST_NAME + 1] = {{0}}, a_length = strlen(a), b_length = strlen(b);
    if (a_length > LONGEST_NAME || b_length > LONGEST_NAME) return a_length + b_length;
    for (size_t j = 0; j <= b_length; j++) rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

const char *suggest_hint(const char *typed, struct words candidates) {
    size_t letters = strlen(typed + strspn(typed, "-")), best = 1 + letters / 4;
    struct words nearest = {0};
    for (size_t i = 0; i < candidates.count; i++) {
        const char *candidate = candidates.items[i];
        size_t distance = letters > 1 && text_after(candidate, typed) ? 1 : edit_distance(typed, candidate);
        if (distance > best) continue;
        if (distance < best) nearest = (struct words){0};
        best = distance;
        if (nearest.count < MOST_SUGGESTIONS) words_add(&nearest, candidate);
    }
    return nearest.count ? text_format("\n  hint: did you mean '%s'?", words_join(nearest, "' or '")) : "";
}
