#include "interface/overview.h"

const char overview_summary[] = "build and run Objective-C on Linux as a Mac does";

const char overview_target[] =
    "TARGET is source files (.m, .mm, .c, .cpp), a folder of them, - for standard input, or a program "
    "already built against Isa. Compiler options such as -O2, -fno-objc-arc, -I, -D, -l and "
    "-fsanitize=address may go anywhere among the sources. Arguments after -- go to the program.";

const struct option overview_options[] = {
    {.name = "--help", .help = "list the commands"},
    {.name = "--version", .help = "print Isa's version"},
    {0},
};

const struct option overview_environment[] = {
    {.name = "ISA_CC", .help = "the clang to use, 14 or later (default: clang)"},
    {.name = "ISA_PREFIX", .help = "the Isa to build against (default: the one that holds this command)"},
    {.name = "XDG_CACHE_HOME", .help = "builds are kept in its folder isa (default: ~/.cache)"},
    {.name = "NO_COLOR", .help = "if set, nothing is coloured, even on a terminal"},
    {0},
};

const char overview_exit_status[] =
    "2 after a usage error, and 1 if the job could not be done. Where isa hands over to a compiler or "
    "a program, the status is that program's.";
