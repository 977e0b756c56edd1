#include "testing/journal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/message.h"
#include "base/text.h"

enum { KIND, FIRST, SECOND, THIRD, FIELD_COUNT };

struct journal journal_create(void) {
    return (struct journal){.file = file_create_anonymous()};
}

static double seconds_of(const char *microseconds) { return strtod(microseconds, NULL) / 1e6; }

static void apply_to_test(struct result *result, const char **record) {
    if (text_equal(record[KIND], "time")) result->seconds += seconds_of(record[FIRST]);
    if (text_equal(record[KIND], "skip")) result->skip = record[FIRST];
    if (text_equal(record[KIND], "backtrace")) result->backtrace = record[FIRST];
    struct words *expected = &result->expected_failures;
    if (text_equal(record[KIND], "expected"))
        words_add(expected, text_format("%s:%s: %s", record[SECOND], record[THIRD], record[FIRST]));
    if (text_equal(record[KIND], "reason") && expected->count)
        expected->items[expected->count - 1] =
            text_format("%s (%s)", expected->items[expected->count - 1], record[FIRST]);
    if (text_equal(record[KIND], "attachment")) {
        words_add(&result->attachments, record[FIRST]);
        words_add(&result->attachment_names, record[SECOND]);
    }
    if (text_is_one_of(record[KIND], "failure error"))
        results_add_fault(result, text_format("%s:%s", record[SECOND], record[THIRD]), record[FIRST],
                          text_equal(record[KIND], "error"));
}

static void apply(struct journal *journal, const char **record) {
    struct result test = {.suite = record[FIRST], .name = record[SECOND]};
    if (text_equal(record[KIND], "found")) {
        results_add(&journal->found, test);
    } else if (text_equal(record[KIND], "test")) {
        journal->last_progress = seconds_of(record[THIRD]);
        results_add(&journal->results, test)->started = journal->last_progress;
    } else if (text_equal(record[KIND], "outside")) {
        results_add(&journal->results, test)->origin = ORIGIN_SUPERVISOR;
    } else if (text_equal(record[KIND], "done")) {
        journal->last_progress = seconds_of(record[THIRD]);
        journal->is_complete = true;
    } else if (journal->results.count) {
        apply_to_test(&journal->results.items[journal->results.count - 1], record);
    }
}

void journal_update(struct journal *journal) {
    off_t start = lseek(journal->file, journal->size_read, SEEK_SET);
    struct contents added = file_read_descriptor(journal->file);
    if (!added.bytes) message_fail("cannot read the journal: %s", strerror(errno));
    const char *record[FIELD_COUNT];
    for (size_t at = 0, field = 0;; field = (field + 1) % FIELD_COUNT) {
        if (at == added.size) return;
        record[field] = added.bytes + at;
        at += strlen(record[field]) + 1;
        if (at > added.size) return;
        if (field < FIELD_COUNT - 1) continue;
        apply(journal, record);
        journal->size_read = start + (off_t)at;
    }
}

void journal_add(struct journal *journal, const char *kind, const char *first, const char *second,
                 const char *third) {
    journal_update(journal);
    if (ftruncate(journal->file, journal->size_read) != 0 || lseek(journal->file, 0, SEEK_END) < 0)
        message_fail("cannot write the journal: %s", strerror(errno));
    const char *record[FIELD_COUNT] = {kind, first, second, third};
    for (int i = 0; i < FIELD_COUNT; i++) file_write(journal->file, record[i], strlen(record[i]) + 1);
    journal_update(journal);
}
