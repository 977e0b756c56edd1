#include "structure/encoding.h"

#include <string.h>

#include "base/text.h"

enum { DEEPEST_TYPE = 64 };

// C puts a name in the middle of its type: "int (*" and ")[3]".
struct type {
    const char *before, *after;
};

struct reader {
    const char *next;
    int depth;
    bool has_failed;
    bool in_named_fields;  // Where a quoted word after @ may be the name of the next field.
    bool in_aggregate;     // Where c is more likely a char than a BOOL.
};

static const struct {
    char code;
    const char *text;
} scalars[] =
    {
        {'c', "BOOL"},        {'C', "unsigned char"},
        {'s', "short"},       {'S', "unsigned short"},
        {'i', "int"},         {'I', "unsigned int"},
        {'l', "int32_t"},     {'L', "uint32_t"},
        {'q', "long"},        {'Q', "unsigned long"},
        {'t', "__int128"},    {'T', "unsigned __int128"},
        {'f', "float"},       {'d', "double"},
        {'D', "long double"}, {'B', "bool"},
        {'v', "void"},        {'*', "char *"},
        {'#', "Class"},       {':', "SEL"},
        {'?', "?"},           {' ', "?"},
},
  qualifiers[] = {
      {'r', "const"}, {'n', "in"},     {'N', "inout"},    {'o', "out"},     {'O', "bycopy"},
      {'R', "byref"}, {'V', "oneway"}, {'j', "_Complex"}, {'A', "_Atomic"},
};

static struct type read_type(struct reader *reader);

static struct type simple(const char *text) { return (struct type){text, ""}; }

static struct type fail(struct reader *reader) {
    reader->has_failed = true;
    reader->next = "";
    return simple("?");
}

static bool accept(struct reader *reader, char expected) {
    bool is_there = *reader->next == expected;
    reader->next += is_there;
    return is_there;
}

static const char *take(struct reader *reader, size_t length) {
    reader->next += length;
    return text_copy(reader->next - length, length);
}

static const char *read_digits(struct reader *reader) {
    return take(reader, strspn(reader->next, "0123456789"));
}

// After the opening quote.
static const char *read_quoted(struct reader *reader) {
    const char *text = take(reader, strcspn(reader->next, "\""));
    if (!accept(reader, '"')) fail(reader);
    return text;
}

static const char *join(const char *before, const char *rest) {
    bool needs_space =
        *rest && *rest != '[' && *rest != ' ' && !text_ends_with(before, "*") && !text_ends_with(before, "^");
    return text_format("%s%s%s", before, needs_space ? " " : "", rest);
}

static const char *declare(struct type type, const char *name) {
    return text_format("%s%s", join(type.before, name), type.after);
}

static struct type read_pointer(struct reader *reader) {
    if (accept(reader, '?')) return (struct type){"void (*", ")()"};
    struct type target = read_type(reader);
    if (*target.after != '[') return (struct type){join(target.before, "*"), target.after};
    return (struct type){join(target.before, "(*"), text_format(")%s", target.after)};
}

static struct type read_array(struct reader *reader) {
    const char *count = read_digits(reader);
    struct type element = read_type(reader);
    if (!accept(reader, ']')) return fail(reader);
    return (struct type){element.before, text_format("[%s]%s", count, element.after)};
}

// "<A><B>" becomes "<A, B>".
static const char *list_protocols(const char *protocols) {
    struct words names = words_split(protocols, '<');
    for (size_t i = 0; i < names.count; i++)
        names.items[i] = text_copy(names.items[i], strcspn(names.items[i], ">"));
    return names.count ? text_format("<%s>", words_join(names, ", ")) : "";
}

static bool class_name_follows(const struct reader *reader) {
    if (*reader->next != '"') return false;
    const char *end = strchr(reader->next + 1, '"');
    return !reader->in_named_fields || !end || (end[1] && strchr("\"})", end[1]));
}

