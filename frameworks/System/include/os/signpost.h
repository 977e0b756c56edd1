// Signposts mark events and intervals. Each is a debug message of its log, such as "begin Load #7 3 files".
#pragma once
#include <os/log.h>

typedef uint64_t os_signpost_id_t;
#define OS_SIGNPOST_ID_NULL ((os_signpost_id_t)0)
#define OS_SIGNPOST_ID_INVALID ((os_signpost_id_t)~0)
#define OS_SIGNPOST_ID_EXCLUSIVE ((os_signpost_id_t)0xEEEEB0B5B2B2EEEE)
#define OS_LOG_CATEGORY_POINTS_OF_INTEREST "PointsOfInterest"

OS_EXPORT os_signpost_id_t os_signpost_id_generate(os_log_t log);
OS_INLINE os_signpost_id_t os_signpost_id_make_with_pointer(os_log_t log, const void *pointer) {
    (void)log;
    return (uintptr_t)pointer;
}

#define os_signpost_enabled(log) os_log_debug_enabled(log)

OS_EXPORT void isa_os_signpost(os_log_t log, const char *event, os_signpost_id_t identifier,
                               const char *format, ...) __attribute__((format(os_log, 4, 5)));

// The name is a string literal. A format and its arguments may follow it.
#define __OS_SIGNPOST(log, identifier, event, ...)                                                           \
    __extension__({                                                                                          \
        os_log_t __log = (log);                                                                              \
        if (os_signpost_enabled(__log)) isa_os_signpost(__log, event, identifier, " " __VA_ARGS__);          \
    })
#define os_signpost_interval_begin(log, identifier, name, ...)                                               \
    __OS_SIGNPOST(log, identifier, "begin " name, __VA_ARGS__)
#define os_signpost_interval_end(log, identifier, name, ...)                                                 \
    __OS_SIGNPOST(log, identifier, "end " name, __VA_ARGS__)
#define os_signpost_event_emit(log, identifier, name, ...)                                                   \
    __OS_SIGNPOST(log, identifier, "event " name, __VA_ARGS__)
