// os_log, signposts, ASL, and notifications between processes.
// flags: -fobjc-arc -framework Foundation
// modes: -O0
#include "child.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSString.h>
#include <arpa/inet.h>
#include <asl.h>
#include <errno.h>
#include <notify.h>
#include <notify_keys.h>
#include <os/signpost.h>
#include <stdlib.h>

static void check_formats(void) {
    os_log_t log = os_log_create("org.example", "net");
    CHECK(log == os_log_create("org.example", "net") && log != os_log_create("org.other", "net"));
    os_log(log, "plain");  // expect: [net] plain
    log = OS_LOG_DEFAULT;
    os_log_info(log, "%d%% %+05d|%-*u|%hhx %hd %lld %zu", -1, 2, 3, 4U, (char)-1, (short)-2, LLONG_MIN,
                sizeof(int));
    // expect: -1% +0002|4  |ff -2 -9223372036854775808 4
    os_log_error(log, "%.2f %g %Le %c %p", 0.125 * 3, 1e10, 2.0L, 'x', (void *)16);
    // expect: 0.38 1e+10 2.000000e+00 x 0x10
    os_log_fault(log, "%{public}@ %{public}@ %{public}.*s %{public}s", @"né", nil, 2, "cut", (char *)NULL);
    // expect: né (null) cu (null)
    os_log(log, "%{public}ls %lc", L"aé€😀", L'é');  // expect: aé€😀 é
    os_log(log, "%s %@ %{private}d %d", "secret", @"secret", 1,
           2);  // expect: <private> <private> <private> 2
    errno = EPERM;
    os_log(log, "%{bool}d %{BOOL}d %{darwin.errno}d %m", 2, 0, ENOENT);
    // expect: true NO [2: No such file or directory] [1: Operation not permitted]
    CHECK_EQUAL(errno, EPERM);
    setenv("TZ", "UTC", 1);
    tzset();
    os_log(log, "%{time_t}ld %{public}.2P", 86400L, "\1\xAB");  // expect: 1970-01-02 00:00:00+0000 '01 AB'
    os_log(log, "%{public, uuid_t}.16P", "0123456789abcdef");  // expect: 30313233-3435-3637-3839-616263646566
    const char *unknown = "%d, then %n and %d";
    isa_os_log(log, unknown, 1, 2);  // expect: 1, then %n and %d
}

static void check_levels(void) {
    int evaluated = 0;
    os_log_debug(OS_LOG_DEFAULT, "%d", ++evaluated);
    os_log_fault(OS_LOG_DISABLED, "%d", ++evaluated);
    os_signpost_event_emit(OS_LOG_DEFAULT, OS_SIGNPOST_ID_EXCLUSIVE, "Off", "%d", ++evaluated);
    setenv("OS_ACTIVITY_MODE", "disable", 1);
    os_log_error(OS_LOG_DEFAULT, "%d", ++evaluated);
    CHECK_EQUAL(evaluated, 0);

    setenv("OS_ACTIVITY_MODE", "debug", 1);
    os_log_debug(OS_LOG_DEFAULT, "debug %s", "secret");  // expect: debug <private>
    os_signpost_id_t load = os_signpost_id_generate(OS_LOG_DEFAULT);
    os_signpost_interval_begin(OS_LOG_DEFAULT, load, "Load", "%d files", 3);  // expect: begin Load #1 3 files
    os_signpost_interval_end(OS_LOG_DEFAULT, load, "Load");                   // expect: end Load #1
    os_signpost_event_emit(OS_LOG_DEFAULT, OS_SIGNPOST_ID_EXCLUSIVE, "Tick");  // expect: event Tick
    unsetenv("OS_ACTIVITY_MODE");
    setenv("OS_ACTIVITY_DT_MODE", "YES", 1);
    os_log_debug(OS_LOG_DEFAULT, "%@ %{sensitive}s", @"shown", "secret");  // expect: shown <private>
}

