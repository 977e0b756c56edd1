#include "data/file.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The size is only a first guess: pipes and the files of /proc give none, and a file may be growing.
static int read_all(int descriptor, size_t limit, void **bytes, size_t *count) {
    struct stat status;
    if (fstat(descriptor, &status) != 0) return errno;
    if ((size_t)status.st_size > limit) return EFBIG;
    for (size_t capacity = 0;;) {
        if (*count == capacity) {
            capacity = capacity ? capacity * 2 : status.st_size ? (size_t)status.st_size + 1 : BUFSIZ;
            void *grown = realloc(*bytes, capacity);
            if (!grown) return EFBIG;
            *bytes = grown;
        }
        ssize_t size = TEMP_FAILURE_RETRY(read(descriptor, (char *)*bytes + *count, capacity - *count));
        if (size <= 0) return size < 0 ? errno : 0;
        *count += size;
        if (*count > limit) return EFBIG;
    }
}

int fnd_file_read(const char *path, size_t limit, void **bytes, size_t *count) {
    *bytes = NULL;
    *count = 0;
    int descriptor = TEMP_FAILURE_RETRY(open(path, O_RDONLY | O_CLOEXEC));
    if (descriptor < 0) return errno;
    int error = read_all(descriptor, limit, bytes, count);
    close(descriptor);
    if (error) free(*bytes);
    return error;
}

static int write_and_close(int descriptor, const char *bytes, size_t count, bool must_reach_disk) {
    int error = 0;
    for (size_t done = 0; done < count && !error;) {
        ssize_t size = TEMP_FAILURE_RETRY(write(descriptor, bytes + done, count - done));
        if (size < 0)
            error = errno;
        else
            done += size;
    }
    if (!error && must_reach_disk && fsync(descriptor) != 0) error = errno;
    if (close(descriptor) != 0 && !error) error = errno;
    return error;
}

// Writes a new file beside the old one and renames it. mkstemp would not give a new file its usual mode.
static int replace(const char *path, const struct stat *old, const void *bytes, size_t count) {
    char temporary[PATH_MAX];
    unsigned attempt = 0;
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash + 1 - path) : 0, descriptor;
    do {
        if (snprintf(temporary, sizeof temporary, "%.*s.dat.nosync%d.%u", folder_length, path, gettid(),
                     attempt++) >= PATH_MAX)
            return ENAMETOOLONG;
        descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
    } while (descriptor < 0 && (errno == EEXIST || errno == EINTR));
    if (descriptor < 0) return errno;

    // Where a file system has no modes, the contents still matter.
    if (old) (void)fchmod(descriptor, old->st_mode & 0777);
    int error = write_and_close(descriptor, bytes, count, true);
    if (!error && rename(temporary, path) != 0) error = errno;
    if (error) unlink(temporary);
    return error;
}

int fnd_file_write(const char *path, const void *bytes, size_t count, enum fnd_file_mode mode) {
    if (mode == FND_FILE_ATOMIC) {
        struct stat old;
        if (stat(path, &old) != 0) return replace(path, NULL, bytes, count);
        // A device or a pipe is written to, never replaced. A link stays, and leads to the new file.
        char target[PATH_MAX];
        if (S_ISREG(old.st_mode)) return realpath(path, target) ? replace(target, &old, bytes, count) : errno;
    }
    int flags = O_WRONLY | O_CREAT | O_CLOEXEC | (mode == FND_FILE_CREATE ? O_EXCL : O_TRUNC);
    int descriptor = TEMP_FAILURE_RETRY(open(path, flags, 0666));
    return descriptor < 0 ? errno : write_and_close(descriptor, bytes, count, false);
}