static struct type read_object(struct reader *reader) {
    if (accept(reader, '?')) {
        // A block's signature may follow, in angle brackets that nest.
        for (int open = accept(reader, '<'); open; reader->next++) {
            if (!*reader->next) return fail(reader);
            open += (*reader->next == '<') - (*reader->next == '>');
        }
        return simple("id /* block */");
    }
    if (!class_name_follows(reader)) return simple("id");
    reader->next++;
    const char *name = read_quoted(reader), *protocols = name + strcspn(name, "<");
    if (protocols == name) return simple(text_format("id%s", list_protocols(protocols)));
    return simple(text_format("%.*s%s *", (int)(protocols - name), name, list_protocols(protocols)));
}

// The name of a C++ template has its arguments in it, and they may hold any punctuation.
static const char *read_tag(struct reader *reader, char closer) {
    size_t length = 0;
    for (int open = 0; reader->next[length]; length++) {
        char letter = reader->next[length];
        if (open <= 0 && (letter == '=' || letter == closer)) break;
        open += (letter == '<') - (letter == '>');
    }
    return take(reader, length);
}

static struct type read_aggregate(struct reader *reader, const char *keyword, char closer) {
    const char *tag = read_tag(reader, closer);
    struct words fields = {0};
    bool has_fields = accept(reader, '=');
    while (!accept(reader, closer)) {
        if (!has_fields || !*reader->next) return fail(reader);
        reader->in_named_fields = accept(reader, '"');
        const char *name = reader->in_named_fields ? read_quoted(reader) : "";
        // A vector has no encoding at all.
        bool has_type = *reader->next != closer && !(reader->in_named_fields && *reader->next == '"');
        words_add(&fields, text_format("%s; ", declare(has_type ? read_type(reader) : simple("?"), name)));
    }
    if (*tag && !text_equal(tag, "?")) return simple(text_format("%s %s", keyword, tag));
    return simple(text_format("%s { %s}", keyword, has_fields ? words_join(fields, "") : "… "));
}

static struct type read_compound(struct reader *reader, char code) {
    if (code == '^') return read_pointer(reader);
    if (code == '@') return read_object(reader);
    if (code == 'b') return (struct type){"unsigned int", text_format(" : %s", read_digits(reader))};
    reader->in_aggregate = true;
    if (code == '{') return read_aggregate(reader, "struct", '}');
    if (code == '(') return read_aggregate(reader, "union", ')');
    reader->in_named_fields = false;
    return code == '[' ? read_array(reader) : fail(reader);
}

static struct type read_qualified(struct reader *reader) {
    char code = *reader->next;
    if (!code) return fail(reader);
    reader->next++;
    if (code == 'c' && reader->in_aggregate) return simple("char");
    for (size_t i = 0; i < sizeof scalars / sizeof *scalars; i++)
        if (scalars[i].code == code) return simple(scalars[i].text);
    for (size_t i = 0; i < sizeof qualifiers / sizeof *qualifiers; i++) {
        if (qualifiers[i].code != code) continue;
        struct type type = read_type(reader);
        return (struct type){text_format("%s %s", qualifiers[i].text, type.before), type.after};
    }
    return read_compound(reader, code);
}

static struct type read_type(struct reader *reader) {
    if (reader->depth == DEEPEST_TYPE) return fail(reader);
    struct reader outer = *reader;
    reader->depth++;
    struct type type = read_qualified(reader);
    reader->depth--;
    reader->in_named_fields = outer.in_named_fields;
    reader->in_aggregate = outer.in_aggregate;
    return reader->has_failed ? simple("?") : type;
}

const char *encoding_declare(const char *encoding, const char *name) {
    return declare(read_type(&(struct reader){.next = encoding}), name);
}

// Each type is followed by an offset, which old compilers signed. A vector is an offset with no type.
struct words encoding_method_types(const char *encoding) {
    struct reader reader = {.next = encoding};
    struct words types = {0};
    while (*reader.next) {
        bool has_type = !strspn(reader.next, "0123456789");
        words_add(&types, has_type ? declare(read_type(&reader), "") : "?");
        reader.next += strspn(reader.next, "+-");
        read_digits(&reader);
    }
    return types;
}
