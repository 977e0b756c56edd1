// isa help: describes the verbs, to people and to their shells.
#include "interface/help.h"

#include <stdlib.h>

#include "base/message.h"
#include "base/text.h"
#include "interface/completion.h"
#include "interface/invocation.h"
#include "interface/manual.h"

static int help(const struct invocation *invocation) {
    const char *format = invocation_value(invocation, "--format");
    if (invocation->arguments.count + (format != NULL) > 1)
        message_fail_usage("'isa help' takes one command, or --format alone");
    if (invocation->arguments.count)
        help_print_verb(verb_require(invocation->arguments.items[0]));
    else if (!format)
        help_print_overview(stdout);
    else if (text_equal(format, "man"))
        manual_print();
    else if (text_equal(format, "bash"))
        completion_print_bash();
    else
        completion_print_zsh();
    return EXIT_SUCCESS;
}

static const struct option options[] = {
    {"--format", "FORMAT", "print the manual page (man) or a completion script (bash, zsh)", "man bash zsh"},
    {0},
};

const struct verb help_verb = {
    .name = "help",
    .usage = "[COMMAND | --format FORMAT]",
    .summary = "list the commands, or describe one",
    .description = "Lists the commands, or describes one, as 'isa COMMAND --help' does.",
    .syntax = SYNTAX_VERB,
    .options = options,
    .perform = help,
};
