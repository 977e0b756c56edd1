// Splitting a method's type encoding, such as "v24@0:8@16", into its result and its arguments.
//
// Each type is followed by a number that is no part of it. Nesting is counted rather than followed, so
// any depth takes constant space, and a malformed encoding just ends at its terminator.
#include "abi/metadata.h"
#include "support/memory.h"

#include <string.h>

struct span {
    const char *start;  // NULL if there is no such type.
    size_t length;
};

static const char *skip_quoted(const char *text) {
    const char *close = strchr(text + 1, '"');
    return close ? close + 1 : text + strlen(text);
}

// From an opening bracket to just past its partner. Other kinds of bracket are left uncounted, since
// the name of a C++ structure may hold any of them.
static const char *skip_brackets(const char *text, char close) {
    char open = *text;
    size_t depth = 0;
    do {
        depth += (*text == open) - (*text == close);
        text++;
    } while (depth && *text);
    return text;
}

static const char *skip_type(const char *text) {
    text += strspn(text, "rnNoORV^jA!");
    switch (*text) {
    case '\0': return text;
    case '[': return skip_brackets(text, ']');
    case '{': return skip_brackets(text, '}');
    case '(': return skip_brackets(text, ')');
    case '@':
        if (text[1] == '"') return skip_quoted(text + 1);
        if (text[1] == '?') return text[2] == '<' ? skip_brackets(text + 2, '>') : text + 2;
        return text + 1;
    default: return text + 1;
    }
}

static const char *skip_number(const char *text) {
    text += strspn(text, "+-");
    return text + strspn(text, "0123456789");
}

// Position 0 is the result, and the arguments follow.
static struct span type_at(Method method, size_t position) {
    const char *text = method && method->types ? method->types : "";
    for (; position && *text; position--) text = skip_number(skip_type(text));
    return *text ? (struct span){text, skip_type(text) - text} : (struct span){0};
}

static void write_type(struct span type, char *buffer, size_t capacity) {
    if (!buffer) return;
    memset(buffer, 0, capacity);
    if (type.start) memcpy(buffer, type.start, type.length < capacity ? type.length : capacity);
}

unsigned method_getNumberOfArguments(Method method) {
    unsigned count = 0;
    for (const char *text = type_at(method, 1).start; text && *text; text = skip_number(skip_type(text)))
        count++;
    return count;
}

void method_getReturnType(Method method, char *buffer, size_t capacity) {
    write_type(type_at(method, 0), buffer, capacity);
}

void method_getArgumentType(Method method, unsigned index, char *buffer, size_t capacity) {
    write_type(type_at(method, (size_t)index + 1), buffer, capacity);
}

char *method_copyReturnType(Method method) {
    struct span type = type_at(method, 0);
    return method ? rt_memory_copy_text(type.start ? type.start : "", type.length) : NULL;
}

char *method_copyArgumentType(Method method, unsigned index) {
    struct span type = type_at(method, (size_t)index + 1);
    return type.start ? rt_memory_copy_text(type.start, type.length) : NULL;
}
