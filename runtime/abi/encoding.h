// The parser of type encodings, such as "^{Point=dd}". The runtime, Foundation, the isa command and the
// debugger all use it. It is a header alone, so that each of them compiles it without linking to the others.
//
// An encoding is read as a sequence of parts. The kind of each part says which parts must follow it.
//   1. Nothing here recurses or allocates, so any depth of nesting takes constant space. A caller that
//      follows the nesting by recursion sets its own limit.
//   2. Any text is safe to read: the reader never moves past the terminator.
//   3. Every part except RT_ENCODING_END moves the reader forward, so reading takes linear time.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum rt_encoding_kind {
    RT_ENCODING_UNKNOWN,    // A character that does not begin a type.
    RT_ENCODING_END,        // The terminator.
    RT_ENCODING_SCALAR,     // A whole type of one character. '?' and ' ' are types that have no encoding.
    RT_ENCODING_OBJECT,     // `text` is the class and the protocols, as in NSArray<NSCopying>, if they are
                            // given.
    RT_ENCODING_BLOCK,      // If it has a `closer`, the types of its result and its parameters follow.
    RT_ENCODING_BIT_FIELD,  // `text` is the width.
    RT_ENCODING_QUALIFIER,  // A word such as const or oneway, which does not change the layout. A type
                            // follows.
    RT_ENCODING_MODIFIER,   // _Complex, _Atomic or GCC's '!'. A type follows.
    RT_ENCODING_POINTER,    // The type that it points to follows.
    RT_ENCODING_ARRAY,      // `text` is the length. The element's type and the `closer` follow.
    RT_ENCODING_RECORD,     // A struct or a union. `text` is its tag. Its members and the `closer` follow.
};

struct rt_encoding_span {
    const char *start;  // NULL if the text is absent.
    size_t length;
};

struct rt_encoding_part {
    enum rt_encoding_kind kind;
    char code;         // The first character.
    char closer;       // The bracket that ends the type, or zero if it has none.
    bool has_members;  // False for a record that is only named, as in "^{Node}".
    struct rt_encoding_span text;
};

struct rt_encoding_reader {
    const char *next;
    bool has_failed;  // Becomes true if the text is malformed, and stays true. A caller may also set it.
};

static inline enum rt_encoding_kind rt_encoding_kind_of(char code) {
    // clang-format off
    switch (code) {
    case 'c': case 'C': case 's': case 'S': case 'i': case 'I': case 'l': case 'L': case 'q': case 'Q':
    case 't': case 'T': case 'f': case 'd': case 'D': case 'B': case 'v': case '*': case '#': case ':':
    case '?': case ' ': return RT_ENCODING_SCALAR;
    case 'r': case 'n': case 'N': case 'o': case 'O': case 'R': case 'V': return RT_ENCODING_QUALIFIER;
    case 'j': case 'A': case '!': return RT_ENCODING_MODIFIER;
    case '{': case '(': return RT_ENCODING_RECORD;
    case '[': return RT_ENCODING_ARRAY;
    case '^': return RT_ENCODING_POINTER;
    case '@': return RT_ENCODING_OBJECT;
    case 'b': return RT_ENCODING_BIT_FIELD;
    case '\0': return RT_ENCODING_END;
    default: return RT_ENCODING_UNKNOWN;
    }
    // clang-format on
}

static inline bool rt_encoding_accept(struct rt_encoding_reader *reader, char expected) {
    if (*reader->next != expected) return false;
    reader->next++;
    return true;
}

static inline bool rt_encoding_is_digit(char letter) { return letter >= '0' && letter <= '9'; }

static inline struct rt_encoding_span rt_encoding_read_digits(struct rt_encoding_reader *reader) {
    const char *start = reader->next;
    while (rt_encoding_is_digit(*reader->next)) reader->next++;
    if (reader->next == start) reader->has_failed = true;
    return (struct rt_encoding_span){start, (size_t)(reader->next - start)};
}

// Reads a name in quotes, if there is one. In an ivar's encoding, each member of a record begins with one.
static inline struct rt_encoding_span rt_encoding_read_name(struct rt_encoding_reader *reader) {
    if (!rt_encoding_accept(reader, '"')) return (struct rt_encoding_span){0};
    struct rt_encoding_span name = {reader->next, strcspn(reader->next, "\"")};
    reader->next += name.length;
    if (!rt_encoding_accept(reader, '"')) reader->has_failed = true;
    return name;
}

