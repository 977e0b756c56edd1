// A property list from expat's events. Nothing recurses, no entity may be declared, and nothing outside the
// data is read.
#include "serial/failure.h"
#include "serial/kind.h"
#include "serial/pile.h"
#include "serial/plist.h"
#include "serial/unicode.h"
#include "support/c_locale.h"
#include <Foundation/Foundation.h>
#include <expat.h>

enum element {
    PLIST,
    ARRAY,
    DICT,
    KEY,
    STRING,
    INTEGER,
    REAL,
    DATE,
    DATA,
    TRUE_LEAF,
    FALSE_LEAF,
    ELEMENT_COUNT
};
static const char *const element_names[ELEMENT_COUNT] = {
    "plist", "array", "dict", "key", "string", "integer", "real", "date", "data", "true", "false"};

struct frame {
    enum element element;
    uint32_t keys_before, values_before;
};

struct reader {
    XML_Parser parser;
    struct fnd_pile keys, values;
    struct fnd_output text;  // Of the leaf that is open.
    NSString *cause;
    size_t line;   // Of the cause.
    size_t depth;  // Of arrays and dictionaries.
    // The open elements: the document, which counts as a <plist>, then a real one, the containers and a leaf.
    struct frame *top, frames[FND_SERIAL_MAX_DEPTH + 3];
};

// expat may still send an event or two after it is stopped, so each handler looks at `cause` first.
static void stop(struct reader *reader, NSString *cause) {
    if (reader->cause) return;
    reader->cause = cause;
    reader->line = XML_GetCurrentLineNumber(reader->parser);
    XML_StopParser(reader->parser, false);
}

static bool is_leaf(enum element element) { return element >= KEY; }

static size_t value_count(const struct reader *reader) {
    return fnd_pile_count(&reader->values) - reader->top->values_before;
}

static bool key_awaits_value(const struct reader *reader) {
    return fnd_pile_count(&reader->keys) - reader->top->keys_before > value_count(reader);
}

static bool may_start(const struct reader *reader, enum element element) {
    if (element == PLIST) return reader->top == reader->frames;
    if (reader->top->element == DICT) return (element == KEY) != key_awaits_value(reader);
    return element != KEY &&
           (reader->top->element == ARRAY || (reader->top->element == PLIST && !value_count(reader)));
}

static void on_start(void *context, const char *name, const char **attributes) {
    struct reader *reader = context;
    if (reader->cause) return;
    enum element element = PLIST;
    while (element < ELEMENT_COUNT && strcmp(name, element_names[element])) element++;
    if (element == ELEMENT_COUNT) {
        stop(reader, [NSString stringWithFormat:@"Encountered unknown tag <%.40s>", name]);
    } else if (!may_start(reader, element)) {
        stop(reader, [NSString stringWithFormat:@"Found an unexpected <%s> inside <%s>", name,
                                                element_names[reader->top->element]]);
    } else if ((element == ARRAY || element == DICT) && ++reader->depth > FND_SERIAL_MAX_DEPTH) {
        stop(reader, FND_SERIAL_TOO_DEEP);
    } else {
        *++reader->top =
            (struct frame){element, fnd_pile_count(&reader->keys), fnd_pile_count(&reader->values)};
        reader->text.length = 0;
    }
}

static void on_text(void *context, const char *bytes, int count) {
    struct reader *reader = context;
    if (is_leaf(reader->top->element)) {
        fnd_output_add(&reader->text, bytes, count);
        return;
    }
    for (int i = 0; i < count; i++)
        if (!fnd_unicode_is_space(bytes[i])) stop(reader, @"Found text outside any value");
}

// The leaf's text as a C string, without the white space around it.
static const char *trimmed(struct fnd_output *text) {
    while (text->length > 0 && fnd_unicode_is_space(text->bytes[text->length - 1])) text->length--;
    fnd_output_add_byte(text, 0);
    return text->bytes + strspn(text->bytes, " \t\r\n");
}

static id create_integer(const char *text) {
    const char *digits = text + (*text == '-' || *text == '+');
    int base = digits[0] == '0' && (digits[1] == 'x' || digits[1] == 'X') ? 16 : 10;
    char *end;
    errno = 0;
    struct fnd_scalar scalar = *text == '-'
                                   ? fnd_scalar_signed(FND_SCALAR_LONG, strtoll(text, &end, base))
                                   : fnd_scalar_unsigned(FND_SCALAR_LONG, strtoull(text, &end, base));
    return errno || end == text || *end ? nil : fnd_kind_create_number(scalar);
}

static id create_real(const char *text) {
    char *end;
    double real = strtod_l(text, &end, fnd_c_locale());
    return end == text || *end ? nil : [[NSNumber alloc] initWithDouble:real];
}

