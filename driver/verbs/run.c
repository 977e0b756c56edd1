// isa run: builds the target, then becomes it.
#include "base/process.h"
#include "interface/invocation.h"
#include "program/program.h"

static int run(const struct invocation *invocation) {
    struct program program = program_prepare(&invocation->target);
    process_replace((struct process){.arguments = program_command(program, invocation->arguments)});
}

const struct verb run_verb = {
    .name = "run",
    .usage = "[OPTIONS] TARGET [-- ARGUMENTS]",
    .summary = "compile a program and run it",
    .description =
        "Compiles with the defaults of a new Xcode project in Debug: ARC, blocks, -O0 -g and DEBUG=1. "
        "Foundation, <objc/runtime.h> and <objc/message.h> are pre-included in Objective-C files, "
        "so that a snippet from an article compiles.\n"
        "Builds are cached, and redone when a source, a header, an option, the compiler or Isa "
        "changes. The program's input, signals and exit status pass through.",
    .syntax = SYNTAX_TARGET,
    .perform = run,
};