// The tag of a C++ template includes its arguments, which may contain any punctuation. Even their angle
// brackets need not match, as in Letter<'<'>, so the tag may also end after any '>'.
static inline struct rt_encoding_span rt_encoding_read_tag(struct rt_encoding_reader *reader, char opener,
                                                           char closer) {
    const char *start = reader->next, *end = start;
    while (*end && *end != '=' && *end != closer && *end != '<') end++;
    for (ptrdiff_t angles = 0, brackets = 0; *end; end++) {
        if ((*end == '=' || *end == closer) && (angles <= 0 || (end[-1] == '>' && brackets <= 0))) break;
        angles += (*end == '<') - (*end == '>');
        brackets += (*end == opener) - (*end == closer);
    }
    reader->next = end;
    return (struct rt_encoding_span){start, (size_t)(end - start)};
}

// In a record with named members, the name after '@' may belong to the next member. It is a class's name only
// if another name or the end of the record follows it.
static inline bool rt_encoding_is_class_name(struct rt_encoding_reader reader) {
    rt_encoding_read_name(&reader);
    return *reader.next == '"' || *reader.next == '}' || *reader.next == ')';
}

// Reads the next part. `is_in_named_member` matters only to a caller that uses the names of classes or
// members.
__attribute__((always_inline)) static inline struct rt_encoding_part
rt_encoding_read(struct rt_encoding_reader *reader, bool is_in_named_member) {
    struct rt_encoding_part part = {.kind = rt_encoding_kind_of(*reader->next), .code = *reader->next};
    if (part.code) reader->next++;
    switch (part.kind) {
    case RT_ENCODING_UNKNOWN:
    case RT_ENCODING_END: reader->has_failed = true; break;
    case RT_ENCODING_OBJECT:
        if (rt_encoding_accept(reader, '?')) {
            part.kind = RT_ENCODING_BLOCK;
            if (rt_encoding_accept(reader, '<')) part.closer = '>';
        } else if (!is_in_named_member || rt_encoding_is_class_name(*reader)) {
            part.text = rt_encoding_read_name(reader);
        }
        break;
    case RT_ENCODING_BIT_FIELD: part.text = rt_encoding_read_digits(reader); break;
    case RT_ENCODING_ARRAY:
        part.closer = ']';
        part.text = rt_encoding_read_digits(reader);
        break;
    case RT_ENCODING_RECORD:
        part.closer = part.code == '{' ? '}' : ')';
        part.text = rt_encoding_read_tag(reader, part.code, part.closer);
        part.has_members = rt_encoding_accept(reader, '=');
        break;
    default: break;
    }
    return part;
}

// The length of an array, or the width of a bit-field. A number that is too large gives SIZE_MAX.
static inline size_t rt_encoding_number(struct rt_encoding_part part) {
    return part.text.length ? strtoul(part.text.start, NULL, 10) : 0;
}

// For a loop over the members of a record or the types of a block. Returns false after reading the closing
// bracket, or if the reader has failed.
static inline bool rt_encoding_has_more(struct rt_encoding_reader *reader, struct rt_encoding_part part) {
    return part.closer && !reader->has_failed && !rt_encoding_accept(reader, part.closer);
}

// Reads the closing bracket that must follow an array's element type.
static inline void rt_encoding_close(struct rt_encoding_reader *reader, struct rt_encoding_part part) {
    if (!rt_encoding_accept(reader, part.closer)) reader->has_failed = true;
}

// Returns the type without the qualifiers that come before it.
static inline const char *rt_encoding_unqualified(const char *text) {
    while (rt_encoding_kind_of(*text) == RT_ENCODING_QUALIFIER) text++;
    return text;
}

// Returns the end of the first type. It only counts brackets, so it accepts unknown characters, and a type
// that is cut short ends at the terminator.
static inline const char *rt_encoding_skip_type(const char *text) {
    struct rt_encoding_reader reader = {.next = text};
    for (size_t depth = 0;;) {
        struct rt_encoding_part part = rt_encoding_read(&reader, false);
        switch (part.kind) {
        case RT_ENCODING_END: return reader.next;
        case RT_ENCODING_QUALIFIER:
        case RT_ENCODING_MODIFIER:
        case RT_ENCODING_POINTER: continue;
        case RT_ENCODING_UNKNOWN:
            if (depth && part.code == '"') {
                reader.next--;
                rt_encoding_read_name(&reader);
            } else if (depth) {
                depth -= part.code == '}' || part.code == ')' || part.code == ']' || part.code == '>';
            }
            break;
        default: depth += part.closer != 0;
        }
        if (!depth) return reader.next;
    }
}

// In a method's encoding, such as "v24@0:8@16", each type may be followed by an offset, which old compilers
// signed. Returns the end of that offset.
static inline const char *rt_encoding_skip_offset(const char *text) {
    while (*text == '+' || *text == '-') text++;
    while (rt_encoding_is_digit(*text)) text++;
    return text;
}
