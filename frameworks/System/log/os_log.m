// os_log and signposts. A log is a C structure that is also an instance of OS_os_log, and is never freed.
#include "System/dispatch/fatal.h"
#include "System/lock/lock.h"
#include "System/log/format.h"
#include "System/log/line.h"
#include "support/classes.h"
#include <errno.h>
#include <inttypes.h>
#include <os/signpost.h>
#include <search.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// clang-format off
@interface OS_object : NSObject @end
@interface OS_os_log : OS_object <OS_os_log> @end
@implementation OS_os_log FND_IMMORTAL_METHODS @end
// clang-format on

FND_DECLARE_CLASS(OS_os_log);

struct os_log_s {
    Class isa;
    const char *subsystem, *category;
};

struct os_log_s _os_log_default = {FND_CLASS(OS_os_log), "", ""};
struct os_log_s _os_log_disabled = {FND_CLASS(OS_os_log), "", ""};

static struct isa_lock logs_lock;
static void *logs ISA_GUARDED_BY(logs_lock);  // A tree of <search.h>.

static int compare_names(const void *first, const void *second) {
    const struct os_log_s *left = first, *right = second;
    return strcmp(left->subsystem, right->subsystem) ?: strcmp(left->category, right->category);
}

static const char *copy_of(const char *name) {
    size_t size = strlen(name) + 1;
    return memcpy(isa_dispatch_allocate(size), name, size);
}

os_log_t os_log_create(const char *subsystem, const char *category) {
    struct os_log_s wanted = {FND_CLASS(OS_os_log), subsystem ?: "", category ?: ""};
    ISA_HOLD(&logs_lock);
    os_log_t *known = tfind(&wanted, &logs, compare_names);
    if (known) return *known;
    struct os_log_s *log = isa_dispatch_allocate(sizeof *log);
    *log = (struct os_log_s){wanted.isa, copy_of(wanted.subsystem), copy_of(wanted.category)};
    if (!tsearch(log, &logs, compare_names)) isa_dispatch_exhausted("memory");
    return (os_log_t)log;
}

void *os_retain(void *object) { return [(id)object retain]; }

void os_release(void *object) { [(id)object release]; }

// Xcode sets this variable for a program that it runs, and so gets all its messages in full.
static bool is_in_development(void) {
    const char *value = secure_getenv("OS_ACTIVITY_DT_MODE");
    return value && strcmp(value, "NO") != 0 && strcmp(value, "0") != 0;
}

bool os_log_type_enabled(os_log_t log, os_log_type_t type) {
    if (!log || log == OS_LOG_DISABLED) return false;
    const char *mode = secure_getenv("OS_ACTIVITY_MODE") ?: "";
    if (strcmp(mode, "disable") == 0) return false;
    return type != OS_LOG_TYPE_DEBUG || strcmp(mode, "debug") == 0 || is_in_development();
}

// `event` is NULL unless the message is a signpost's.
static void write_message(const struct os_log_s *log, const char *event, os_signpost_id_t identifier,
                          const char *format, va_list arguments) {
    int callers_errno = errno;
    char *message = NULL;
    size_t size;
    FILE *stream = open_memstream(&message, &size);
    if (stream) {
        @try {
            if (*log->category) fprintf(stream, "[%s] ", log->category);
            if (event) fputs(event, stream);
            if (event && identifier != OS_SIGNPOST_ID_EXCLUSIVE) fprintf(stream, " #%" PRIu64, identifier);
            @autoreleasepool {
                isa_log_format(stream, format, arguments, callers_errno, is_in_development());
            }
            if (fflush(stream) == 0) isa_log_line(message);
        } @finally {
            fclose(stream);
            free(message);
        }
    }
    errno = callers_errno;
}

void isa_os_log(os_log_t log, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_message((struct os_log_s *)log, NULL, 0, format, arguments);
    va_end(arguments);
}

os_signpost_id_t os_signpost_id_generate(os_log_t log) {
    static _Atomic os_signpost_id_t last;
    return os_signpost_enabled(log) ? ++last : OS_SIGNPOST_ID_NULL;
}

// The header puts a space before the format, so a signpost with no message has only that.
void isa_os_signpost(os_log_t log, const char *event, os_signpost_id_t identifier, const char *format, ...) {
    if (identifier == OS_SIGNPOST_ID_NULL || identifier == OS_SIGNPOST_ID_INVALID) return;
    va_list arguments;
    va_start(arguments, format);
    write_message((struct os_log_s *)log, event, identifier, format[1] ? format : "", arguments);
    va_end(arguments);
}
