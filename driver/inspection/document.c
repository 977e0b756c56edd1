#include "inspection/document.h"

#include <inttypes.h>

#include "base/unicode.h"

json_t *document_text(const char *text) { return text ? json_string(unicode_valid(text)) : json_null(); }

json_t *document_address(uint64_t address) { return json_sprintf("0x%" PRIx64, address); }

json_t *document_create(const char *verb, int version) {
    return json_pack("{s:s+, s:i}", "format", "isa-", verb, "version", version);
}

// The command checks standard output for errors as it ends.
static void print(json_t *value, size_t flags) {
    json_dumpf(value, stdout, flags);
    putchar('\n');
    json_decref(value);
}

void document_print(json_t *value) { print(value, JSON_INDENT(2)); }

void document_print_line(json_t *value) { print(value, JSON_COMPACT); }

static const char *separator;

void document_begin_list(json_t *heading, const char *name) {
    putchar('{');
    json_dumpf(heading, stdout, JSON_EMBED);
    printf(", \"%s\": [", name);
    json_decref(heading);
    separator = "\n";
}

void document_add_to_list(json_t *item) {
    fputs(separator, stdout);
    json_dumpf(item, stdout, 0);
    json_decref(item);
    separator = ",\n";
}

void document_end_list(void) { puts("\n]}"); }
