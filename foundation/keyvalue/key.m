#include "keyvalue/key.h"
#include "string/cluster.h"
#include "text/utf8.h"
#include <stdlib.h>

static struct fnd_trie keys;

// A zero in the key must not cut the name short, so it becomes a dot, which no method or ivar has.
const char *fnd_key_name(NSString *key, const char *prefix, const char *suffix) {
    FND_BORROW(text, key);
    size_t size = fnd_utf8_size(text, FND_UTF8_REPLACE);
    char *name = fnd_memory_autoreleased(strlen(prefix) + size + strlen(suffix) + 1);
    char *middle = stpcpy(name, prefix);
    fnd_utf8_encode(text, middle, size);
    for (size_t i = 0; i < size; i++) middle[i] = middle[i] ?: '.';
    if (*prefix && strcmp(prefix, "_") && *middle >= 'a' && *middle <= 'z') *middle += 'A' - 'a';
    memcpy(middle + size, suffix, strlen(suffix) + 1);
    return name;
}

static SEL selector_for(NSString *key, const char *prefix, const char *suffix) {
    return sel_registerName(fnd_key_name(key, prefix, suffix));
}

SEL fnd_key_method(Class cls, NSString *key, const char *prefix, const char *suffix) {
    SEL selector = selector_for(key, prefix, suffix);
    return class_respondsToSelector(cls, selector) ? selector : NULL;
}

static bool has_string(const void *key, const void *string) {
    NSString *own = ((const struct fnd_key *)key)->string;
    return own == string || [own isEqualToString:(NSString *)string];
}

const struct fnd_key *fnd_key_find(NSString *string) {
    return fnd_trie_intern(&keys, [string hash], has_string, string, NULL);
}

FND_COLD static const struct fnd_key *add(NSString *string) {
    static const char *const getters[FND_KEY_GETTERS] = {"get", "", "is", "_get", "_"};
    static const char *const setters[FND_KEY_SETTERS] = {"set", "_set", "setIs"};
    struct fnd_key key = {.node.hash = 0};
    @autoreleasepool {
        for (int i = 0; i < FND_KEY_GETTERS; i++) key.getters[i] = selector_for(string, getters[i], "");
        for (int i = 0; i < FND_KEY_SETTERS; i++) key.setters[i] = selector_for(string, setters[i], ":");
        key.counter = selector_for(string, "countOf", "");
    }
    key.string = [string copy];
    struct fnd_key *fresh = memcpy(fnd_memory_resize(NULL, sizeof key), &key, sizeof key);
    struct fnd_key *winner = fnd_trie_intern(&keys, [string hash], has_string, string, fresh);
    if (winner != fresh) {
        [key.string release];
        free(fresh);
    }
    return winner;
}

const struct fnd_key *fnd_key_get(NSString *string) { return fnd_key_find(string) ?: add(string); }

struct fnd_key_path fnd_key_path_split(NSString *path) {
    if (!path) return (struct fnd_key_path){nil, nil};
    FND_BORROW(text, path);
    size_t first_dot = 0, dots = 0;
    for (size_t i = 0; i < text.length; i++)
        if (fnd_text_at(text, i) == '.' && dots++ == 0) first_dot = i;
    if (dots == 0) return (struct fnd_key_path){path, nil};
    if (dots >= FND_KEY_MAX_PATH_LENGTH)
        fnd_raise(NSInvalidArgumentException, @"*** a key path has more than %d keys",
                  FND_KEY_MAX_PATH_LENGTH);
    return (struct fnd_key_path){fnd_string_autoreleased(fnd_text_slice(text, 0, first_dot)),
                                 fnd_string_autoreleased(fnd_text_from(text, first_dot + 1))};
}
