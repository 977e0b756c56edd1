#include "compiler/response_file.h"

#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/text.h"

enum { DEEPEST_NESTING = 32 };

static const char blanks[] = " \t\r\n";

// Copies the argument at `*text` to `out` without its quoting, and returns the end of the copy.
static char *unquote(const char **text, char *out) {
    const char *in = *text;
    for (char quote = 0; *in && (quote || !strchr(blanks, *in)); in++) {
        if (*in == '\\' && in[1])
            *out++ = *++in;
        else if (*in == quote)
            quote = 0;
        else if (!quote && (*in == '"' || *in == '\''))
            quote = *in;
        else
            *out++ = *in;
    }
    *text = in;
    return out;
}

static struct words parse(const char *path, struct contents contents) {
    if (strlen(contents.bytes) != contents.size)
        message_fail("the response file '%s' is UTF-16 or binary: save it as UTF-8", path);
    const char *after_mark = text_after(contents.bytes, "\xEF\xBB\xBF");
    const char *text = after_mark ? after_mark : contents.bytes;

    struct words arguments = {0};
    char *out = memory_allocate(contents.size + 1);
    for (text += strspn(text, blanks); *text; text += strspn(text, blanks)) {
        char *end = unquote(&text, out);
        if (end > out) words_add(&arguments, out);
        out = end + 1;
    }
    return arguments;
}

static void expand(struct words *result, struct words arguments, int depth) {
    for (size_t i = 0; i < arguments.count; i++) {
        const char *path = text_after(arguments.items[i], "@");
        struct contents contents = path ? file_read(path) : (struct contents){0};
        if (!contents.bytes)
            words_add(result, arguments.items[i]);
        else if (depth < DEEPEST_NESTING)
            expand(result, parse(path, contents), depth + 1);
        else
            message_fail("the response file '%s' includes itself, or is nested over %d deep", path, depth);
    }
}

struct words response_file_expand(struct words arguments) {
    struct words result = {0};
    expand(&result, arguments, 0);
    return result;
}

static void write_quoted(int file, const char *argument) {
    char *line = memory_allocate(2 * strlen(argument) + 1), *end = line;
    for (; *argument; argument++) {
        if (strchr(blanks, *argument) || strchr("\\\"'", *argument)) *end++ = '\\';
        *end++ = *argument;
    }
    *end++ = '\n';
    file_write(file, line, (size_t)(end - line));
}

struct words response_file_shorten(struct words command) {
    size_t size = 0;
    for (size_t i = 0; i < command.count; i++) size += strlen(command.items[i]) + 1 + sizeof(char *);
    if (size < (size_t)sysconf(_SC_ARG_MAX) / 2) return command;  // The environment shares the limit.

    int file = file_create_anonymous();
    for (size_t i = 1; i < command.count; i++) write_quoted(file, command.items[i]);
    struct words shortened = {0};
    WORDS_ADD(&shortened, command.items[0], text_format("@%s", file_anonymous_path(file)));
    return shortened;
}
