// The words and operators of a format, which the parser and the printer share.
#pragma once
#include <Foundation/NSComparisonPredicate.h>
#include <stdbool.h>

// Each table ends with an entry whose spelling is NULL. The parser takes the first match, so a spelling comes
// before any that is a prefix of it.
struct fnd_relation {
    const char *spelling;  // The first entry for a type has the spelling that is printed.
    NSPredicateOperatorType type;
};
extern const struct fnd_relation fnd_relations[];

struct fnd_infix {
    const char *spelling;
    int precedence;  // A higher one binds more tightly. Every operator groups from the left.
    NSExpressionType type;
    NSString *function;  // Nil for a set operation.
};
extern const struct fnd_infix fnd_infixes[];

// The letters of the options, in the order of their bits.
#define FND_OPTION_LETTERS "cdnl"

// Returns NULL for a custom selector, and for a number that is not a type.
const char *fnd_syntax_spelling(NSPredicateOperatorType type);

bool fnd_syntax_is_in_name(uint16_t unit);

// Whether a format needs a "#" before this name in a key path.
bool fnd_syntax_is_reserved(NSString *name);

// Whether the key path can be written as names joined by dots.
bool fnd_syntax_is_plain_path(NSString *path);