// Apple's DTD lets the smaller units be left out.
static id create_date(const char *text) {
    static const char *const formats[] = {"%Y-%m-%dT%H:%M:%SZ", "%Y-%m-%dT%H:%MZ", "%Y-%m-%dT%HZ",
                                          "%Y-%m-%dZ",          "%Y-%mZ",          "%YZ"};
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        struct tm fields = {.tm_mday = 1};
        const char *end = strptime_l(text, formats[i], &fields, fnd_c_locale());
        if (!end || *end) continue;
        int day = fields.tm_mday;
        time_t seconds = timegm(&fields);
        return fields.tm_mday == day ? [[NSDate alloc] initWithTimeIntervalSince1970:(double)seconds] : nil;
    }
    return nil;
}

static id create_data(struct fnd_output *text) {
    size_t count = 0;
    for (size_t i = 0; i < text->length; i++)
        if (!fnd_unicode_is_space(text->bytes[i])) text->bytes[count++] = text->bytes[i];
    return [[NSData alloc] initWithBase64EncodedData:[NSData dataWithBytes:text->bytes length:count]
                                             options:0];
}

static id create_dictionary(struct reader *reader) {
    if (key_awaits_value(reader)) return nil;
    NSDictionary *dictionary =
        fnd_pile_create_dictionary(&reader->keys, &reader->values, value_count(reader), false);
    id index = [dictionary count] == 1 ? dictionary[FND_PLIST_REFERENCE_KEY] : nil;
    if (fnd_kind_of(index) != FND_KIND_NUMBER || ![index isEqual:@([index unsignedIntValue])])
        return dictionary;
    id reference = fnd_kind_create_reference([index unsignedIntValue]);
    [dictionary release];
    return reference;
}

static id create_value(struct reader *reader) {
    struct fnd_output *text = &reader->text;
    switch (reader->top->element) {
    case ARRAY: return fnd_pile_create_array(&reader->values, value_count(reader), false);
    case DICT: return create_dictionary(reader);
    case INTEGER: return create_integer(trimmed(text));
    case REAL: return create_real(trimmed(text));
    case DATE: return create_date(trimmed(text));
    case DATA: return create_data(text);
    case TRUE_LEAF:
    case FALSE_LEAF: return *trimmed(text) ? nil : fnd_number_boolean(reader->top->element == TRUE_LEAF);
    default: return text->length > 0 ? fnd_kind_create_string(text->bytes, text->length, false) : @"";
    }
}

static void on_end(void *context, const char *name) {
    struct reader *reader = context;
    if (reader->cause) return;
    enum element element = reader->top->element;
    if (element == PLIST) {
        if (value_count(reader) == 0) stop(reader, @"Encountered an empty <plist>");
        return;
    }
    id value = create_value(reader);
    if (!value) {
        stop(reader, element == DICT ? @"Value missing for key inside <dict>"
                                     : [NSString stringWithFormat:@"Encountered a malformed <%s>", name]);
        return;
    }
    fnd_pile_push(element == KEY ? &reader->keys : &reader->values, value);
    reader->depth -= !is_leaf(element);
    reader->top--;
}

static void on_entity_declaration(void *reader, const char *name, int is_parameter, const char *value,
                                  int length, const char *base, const char *system, const char *public,
                                  const char *notation) {
    stop(reader, @"A property list may not declare entities");
}

static void on_unknown_entity(void *reader, const char *name, int is_parameter) {
    stop(reader, [NSString stringWithFormat:@"Encountered unknown entity &%.40s;", name]);
}

static void destroy(struct reader *reader) {
    XML_ParserFree(reader->parser);
    fnd_pile_destroy(&reader->keys);
    fnd_pile_destroy(&reader->values);
    fnd_output_destroy(&reader->text);
}

id fnd_plist_read_xml(NSData *data, NSString **cause) {
    NSData *converted = fnd_unicode_as_utf8(data);
    if (!converted) {
        *cause = @"Neither a binary property list nor Unicode text";
        return nil;
    }
    const char *bytes = [converted bytes];
    // A Mac allows white space before the declaration, which XML does not.
    size_t count = [converted length], start = fnd_unicode_mark_size(bytes, count), skipped_lines = 0;
    for (; start < count && fnd_unicode_is_space(bytes[start]); start++)
        skipped_lines += bytes[start] == '\n';
    // An editor that saves as UTF-16 leaves the declared encoding as it was, so that is overruled.
    __attribute__((cleanup(destroy))) struct reader reader = {
        .parser = XML_ParserCreate(converted == data ? NULL : "UTF-8")};
    reader.top = reader.frames;
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetEntityDeclHandler(reader.parser, on_entity_declaration);
    XML_SetSkippedEntityHandler(reader.parser, on_unknown_entity);
    if (XML_Parse(reader.parser, bytes + start, (int)(count - start), true) == XML_STATUS_OK)
        return [[fnd_pile_objects(&reader.values)[0] retain] autorelease];
    if (!reader.cause) {
        reader.cause = [NSString stringWithFormat:@"Neither a binary property list nor well-formed XML: %s",
                                                  XML_ErrorString(XML_GetErrorCode(reader.parser))];
        reader.line = XML_GetCurrentLineNumber(reader.parser);
    }
    *cause = [NSString stringWithFormat:@"%@ on line %zu", reader.cause, reader.line + skipped_lines];
    return nil;
}
