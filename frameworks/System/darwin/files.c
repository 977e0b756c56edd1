#include "System/darwin/files.h"
#include "support/array.h"
#include <fcntl.h>
#include <unistd.h>

char *isa_read_file(const char *path, size_t *size) {
    enum { STEP = 4096 };
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return NULL;
    char *text = NULL;
    size_t used = 0, capacity = 0;
    ssize_t count;
    do {
        count = FND_ARRAY_RESERVE(text, capacity, used + STEP) ? read(file, text + used, STEP) : -1;
        if (count > 0) used += count;
    } while (count > 0);
    close(file);
    if (count < 0) {
        free(text);
        return NULL;
    }
    text[used] = '\0';
    if (size) *size = used;
    return text;
}
