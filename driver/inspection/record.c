#include "inspection/record.h"

#include <string.h>

#include "base/message.h"
#include "base/text.h"
#include "core/wire.h"

void record_fail_as_garbled(void) {
    message_fail("what the program reported is garbled\n"
                 "  hint: it may have overwritten memory that is not its own; try -fsanitize=address");
}

bool record_read(FILE *stream, struct record *record) {
    static char bytes[2 * WIRE_LARGEST_RECORD];
    uint32_t size;
    if (fread(&size, sizeof size, 1, stream) != 1) return false;
    if (size > sizeof bytes) record_fail_as_garbled();
    if (fread(bytes, 1, size, stream) != size) return false;
    *record = (struct record){.next = bytes, .end = bytes + size};
    record->kind = record_text(record);
    return true;
}

bool record_is(const struct record *record, const char *kind) { return text_equal(record->kind, kind); }

// The number of bytes that are left after the field's letter.
static size_t begin_field(struct record *record, char type) {
    if (record->next == record->end || *record->next++ != type) record_fail_as_garbled();
    return (size_t)(record->end - record->next);
}

const char *record_text(struct record *record) {
    size_t left = begin_field(record, WIRE_TEXT), length = strnlen(record->next, left);
    if (length == left) record_fail_as_garbled();
    const char *text = record->next;
    record->next += length + 1;
    return text;
}

uint64_t record_number(struct record *record) {
    uint64_t number;
    if (begin_field(record, WIRE_NUMBER) < sizeof number) record_fail_as_garbled();
    memcpy(&number, record->next, sizeof number);
    record->next += sizeof number;
    return number;
}

struct contents record_bytes(struct record *record) {
    begin_field(record, WIRE_BYTES);
    size_t size = record_number(record);
    if (size > (size_t)(record->end - record->next)) record_fail_as_garbled();
    record->next += size;
    return (struct contents){record->next - size, size};
}

const char *record_copy_text(struct record *record) {
    const char *text = record_text(record);
    return text_copy(text, strlen(text));
}
