// Reading the smallest parts of a format: words, literals and the arguments of directives.
#pragma once
#include "core/string/cluster.h"
#include "dynamic/predicate/syntax.h"
#include <Foundation/NSValue.h>

struct fnd_tokens {
    NSString *format;
    struct fnd_text text;
    size_t index;
    size_t depth;         // How many levels of nesting the parser is inside.
    va_list *list;        // The arguments, if there is a list.
    NSEnumerator *array;  // The arguments otherwise.
};

// Raises NSInvalidArgumentException with the problem and the current position.
FND_COLD _Noreturn void fnd_tokens_refuse(const struct fnd_tokens *tokens, const char *problem);

// Skips white space, and returns the next code unit without taking it. Returns 0 at the end.
uint16_t fnd_tokens_next(struct fnd_tokens *tokens);

// Skips the token and returns true if it comes next. A keyword is given here in capitals. It matches in any
// letter case, but only as a whole word.
bool fnd_tokens_take(struct fnd_tokens *tokens, const char *token);

// Takes both tokens, or neither.
bool fnd_tokens_take_pair(struct fnd_tokens *tokens, const char *first, const char *second);

// Refuses the format unless the token comes next.
void fnd_tokens_expect(struct fnd_tokens *tokens, const char *token);

// Reads a name, without the "#" that allows it to be a reserved word.
NSString *fnd_tokens_name(struct fnd_tokens *tokens);

// Each of these returns nil, and takes nothing, if no such token comes next.
//
// A selector is a name, or several names that each end with a colon. A number is an integer if it has no
// point and no exponent, and 64 bits can hold it.
NSString *fnd_tokens_selector(struct fnd_tokens *tokens);
NSString *fnd_tokens_string(struct fnd_tokens *tokens);
NSNumber *fnd_tokens_number(struct fnd_tokens *tokens);
NSNumber *fnd_tokens_decimal(struct fnd_tokens *tokens);
NSString *fnd_tokens_key_argument(struct fnd_tokens *tokens);

// Reads the rest of a directive after its "%", and returns its argument, which may be nil.
id fnd_tokens_argument(struct fnd_tokens *tokens);
