// isa graph: the isa and superclass diagram of a live program.
#include "base/message.h"
#include "inspection/inspection.h"
#include "inspection/picture.h"
#include "structure/chains.h"
#include "structure/diagram.h"
#include "structure/snapshot.h"

static int graph(const struct invocation *invocation) {
    const char *file = invocation_value(invocation, "-o");
    bool wants_json = invocation_has(invocation, "--json");
    if (file && wants_json)
        message_fail_usage("'-o' draws a picture, so it cannot go with '--json'\n"
                           "  hint: JSON goes to standard output, which you can redirect");
    struct picture picture = file ? picture_begin(file) : (struct picture){0};

    int status;
    struct selection selection = selection_make(snapshot_take(invocation, "graph", &status), invocation);
    if (file) {
        diagram_write(picture.dot, selection);
        picture_finish(picture);
    } else if (wants_json) {
        chains_print_json(selection);
    } else {
        chains_print(selection);
    }
    return status;
}

static const struct option options[] = {
    {"-o", "FILE", "draw a picture; the name ends in .svg, .png or .dot", NULL},
    INSPECTION_OPTION_CLASS,
    INSPECTION_OPTION_ALL,
    SNAPSHOT_OPTION_AT,
    INSPECTION_OPTION_JSON,
    {0},
};

const struct verb graph_verb = {
    .name = "graph",
    .usage = "[OPTIONS] TARGET [-- ARGUMENTS]",
    .summary = "draw a program's isa and superclass diagram",
    .description =
        "Runs the program and, as it ends, follows the isa and superclass pointers of its own classes "
        "and their ancestors. It prints the chains as text, or with -o draws them; SVG and PNG need "
        "Graphviz.\n"
        "The program's own output goes to standard error, and the exit status is the program's.",
    .syntax = SYNTAX_TARGET,
    .options = options,
    .perform = graph,
};
