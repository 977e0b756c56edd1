// Whole files in and out. Each function returns 0 or an errno.
#pragma once
#include <stddef.h>

// The caller frees the bytes. A file of more than `limit` bytes gives EFBIG.
int fnd_file_read(const char *path, size_t limit, void **bytes, size_t *count);

enum fnd_file_mode {
    FND_FILE_OVERWRITE,
    FND_FILE_CREATE,  // Fails if the file exists.
    FND_FILE_ATOMIC,  // Even after a crash, the path holds the old contents or the new.
};

int fnd_file_write(const char *path, const void *bytes, size_t count, enum fnd_file_mode mode);
