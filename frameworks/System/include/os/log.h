// Logging. Linux has no unified log, so a message is a line on the standard error, as in Xcode's console.
#pragma once
#include <os/object.h>

// clang-format off
#if OS_OBJECT_USE_OBJC
@protocol OS_os_log <NSObject>
@end
typedef NSObject<OS_os_log> *os_log_t;
#else
typedef struct os_log_s *os_log_t;
#endif
// clang-format on

typedef uint8_t os_log_type_t;
enum {
    OS_LOG_TYPE_DEFAULT = 0x00,
    OS_LOG_TYPE_INFO = 0x01,
    OS_LOG_TYPE_DEBUG = 0x02,
    OS_LOG_TYPE_ERROR = 0x10,
    OS_LOG_TYPE_FAULT = 0x11
};

OS_EXPORT struct os_log_s _os_log_default;
OS_EXPORT struct os_log_s _os_log_disabled;
#define OS_LOG_DEFAULT DISPATCH_GLOBAL_OBJECT(os_log_t, _os_log_default)
#define OS_LOG_DISABLED DISPATCH_GLOBAL_OBJECT(os_log_t, _os_log_disabled)

// The same two names always give the same log, which is never freed.
OS_EXPORT DISPATCH_RETURNS_RETAINED os_log_t os_log_create(const char *subsystem, const char *category);

// Debug messages are off unless the environment has OS_ACTIVITY_MODE=debug or OS_ACTIVITY_DT_MODE.
OS_EXPORT bool os_log_type_enabled(os_log_t log, os_log_type_t type);
#define os_log_info_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_INFO)
#define os_log_debug_enabled(log) os_log_type_enabled(log, OS_LOG_TYPE_DEBUG)

OS_EXPORT void isa_os_log(os_log_t log, const char *format, ...) __attribute__((format(os_log, 2, 3)));

// The format is a C string literal. The arguments are not evaluated unless the message is written.
#define os_log_with_type(log, type, ...)                                                                     \
    __extension__({                                                                                          \
        os_log_t __log = (log);                                                                              \
        if (os_log_type_enabled(__log, type)) isa_os_log(__log, "" __VA_ARGS__);                             \
    })
#define os_log(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEFAULT, __VA_ARGS__)
#define os_log_info(log, ...) os_log_with_type(log, OS_LOG_TYPE_INFO, __VA_ARGS__)
#define os_log_debug(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEBUG, __VA_ARGS__)
#define os_log_error(log, ...) os_log_with_type(log, OS_LOG_TYPE_ERROR, __VA_ARGS__)
#define os_log_fault(log, ...) os_log_with_type(log, OS_LOG_TYPE_FAULT, __VA_ARGS__)
