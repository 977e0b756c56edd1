// Runs its arguments as a verb does that reports afterwards.
// flags: -Idriver -D_GNU_SOURCE
#include <stdio.h>
#include <unistd.h>

#include "base/process.h"

int main(int count, char **vector) {
    struct process process = {.output = STDERR_FILENO};
    words_add_until_null(&process.arguments, (const char *const *)vector + 1);
    words_add(&process.environment, "GIVEN=yes");
    int status = process_run(process);
    puts("report");
    process_exit_like(status);
}
