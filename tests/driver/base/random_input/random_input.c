// flags: -Idriver -D_GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/message.h"
#include "compiler/response_file.h"
#include "program/executable.h"

static const char *random_word(void) {
    static const char alphabet[] = "a \t\r\n\\\"'#$\xC3\xA9";
    size_t length = 1 + (size_t)random() % 40;
    char *word = memory_allocate(length + 1);
    for (size_t i = 0; i < length; i++) word[i] = alphabet[(size_t)random() % strlen(alphabet)];
    return word;
}

static void check_response_file_round_trip(void) {
    struct words command = {0};
    for (long size = 0; size < sysconf(_SC_ARG_MAX); size += 20) words_add(&command, random_word());
    struct words shortened = response_file_shorten(command), expanded = response_file_expand(shortened);
    if (shortened.count != 2 || expanded.count != command.count) message_fail("wrong number of arguments");
    for (size_t i = 0; i < command.count; i++)
        if (strcmp(command.items[i], expanded.items[i]) != 0) message_fail("argument %zu changed", i);
}

// The headers of a damaged program get an answer or a message, never a crash.
static void check_damaged_program(struct contents sound) {
    enum { HEADER_BYTES = 800 };
    char *bytes = memcpy(memory_allocate(sound.size), sound.bytes, sound.size);
    for (int i = 0; i < 30; i++) bytes[random() % HEADER_BYTES] = (char)random();
    file_replace("damaged", (struct contents){bytes, sound.size});
    if (fork() == 0) {
        close(STDERR_FILENO);
        executable_linkage("damaged");
        _exit(0);
    }
    int status = 0;
    wait(&status);
    if (!WIFEXITED(status)) message_fail("signal %d while reading a damaged program", WTERMSIG(status));
}

int main(int count, char **vector) {
    srandom(1);
    struct contents program = file_read(vector[1]);
    for (int i = 0; i < 300; i++) check_damaged_program(program);
    check_response_file_round_trip();
}
