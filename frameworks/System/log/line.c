#include "System/log/line.h"
#include "System/lock/lock.h"
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

void isa_log_prefix(char prefix[ISA_LOG_PREFIX_SIZE]) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct tm local;
    ISA_DELAY_FORK;  // localtime_r takes a lock.
    localtime_r(&now.tv_sec, &local);
    long offset_minutes = labs(local.tm_gmtoff) / 60;
    snprintf(prefix, ISA_LOG_PREFIX_SIZE, "%04d-%02d-%02d %02d:%02d:%02d.%06ld%c%02ld%02ld %.255s[%d:%d] ",
             local.tm_year + 1900, local.tm_mon + 1, local.tm_mday, local.tm_hour, local.tm_min, local.tm_sec,
             now.tv_nsec / 1000, local.tm_gmtoff < 0 ? '-' : '+', offset_minutes / 60, offset_minutes % 60,
             program_invocation_short_name, getpid(), gettid());
}

static void unlock(FILE **stream) { funlockfile(*stream); }

// The thread can be cancelled while it writes, so a cleanup function releases the lock.
void isa_log_write(const char *bytes, size_t size) {
    __attribute__((cleanup(unlock))) FILE *stream = stderr;
    flockfile(stream);
    size_t written = 0;
    do {
        errno = 0;
        written += fwrite(bytes + written, 1, size - written, stream);
    } while (written < size && errno == EINTR);
    fflush(stream);
}

void isa_log_line(const char *message) {
    char prefix[ISA_LOG_PREFIX_SIZE], *line;
    isa_log_prefix(prefix);
    bool has_break = *message && message[strlen(message) - 1] == '\n';
    int size = asprintf(&line, "%s%s%s", prefix, message, has_break ? "" : "\n");
    if (size < 0) return;
    isa_log_write(line, size);
    free(line);
}