static size_t count_matches(const char *key, const char *value, uint32_t operation) {
    aslmsg query = asl_new(ASL_TYPE_QUERY);
    asl_set_query(query, key, value, operation);
    aslresponse response = asl_search(NULL, query);
    size_t count = 0;
    while (aslresponse_next(response)) count++;
    aslresponse_free(response);
    asl_free(query);
    return count;
}

static void check_asl(void) {
    int token, was_posted;
    CHECK(!notify_register_check(kNotifyASLDBUpdate, &token) && !notify_check(token, &was_posted));
    aslclient client = asl_open("Sender", "org.example", ASL_OPT_STDERR);
    aslmsg message = asl_new(ASL_TYPE_MSG);
    CHECK(!asl_set(message, "Gone", "") && !asl_set(message, "Colour", "blue") &&
          !asl_unset(message, "Gone"));
    CHECK(!asl_set(message, "Colour", "red") && !strcmp(asl_key(message, 0), "Colour") &&
          !asl_key(message, 1));
    asl_log(client, message, ASL_LEVEL_ERR, "First %d", 1);  // expect: First 1
    asl_log(client, NULL, ASL_LEVEL_DEBUG, "not kept");      // expect: not kept
    asl_log(NULL, NULL, ASL_LEVEL_INFO, "not written");
    CHECK_EQUAL(asl_set_filter(NULL, ASL_FILTER_MASK(ASL_LEVEL_INFO)),
                ASL_FILTER_MASK_UPTO(ASL_LEVEL_NOTICE));
    CHECK(!asl_set(message, ASL_KEY_LEVEL, ASL_STRING_INFO) && !asl_set(message, ASL_KEY_MSG, "Second"));
    asl_send(NULL, message);  // expect: Second
    asl_release(message);
    asl_close(client);
    CHECK(!notify_check(token, &was_posted) && was_posted && !notify_cancel(token));

    aslresponse all = asl_search(NULL, NULL);
    message = asl_next(all);
    CHECK_STRING(asl_get(message, ASL_KEY_SENDER), "Sender");
    CHECK_STRING(asl_get(message, "Colour"), "red");
    CHECK_STRING(asl_get(asl_next(all), ASL_KEY_LEVEL), "6");
    asl_release(all);
    CHECK_EQUAL(count_matches(ASL_KEY_MSG_ID, "10", ASL_QUERY_OP_LESS | ASL_QUERY_OP_NUMERIC), 2);
    CHECK_EQUAL(count_matches(ASL_KEY_MSG_ID, "10", ASL_QUERY_OP_GREATER), 1);
    CHECK_EQUAL(count_matches(ASL_KEY_LEVEL, "3", ASL_QUERY_OP_LESS_EQUAL), 1);
    CHECK_EQUAL(count_matches(ASL_KEY_LEVEL, "3", ASL_QUERY_OP_GREATER_EQUAL), 2);
    CHECK_EQUAL(count_matches(ASL_KEY_MSG, "fir", ASL_QUERY_OP_EQUAL | ASL_QUERY_OP_PREFIX), 0);
    CHECK_EQUAL(
        count_matches(ASL_KEY_MSG, "ON", ASL_QUERY_OP_EQUAL | ASL_QUERY_OP_SUBSTRING | ASL_QUERY_OP_CASEFOLD),
        1);
    CHECK_EQUAL(count_matches(ASL_KEY_MSG, "t 1", ASL_QUERY_OP_EQUAL | ASL_QUERY_OP_SUFFIX), 1);
    CHECK_EQUAL(count_matches("Absent", "", ASL_QUERY_OP_NOT_EQUAL), 2);
    CHECK_EQUAL(count_matches("Absent", "", ASL_QUERY_OP_TRUE), 0);
}

static bool was_posted(int token) {
    int answer;
    CHECK_EQUAL(notify_check(token, &answer), NOTIFY_STATUS_OK);
    return answer;
}

