#include "inspection/picture.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/message.h"
#include "base/path.h"
#include "base/process.h"
#include "base/text.h"
#include "base/unicode.h"

static _Noreturn void fail_to_write(const char *path) {
    message_fail("cannot write '%s': %s", path, strerror(errno));
}

static const char *format_of(const char *path) {
    static const char *const extensions[] = {".svg", ".png", ".dot"};
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++)
        if (strcasecmp(path_extension(path), extensions[i]) == 0) return extensions[i] + 1;
    message_fail_usage("cannot tell what kind of picture '%s' is: its name must end in .svg, .png or .dot",
                       path);
}

struct picture picture_begin(const char *path) {
    struct picture picture = {.path = path, .format = format_of(path)};
    if (!text_equal(picture.format, "dot")) picture.graphviz = process_require("dot", "graphviz");
    if (access(file_exists(path) ? path : path_folder(path), W_OK) != 0) fail_to_write(path);
    picture.dot = fdopen(file_create_anonymous(), "w+");
    if (!picture.dot) message_fail("out of memory");
    return picture;
}

static struct contents lay_out(struct picture picture) {
    int result = file_create_anonymous();
    struct process graphviz = {.input = fileno(picture.dot), .output = result};
    WORDS_ADD(&graphviz.arguments, picture.graphviz, text_format("-T%s", picture.format));
    if (process_run(graphviz) != 0) message_fail("Graphviz could not draw '%s'", picture.path);
    return file_read(file_anonymous_path(result));
}

void picture_finish(struct picture picture) {
    if (fflush(picture.dot) != 0 || lseek(fileno(picture.dot), 0, SEEK_SET) != 0) fail_to_write(picture.path);
    struct contents contents =
        picture.graphviz ? lay_out(picture) : file_read_descriptor(fileno(picture.dot));
    fclose(picture.dot);
    FILE *file = fopen(picture.path, "w");
    if (!file || fwrite(contents.bytes, 1, contents.size, file) != contents.size || fclose(file) != 0)
        fail_to_write(picture.path);
}

// In a label Graphviz expands both backslash sequences, such as \N, and entities, such as &lt;.
const char *picture_escape(const char *text) {
    text = unicode_printable(text);
    char *result = memory_allocate(strlen(text) * strlen("&amp;") + 1);
    for (char *place = result; *text; text++) {
        if (*text == '"' || *text == '\\') *place++ = '\\';
        *place++ = *text;
        if (*text == '&') place = stpcpy(place, "amp;");
    }
    return result;
}
