#include "interface/help.h"

#include <string.h>

#include "base/message.h"
#include "base/text.h"
#include "base/words.h"
#include "interface/overview.h"

enum { LINE_WIDTH = 80, LABEL_WIDTH = 20 };

// Prints from column `indent`, where the cursor already is.
static void print_wrapped(FILE *stream, const char *text, int indent) {
    struct words words = words_split(text, ' ');
    int column = indent;
    for (size_t i = 0; i < words.count; i++) {
        if (i && column + 1 + (int)strlen(words.items[i]) > LINE_WIDTH)
            column = fprintf(stream, "\n%*s", indent, "") - 1;
        else if (i)
            column += fprintf(stream, " ");
        column += fprintf(stream, "%s", words.items[i]);
    }
    fputc('\n', stream);
}

static void print_paragraphs(const char *text) {
    struct words paragraphs = words_split(text, '\n');
    for (size_t i = 0; i < paragraphs.count; i++) {
        putchar('\n');
        print_wrapped(stdout, paragraphs.items[i], 0);
    }
}

static const char *bold(FILE *stream, const char *text) {
    return text_format("%s%s%s", message_style(stream, STYLE_BOLD), text, message_style(stream, STYLE_PLAIN));
}

static void print_row(FILE *stream, const char *label, const char *text) {
    int column = fprintf(stream, "  %s", label);
    if (column + 2 > LABEL_WIDTH) {
        fputc('\n', stream);
        column = 0;
    }
    fprintf(stream, "%*s", LABEL_WIDTH - column, "");
    print_wrapped(stream, text, LABEL_WIDTH);
}

static void print_table(FILE *stream, const char *heading, const struct option *options) {
    fprintf(stream, "\n%s\n", bold(stream, heading));
    for (; options->name; options++) print_row(stream, verb_option_label(options), options->help);
}

void help_print_overview(FILE *stream) {
    fprintf(stream, "isa: %s\n\n%s isa COMMAND [ARGUMENTS]\n", overview_summary, bold(stream, "Usage:"));
    fprintf(stream, "\n%s\n", bold(stream, "Commands:"));
    for (const struct verb *const *verb = verbs; *verb; verb++)
        print_row(stream, (*verb)->name, (*verb)->summary);
    print_table(stream, "Options:", overview_options);
    print_table(stream, "Environment:", overview_environment);
    fputs("\n'isa help COMMAND' says more about each.\n", stream);
}

void help_print_verb(const struct verb *verb) {
    printf("isa %s: %s\n\n", verb->name, verb->summary);
    printf("%s isa %s %s\n", bold(stdout, "Usage:"), verb->name, verb->usage);
    print_paragraphs(verb->description);
    if (verb->syntax == SYNTAX_TARGET) print_paragraphs(overview_target);
    print_table(stdout, "Options:", verb_options(verb));
}