static void check_polling(const char *name, const char *private_name) {
    int token, private_token;
    uint64_t state;
    CHECK_EQUAL(notify_post(name), NOTIFY_STATUS_OK);
    CHECK(!notify_register_check(name, &token) && was_posted(token) && !was_posted(token));
    CHECK(!notify_register_check(private_name, &private_token) && was_posted(private_token));
    int status = run_in_child(^{
        CHECK(!notify_set_state(token, 42) && !notify_cancel(token));
        CHECK(!notify_post(name) && !notify_post(private_name));
    });
    CHECK(judge_child(status == 0, status) && was_posted(token) && !was_posted(private_token));
    CHECK(!notify_get_state(token, &state) && state == 42 && !notify_cancel(private_token));
    CHECK(!notify_suspend(token) && !notify_post(name) && !was_posted(token));
    CHECK(!notify_resume(token) && was_posted(token) && !notify_cancel(token));

    CHECK(!notify_is_valid_token(token) && notify_cancel(token) == NOTIFY_STATUS_INVALID_TOKEN);
    CHECK(!notify_register_check(name, &token) && !notify_get_state(token, &state) && state == 0);
    CHECK(!notify_cancel(token) && notify_post(NULL) == NOTIFY_STATUS_INVALID_NAME);
}

static int read_token(int file) {
    uint32_t token;
    CHECK_EQUAL(read(file, &token, sizeof token), sizeof token);
    return (int)ntohl(token);
}

// The other process starts first, because a fork is not safe once there are threads.
static void check_delivery(const char *name, const char *private_name) {
    int go[2], status;
    CHECK_EQUAL(pipe(go), 0);
    pid_t poster = fork();
    if (!poster) _exit(close(go[1]) || read(go[0], &status, 1) != 0 || notify_post(name));

    sigset_t signals;
    CHECK(!sigemptyset(&signals) && !sigaddset(&signals, SIGUSR1) && !sigprocmask(SIG_BLOCK, &signals, NULL));
    dispatch_queue_t queue = dispatch_queue_create(NULL, NULL);
    dispatch_semaphore_t delivered = dispatch_semaphore_create(0);
    __block int calls = 0, given;
    int token, file_token, other_token, signal_token, file;
    CHECK(!notify_register_dispatch(name, &token, queue, ^(int argument) {
        calls++;
        given = argument;
        dispatch_semaphore_signal(delivered);
    }));
    CHECK(!notify_register_file_descriptor(name, &file, 0, &file_token));
    CHECK(!notify_register_file_descriptor(private_name, &file, NOTIFY_REUSE, &other_token));
    CHECK(!notify_register_signal(name, SIGUSR1, &signal_token));
    close(go[1]);
    CHECK(waitpid(poster, &status, 0) == poster && status == 0);
    dispatch_semaphore_wait(delivered, DISPATCH_TIME_FOREVER);
    CHECK(given == token && read_token(file) == file_token && sigwaitinfo(&signals, NULL) == SIGUSR1);
    CHECK(!notify_cancel(file_token) && !notify_cancel(signal_token));
    CHECK(!notify_post(private_name) && read_token(file) == other_token && !notify_cancel(other_token));
    CHECK_EQUAL(close(file), -1);

    // A handler does not run once its token has been cancelled.
    dispatch_sync(queue, ^{
        CHECK(!notify_post(name) && !notify_cancel(token));
    });
    dispatch_sync(queue, ^{
        CHECK_EQUAL(calls, 1);
    });
}

int main(void) {
    unsetenv("OS_ACTIVITY_MODE");
    unsetenv("OS_ACTIVITY_DT_MODE");
    check_formats();
    check_levels();
    check_asl();
    char name[64];
    snprintf(name, sizeof name, "self.org.example/né %x", arc4random());
    check_polling(name + strlen("self."), name);
    check_delivery(name + strlen("self."), name);
}
