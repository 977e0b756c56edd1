// Sending and searching the messages of <asl.h>.
#include "System/lock/lock.h"
#include "System/log/asl_object.h"
#include "System/log/line.h"
#include <errno.h>
#include <notify.h>
#include <notify_keys.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

enum { KEPT = 1024, DEFAULT_FILTER = ASL_FILTER_MASK_UPTO(ASL_LEVEL_NOTICE) };

static struct __asl_object_s default_client = {.references = 1, .filter = DEFAULT_FILTER};

// Message number n, counted from 0, is at n % KEPT.
static struct isa_lock store_lock;
static aslmsg store[KEPT] ISA_GUARDED_BY(store_lock);
static long stored_count ISA_GUARDED_BY(store_lock);

aslclient asl_open(const char *sender, const char *facility, uint32_t options) {
    aslclient client = asl_new(ASL_TYPE_MSG);
    if (!client) return NULL;
    client->filter = DEFAULT_FILTER;
    client->options = options;
    if (sender) asl_set(client, ASL_KEY_SENDER, sender);
    if (facility) asl_set(client, ASL_KEY_FACILITY, facility);
    return client;
}

void asl_close(aslclient client) { asl_release(client); }

int asl_set_filter(aslclient client, int filter) {
    return atomic_exchange(&(client ?: &default_client)->filter, filter);
}

static void set_number(aslmsg message, const char *key, long number) {
    char text[24];
    snprintf(text, sizeof text, "%ld", number);
    asl_set(message, key, text);
}

static void copy_keys(aslmsg message, asl_object_t source) {
    for (size_t i = 0; source && i < source->pair_count; i++)
        asl_set(message, source->pairs[i].key, source->pairs[i].value);
}

// The client's keys replace the standard ones, and `keys` replace both.
static aslmsg new_message(aslclient client, aslmsg keys) {
    aslmsg message = asl_new(ASL_TYPE_MSG);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct utsname names;
    uname(&names);
    set_number(message, ASL_KEY_TIME, now.tv_sec);
    set_number(message, ASL_KEY_TIME_NSEC, now.tv_nsec);
    set_number(message, ASL_KEY_PID, getpid());
    set_number(message, ASL_KEY_UID, getuid());
    set_number(message, ASL_KEY_GID, getgid());
    asl_set(message, ASL_KEY_HOST, names.nodename);
    asl_set(message, ASL_KEY_SENDER, program_invocation_short_name);
    asl_set(message, ASL_KEY_FACILITY, "user");
    copy_keys(message, client);
    copy_keys(message, keys);
    return message;
}

// A level is a digit or a name.
static int level_of(aslmsg message) {
    static const char names[][10] = {ASL_STRING_EMERG, ASL_STRING_ALERT,   ASL_STRING_CRIT,
                                     ASL_STRING_ERR,   ASL_STRING_WARNING, ASL_STRING_NOTICE,
                                     ASL_STRING_INFO,  ASL_STRING_DEBUG};
    const char *text = asl_get(message, ASL_KEY_LEVEL) ?: "";
    for (int level = ASL_LEVEL_EMERG; level <= ASL_LEVEL_DEBUG; level++)
        if (*text == '0' + level || strcasecmp(text, names[level]) == 0) return level;
    return ASL_LEVEL_NOTICE;
}

static void keep(aslmsg message) {
    ISA_HOLD(&store_lock);
    aslmsg *place = &store[stored_count++ % KEPT];
    set_number(message, ASL_KEY_MSG_ID, stored_count);
    asl_release(*place);
    *place = asl_retain(message);
}

static int send_and_release(aslclient client, aslmsg message) {
    if (!message) return -1;
    int level = level_of(message);
    set_number(message, ASL_KEY_LEVEL, level);
    bool passes = client->filter & ASL_FILTER_MASK(level);
    if (passes || client->options & ASL_OPT_STDERR) isa_log_line(asl_get(message, ASL_KEY_MSG) ?: "");
    if (passes) {
        keep(message);
        notify_post(kNotifyASLDBUpdate);
    }
    asl_release(message);
    return 0;
}

int asl_send(aslclient client, aslmsg message) {
    return message ? send_and_release(client ?: &default_client, new_message(client, message)) : -1;
}

int asl_vlog(aslclient client, aslmsg keys, int level, const char *format, va_list arguments) {
    int callers_errno = errno;
    char *text;
    if (!format || vasprintf(&text, format, arguments) < 0) return -1;
    aslmsg message = new_message(client, keys);
    asl_set(message, ASL_KEY_MSG, text);
    free(text);
    set_number(message, ASL_KEY_LEVEL, level < 0 ? 0 : level > ASL_LEVEL_DEBUG ? ASL_LEVEL_DEBUG : level);
    int result = send_and_release(client ?: &default_client, message);
    errno = callers_errno;
    return result;
}

int asl_log(aslclient client, aslmsg keys, int level, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int result = asl_vlog(client, keys, level, format, arguments);
    va_end(arguments);
    return result;
}

aslresponse asl_search(aslclient client, aslmsg query) {
    aslresponse response = asl_new(ASL_TYPE_MSG);
    if (!response || !(response->messages = calloc(KEPT, sizeof(aslmsg)))) {
        asl_release(response);
        return NULL;
    }
    ISA_HOLD(&store_lock);
    for (long number = stored_count > KEPT ? stored_count - KEPT : 0; number < stored_count; number++)
        if (isa_asl_matches(store[number % KEPT], query))
            response->messages[response->message_count++] = asl_retain(store[number % KEPT]);
    return response;
}
