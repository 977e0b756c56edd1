// Apple's older logging. A message is a set of keys and values. Sending it writes a line to the standard
// error, as os_log does. As on iOS, a search finds only the process's own messages: here the last 1,024.
#pragma once
#include <os/base.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

typedef struct __asl_object_s *asl_object_t;
typedef asl_object_t aslclient, aslmsg, aslresponse;

#define ASL_LEVEL_EMERG 0
#define ASL_LEVEL_ALERT 1
#define ASL_LEVEL_CRIT 2
#define ASL_LEVEL_ERR 3
#define ASL_LEVEL_WARNING 4
#define ASL_LEVEL_NOTICE 5
#define ASL_LEVEL_INFO 6
#define ASL_LEVEL_DEBUG 7

#define ASL_STRING_EMERG "Emergency"
#define ASL_STRING_ALERT "Alert"
#define ASL_STRING_CRIT "Critical"
#define ASL_STRING_ERR "Error"
#define ASL_STRING_WARNING "Warning"
#define ASL_STRING_NOTICE "Notice"
#define ASL_STRING_INFO "Info"
#define ASL_STRING_DEBUG "Debug"

#define ASL_KEY_TIME "Time"
#define ASL_KEY_TIME_NSEC "TimeNanoSec"
#define ASL_KEY_HOST "Host"
#define ASL_KEY_SENDER "Sender"
#define ASL_KEY_FACILITY "Facility"
#define ASL_KEY_PID "PID"
#define ASL_KEY_UID "UID"
#define ASL_KEY_GID "GID"
#define ASL_KEY_LEVEL "Level"
#define ASL_KEY_MSG "Message"
#define ASL_KEY_MSG_ID "ASLMessageID"
#define ASL_KEY_READ_UID "ReadUID"
#define ASL_KEY_READ_GID "ReadGID"

#define ASL_TYPE_MSG 0
#define ASL_TYPE_QUERY 1

// With ASL_OPT_STDERR, the messages that the filter leaves out are written too.
#define ASL_OPT_STDERR 0x1
#define ASL_OPT_NO_DELAY 0x2
#define ASL_OPT_NO_REMOTE 0x4

#define ASL_FILTER_MASK(level) (1 << (level))
#define ASL_FILTER_MASK_UPTO(level) ((1 << ((level) + 1)) - 1)

// A comparison,
#define ASL_QUERY_OP_EQUAL 0x1
#define ASL_QUERY_OP_GREATER 0x2
#define ASL_QUERY_OP_GREATER_EQUAL 0x3
#define ASL_QUERY_OP_LESS 0x4
#define ASL_QUERY_OP_LESS_EQUAL 0x5
#define ASL_QUERY_OP_NOT_EQUAL 0x6
#define ASL_QUERY_OP_TRUE 0x7
// and what modifies it.
#define ASL_QUERY_OP_CASEFOLD 0x10
#define ASL_QUERY_OP_PREFIX 0x20
#define ASL_QUERY_OP_SUFFIX 0x40
#define ASL_QUERY_OP_SUBSTRING 0x60
#define ASL_QUERY_OP_NUMERIC 0x80

// Wherever a function takes a client, NULL means the process's default client. A function that returns an int
// returns 0 if it succeeds.
OS_EXPORT aslclient asl_open(const char *sender, const char *facility, uint32_t options);
OS_EXPORT void asl_close(aslclient client);
// Returns the old filter. A client starts with ASL_FILTER_MASK_UPTO(ASL_LEVEL_NOTICE).
OS_EXPORT int asl_set_filter(aslclient client, int filter);

OS_EXPORT asl_object_t asl_new(uint32_t type);
OS_EXPORT asl_object_t asl_retain(asl_object_t object);
OS_EXPORT void asl_release(asl_object_t object);
OS_EXPORT void asl_free(asl_object_t object);

OS_EXPORT int asl_set(asl_object_t object, const char *key, const char *value);
OS_EXPORT int asl_unset(asl_object_t object, const char *key);
OS_EXPORT const char *asl_get(asl_object_t object, const char *key);
// Returns NULL after the last key.
OS_EXPORT const char *asl_key(asl_object_t object, uint32_t index);

OS_EXPORT int asl_send(aslclient client, aslmsg message);
// `keys` has more keys for the message, or is NULL.
OS_EXPORT int asl_log(aslclient client, aslmsg keys, int level, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
OS_EXPORT int asl_vlog(aslclient client, aslmsg keys, int level, const char *format, va_list arguments)
    __attribute__((format(printf, 4, 0)));

// Adds a condition to a query. A message must meet all of them.
OS_EXPORT int asl_set_query(aslmsg query, const char *key, const char *value, uint32_t operation);
// Returns the messages that match, oldest first. They belong to the response, which the caller releases.
OS_EXPORT aslresponse asl_search(aslclient client, aslmsg query);
OS_EXPORT aslmsg asl_next(aslresponse response);
OS_EXPORT aslmsg aslresponse_next(aslresponse response);
OS_EXPORT void aslresponse_free(aslresponse response);
