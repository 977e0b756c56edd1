#include "testing/junit.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/message.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"
#include "plan/names.h"

static _Noreturn void fail_to_write(const char *path) {
    message_fail("cannot write '%s': %s", path, strerror(errno));
}

void junit_begin(const char *path) {
    if (names_language(path) || text_equal(path_extension(path), ".h"))
        message_fail_usage("'--junit' takes the name of the report to write, not '%s'", path);
    FILE *file = fopen(path, "ae");
    if (!file) fail_to_write(path);
    fclose(file);
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISREG(status.st_mode)) unlink(path);
}

// XML 1.0 has no way to write most control characters, U+FFFE or U+FFFF, so their bytes are spelled out.
static void put_text(FILE *file, const char *text) {
    for (text = unicode_valid(text); *text; text++) {
        if (strchr("<>&\"\t\n\r", *text)) {
            fprintf(file, "&#%d;", *text);
        } else if ((unsigned char)*text < ' ') {
            fprintf(file, "\\x%02x", *text);
        } else if (text_after(text, "\xef\xbf\xbe") || text_after(text, "\xef\xbf\xbf")) {
            text += 2;
            fprintf(file, "\\xef\\xbf\\x%02x", (unsigned char)*text);
        } else {
            fputc(*text, file);
        }
    }
}

static void put_attribute(FILE *file, const char *name, const char *value) {
    fprintf(file, " %s=\"", name);
    put_text(file, value);
    fputc('"', file);
}

// Jenkins's schema, junit-10.xsd, allows a count of skipped tests on a suite but not on the root.
static void put_totals(FILE *file, const struct result *first, const struct result *end, bool is_root) {
    size_t failures = 0, errors = 0, skipped = 0;
    double seconds = 0;
    for (const struct result *result = first; result < end; result++) {
        errors += result->error_count > 0;
        failures += result->first_fault && !result->error_count;
        skipped += result->skip && !result->first_fault;
        seconds += result->seconds;
    }
    fprintf(file, " tests=\"%td\" failures=\"%zu\" errors=\"%zu\"", end - first, failures, errors);
    if (!is_root) fprintf(file, " skipped=\"%zu\"", skipped);
    fprintf(file, " time=\"%.3f\">\n", seconds);
}

// Jenkins and GitLab look for "[[ATTACHMENT|path]]" in a test's output, so the user's text must not have
// "[[".
static void add_line(struct words *lines, const char *title, const char *text) {
    words_add(lines, title);
    for (const char *pair; (pair = strstr(text, "[[")); text = pair + 1)
        WORDS_ADD(lines, text_copy(text, (size_t)(pair + 1 - text)), " ");
    WORDS_ADD(lines, text, "\n");
}

static void put_output(FILE *file, const struct result *result) {
    struct words lines = {0};
    for (size_t i = 0; i < result->expected_failures.count; i++)
        add_line(&lines, "Expected failure: ", result->expected_failures.items[i]);
    for (size_t i = 0; i < result->attachments.count; i++) {
        if (!file_exists(result->attachments.items[i])) continue;
        if (*result->attachment_names.items[i])
            add_line(&lines, "Attachment: ", result->attachment_names.items[i]);
        words_add(&lines, text_format("[[ATTACHMENT|%s]]\n", result->attachments.items[i]));
    }
    if (!lines.count) return;
    fputs("<system-out>", file);
    put_text(file, words_join(lines, ""));
    fputs("</system-out>", file);
}

static void put_case(FILE *file, const struct result *result) {
    fputs("    <testcase", file);
    put_attribute(file, "classname", result->suite);
    put_attribute(file, "name", result->name);
    fprintf(file, " time=\"%.3f\">", result->seconds);
    if (result->first_fault || result->skip) {
        const char *element = result->error_count ? "error" : result->first_fault ? "failure" : "skipped";
        fprintf(file, "<%s", element);
        put_attribute(file, "message", result->first_fault ?: result->skip);
        fputc('>', file);
        put_text(file, words_join(result->faults, "\n"));
        if (result->backtrace) put_text(file, text_format("\n%s", result->backtrace));
        fprintf(file, "</%s>", element);
    }
    put_output(file, result);
    fputs("</testcase>\n", file);
}

void junit_write(const char *path, struct results results) {
    FILE *file = fopen(path, "we");
    if (!file) fail_to_write(path);
    const struct result *end = results.items + results.count;
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites", file);
    put_totals(file, results.items, end, true);
    for (const struct result *result = results.items, *next = result; result < end;) {
        while (next < end && text_equal(next->suite, result->suite)) next++;
        fputs("  <testsuite", file);
        put_attribute(file, "name", result->suite);
        put_totals(file, result, next, false);
        while (result < next) put_case(file, result++);
        fputs("  </testsuite>\n", file);
    }
    fputs("</testsuites>\n", file);
    if (ferror(file) || fclose(file) != 0) fail_to_write(path);
}
