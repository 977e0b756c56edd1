#include "testing/results.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/text.h"

enum { KIND, FIRST, SECOND, THIRD, FIELD_COUNT };

static struct words read_fields(int journal) {
    struct contents file = file_read(file_anonymous_path(journal));
    struct words fields = {0};
    size_t whole = 0;
    for (size_t at = 0; at < file.size;) {
        words_add(&fields, file.bytes + at);
        at += strlen(file.bytes + at) + 1;
        if (at <= file.size && fields.count % FIELD_COUNT == 0) whole = at;
        if (at > file.size) fields.count--;
    }
    if (ftruncate(journal, (off_t)whole) != 0) message_fail("cannot write the journal: %s", strerror(errno));
    return fields;
}

static double seconds_of(const char *microseconds) { return strtod(microseconds, NULL) / 1e6; }

static void apply(struct result *result, const char **record) {
    if (text_equal(record[KIND], "time")) result->seconds += seconds_of(record[FIRST]);
    if (text_equal(record[KIND], "skip")) result->skip = record[FIRST];
    if (!text_is_one_of(record[KIND], "failure error")) return;
    if (!result->first_fault) result->first_fault = record[FIRST];
    words_add(&result->faults, text_format("%s:%s: %s", record[SECOND], record[THIRD], record[FIRST]));
    result->is_unexpected |= text_equal(record[KIND], "error");
}

struct results results_read(int journal) {
    struct words fields = read_fields(journal);
    struct results results = {.items =
                                  memory_allocate((fields.count / FIELD_COUNT + 1) * sizeof(struct result))};
    for (size_t i = 0; i + FIELD_COUNT <= fields.count; i += FIELD_COUNT) {
        const char **record = fields.items + i;
        if (text_equal(record[KIND], "done"))
            results.is_complete = true;
        else if (text_equal(record[KIND], "test"))
            results.items[results.count++] =
                (struct result){record[FIRST], record[SECOND], .started = seconds_of(record[THIRD])};
        else if (results.count)
            apply(&results.items[results.count - 1], record);
    }
    return results;
}

void results_add_record(int journal, const char *kind, const char *first, const char *second,
                        const char *third) {
    const char *record[FIELD_COUNT] = {kind, first, second, third};
    lseek(journal, 0, SEEK_END);
    for (int i = 0; i < FIELD_COUNT; i++) file_write(journal, record[i], strlen(record[i]) + 1);
}
