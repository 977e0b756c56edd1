#include "program/step.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/prefix.h"
#include "base/text.h"
#include "compiler/clang.h"

// The programs that build, and the variables by which clang finds headers and libraries.
static const char *tools_digest(void) {
    static const char *digest;
    if (digest) return digest;
    struct words facts = {0};
    WORDS_ADD(&facts, file_stamp(prefix_command()), file_stamp(clang_path()));
    struct words names = words_split("CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH OBJC_INCLUDE_PATH "
                                     "OBJCPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH CCC_OVERRIDE_OPTIONS",
                                     ' ');
    for (size_t i = 0; i < names.count; i++) {
        const char *value = text_from_environment(names.items[i]);
        words_add(&facts, value ? value : "");
    }
    digest = digest_of(facts);
    return digest;
}

static const char *present_state(const struct step *step, struct words inputs) {
    struct words facts = {0};
    WORDS_ADD(&facts, tools_digest(), digest_of(step->command), file_stamp(step->output));
    if (step->source) words_add(&facts, file_stamp(step->source));
    for (size_t i = 0; i < inputs.count; i++) words_add(&facts, file_stamp(inputs.items[i]));
    return digest_of(facts);
}

bool step_is_up_to_date(const struct step *step) {
    struct contents record = file_read(step->record);
    if (record.size < DIGEST_LENGTH) return false;
    struct words inputs = words_split(record.bytes + DIGEST_LENGTH, '\n');
    return text_after(record.bytes, present_state(step, inputs)) != NULL;
}

// Whatever is in the way goes first, so that the command never writes through a link.
void step_begin(struct step *step) {
    file_remove(step->record);
    file_remove(step->dependency_file);
    file_remove(step->draft ? step->draft : step->output);
    clock_gettime(CLOCK_REALTIME, &step->started);
}

static const char *without_make_escapes(const char *name) {
    char *plain = memory_allocate(strlen(name) + 1);
    for (char *end = plain; *name; name++) {
        if (text_after(name, "\\ ") || text_after(name, "\\#") || text_after(name, "$$")) name++;
        *end++ = *name;
    }
    return plain;
}

// We read the targets, "name:", because they stand one to a line. Clang and lld escape the names;
// GNU ld and gold do not.
static struct words inputs_in(const char *dependencies) {
    struct words lines = words_split(dependencies, '\n'), inputs = {0};
    for (size_t i = 0; i < lines.count; i++) {
        if (!text_ends_with(lines.items[i], ":")) continue;
        const char *name = text_copy(lines.items[i], strlen(lines.items[i]) - 1);
        words_add(&inputs, file_exists(name) ? name : without_make_escapes(name));
    }
    return inputs;
}

// If a file was edited while the step ran, we cannot know which version the step read.
static bool is_settled(const struct step *step, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return false;
    if (status.st_ctim.tv_sec != step->started.tv_sec) return status.st_ctim.tv_sec < step->started.tv_sec;
    return status.st_ctim.tv_nsec <= step->started.tv_nsec;
}

void step_finish(const struct step *step) {
    if (step->draft && rename(step->draft, step->output) != 0)
        message_fail("cannot write %s: %s", step->output, strerror(errno));
    struct contents dependencies = file_read(step->dependency_file);
    if (!dependencies.bytes) return;
    unlink(step->dependency_file);

    struct words inputs = inputs_in(dependencies.bytes);
    const char *record = text_format("%s\n%s", present_state(step, inputs), words_join(inputs, "\n"));
    if (step->source && !is_settled(step, step->source)) return;
    for (size_t i = 0; i < inputs.count; i++)
        if (!is_settled(step, inputs.items[i])) return;
    file_replace(step->record, (struct contents){record, strlen(record)});
}
