// Key: the name of a property, with the selectors that may stand for it. There is one for each name, so keys
// compare by address. It never changes and is never freed.
#pragma once
#include "support/trie.h"
#include <Foundation/NSString.h>

enum { FND_KEY_GETTERS = 5, FND_KEY_SETTERS = 3, FND_KEY_MAX_PATH_LENGTH = 512 };

struct fnd_key {
    struct fnd_trie_node node;
    NSString *string;
    SEL getters[FND_KEY_GETTERS];  // Both are in the order of the search.
    SEL setters[FND_KEY_SETTERS];
    SEL counter;  // countOfKey
};

// The string is not nil. The first gives NULL for a key that has never been used.
const struct fnd_key *fnd_key_find(NSString *string);
const struct fnd_key *fnd_key_get(NSString *string);

// The key between two ASCII words, with a capital unless `prefix` is empty or "_". The text is autoreleased.
const char *fnd_key_name(NSString *key, const char *prefix, const char *suffix);

// The selector with that name if `cls` has a method for it, and otherwise NULL.
SEL fnd_key_method(Class cls, NSString *key, const char *prefix, const char *suffix);

struct fnd_key_path {
    NSString *first;
    NSString *rest;  // Nil if the path is one key.
};

// Raises NSInvalidArgumentException for a path of too many keys. Nil gives nil.
struct fnd_key_path fnd_key_path_split(NSString *path);

static inline bool fnd_key_is_operator(NSString *key) {
    return [key length] && [key characterAtIndex:0] == '@';
}
