#include "program/lacks.h"

#include <regex.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/message.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"

// A name from one of Apple's frameworks.
#define APPLES "(k?(NS|CF|CG|CA|UI|XCT|Sec|OS|CC|SC)[A-Z_][A-Za-z0-9_]*|(dispatch|os|mach|vm)_[a-z0-9_]*)"

// The same in clang 14 to 22.
static const char *const wordings[] = {
    "error: '([^']+)' file not found",
    "error: module '([^']+)' not found",
    "error: (use of undeclared identifier|unknown type name|unknown receiver|no type or protocol named|"
    "cannot find (interface|protocol) declaration for|implicit declaration of function|"
    "call to undeclared function|receiver( type)?) '" APPLES "'",
    "error: no visible @interface for '" APPLES "[^']*' declares the selector '([^']+)'",
    ("error: property '([^']+)' not found on object of type '" APPLES),
};
enum { HEADER, MODULE, NAME, METHOD, PROPERTY, WORDING_COUNT };

struct summary {
    regex_t patterns[WORDING_COUNT];
    struct words lacks, places;  // In step.
    struct words sources;
    bool lacks_a_header;
};

static const char *without_colour(const char *text) {
    char *plain = memory_allocate(strlen(text) + 1);
    for (char *end = plain; *text; text++) {
        const char *last = text_after(text, "\033[") ? strchr(text, 'm') : NULL;
        if (last)
            text = last;
        else
            *end++ = *text;
    }
    return plain;
}

// A header in quotes is the library's own affair.
static const char *lack_in(const struct summary *summary, const char *line, const char *log) {
    regmatch_t match[5];
#define GROUP(index) text_copy(line + match[index].rm_so, (size_t)(match[index].rm_eo - match[index].rm_so))
    for (int kind = 0; kind < WORDING_COUNT; kind++) {
        if (regexec(&summary->patterns[kind], line, 5, match, 0) != 0) continue;
        const char *first = GROUP(1), *header = text_format("<%s>", first);
        switch (kind) {
        case HEADER: return strstr(log, header) ? header : NULL;
        case MODULE: return text_format("@import %s", first);
        case NAME: return GROUP(4);
        case METHOD: return text_format("-[%s %s]", first, GROUP(4));
        default: return text_format("%s.%s", GROUP(2), first);
        }
    }
#undef GROUP
    return NULL;
}

static const char *shorten(const char *place) {
    return text_after(place, text_format("%s/", path_resolve("."))) ?: place;
}

// Errors that follow a lack are most likely its consequences. Returns false if the first error is no lack.
static bool note_lacks(struct summary *summary, const char *log) {
    struct words lines = words_split(log, '\n');
    bool found = false;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i],
                   *end = strstr(line, ": fatal error: ") ?: strstr(line, ": error: ");
        if (!end) continue;
        const char *lack = lack_in(summary, line, log);
        if (!lack && !found) return false;
        found = true;
        if (!lack || words_contain(summary->lacks, lack)) continue;
        summary->lacks_a_header |= *lack == '<' || *lack == '@';
        words_add(&summary->lacks, lack);
        words_add(&summary->places, shorten(text_copy(line, (size_t)(end - line))));
    }
    return found;
}

// --exclude takes a path as it is, so only the shell needs minding.
const char *lacks_quote(const char *path) {
    char *quoted = memory_allocate(4 * strlen(path) + 3), *end = stpcpy(quoted, "'");
    for (; *path; path++) end = stpcpy(end, *path == '\'' ? "'\\''" : (char[]){*path, '\0'});
    *end = '\'';
    return unicode_printable(quoted);
}

// One to a line, ready to paste into a shell.
static const char *list_options(const char *option, struct words paths) {
    struct words lines = {0};
    for (size_t i = 0; i < paths.count; i++)
        words_add(&lines, text_format("    %s %s", option, lacks_quote(paths.items[i])));
    return words_join(lines, " \\\n");
}

// The last is for libraries that check for themselves, with an #error.
static bool is_written_without_arc(const char *log) {
    return strstr(log, "ARC forbids") || strstr(log, "requires a bridged cast") ||
           strstr(log, "'void *' to 'void *' with a __bridge") ||
           strstr(log, "must be __unsafe_unretained") || strstr(log, "-fno-objc-arc");
}

static void print_summary(const struct summary *summary) {
    size_t count = summary->sources.count;
    struct words lines = {0};
    for (size_t i = 0; i < summary->lacks.count; i++)
        words_add(&lines, unicode_printable(text_format("  %-32s  first at %s", summary->lacks.items[i],
                                                        summary->places.items[i])));
    if (summary->lacks_a_header)
        words_add(&lines, "  hint: if a header is another library's, add its sources as a target");
    words_add(&lines, "  hint: to test the rest, add these options, or exclude their folders:");
    words_add(&lines, list_options("--exclude", summary->sources));
    message_error("%zu %s what Isa lacks:\n%s", count, count == 1 ? "source needs" : "sources need",
                  words_join(lines, "\n"));
}

void lacks_report(const struct step *steps, size_t count) {
    struct summary summary = {0};
    for (int kind = 0; kind < WORDING_COUNT; kind++)
        regcomp(&summary.patterns[kind], wordings[kind], REG_EXTENDED);

    struct words wrong = {0}, manual = {0};
    for (const struct step *step = steps; step < steps + count; step++) {
        if (!step->complaints) continue;
        if (note_lacks(&summary, without_colour(step->complaints))) {
            words_add(&summary.sources, step->source);
            continue;
        }
        bool is_manual = is_written_without_arc(step->complaints);
        if (!is_manual || !manual.count) fputs(step->complaints, stderr);
        words_add(is_manual ? &manual : &wrong, is_manual ? step->source : unicode_printable(step->source));
    }
    if (wrong.count)
        message_error("'%s' %s not compile", words_join(wrong, "', '"), wrong.count == 1 ? "does" : "do");
    if (manual.count)
        message_error("%zu %s not compile with ARC\n"
                      "  hint: if no source uses ARC, add -fno-objc-arc; otherwise these options, or their "
                      "folders:\n%s",
                      manual.count, manual.count == 1 ? "source does" : "sources do",
                      list_options("--no-arc", manual));
    if (summary.sources.count) print_summary(&summary);
}
