// The isa command.
#include "base/message.h"
#include "base/process.h"
#include "base/text.h"
#include "compiler/command.h"

int main(int count, char **vector) {
    if (count < 2 || !text_is_one_of(vector[1], "cc c++"))
        message_fail_usage("usage: isa cc|c++ ARGUMENTS...");
    struct words arguments = {0};
    words_add_until_null(&arguments, (const char *const *)vector + 2);
    enum driver_mode mode = text_equal(vector[1], "cc") ? DRIVER_CC : DRIVER_CXX;
    process_replace((struct process){.arguments = command_for_clang(mode, arguments)});
}
