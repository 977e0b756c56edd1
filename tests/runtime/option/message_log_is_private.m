// The log of messages has a name that anyone can guess, in a shared folder. It is always a new file that only
// its user can read, whatever was planted under that name.
// env: TMPDIR=.
#include "child.h"

#include <objc/objc-internal.h>
#include <sys/stat.h>

static const char *log_name(void) { return formatted("msgSends-%d", (int)getpid()); }

static void log_a_message(void) {
    umask(0);
    instrumentObjcMessageSends(YES);
    [NSObject hash];
}

static void check_log_replaces(int (*plant)(const char *, const char *), const char *target) {
    CHECK(is_silent(^{
        CHECK_EQUAL(plant(target, log_name()), 0);
        log_a_message();
        struct stat log;
        CHECK_EQUAL(lstat(log_name(), &log), 0);
        CHECK(log.st_mode == (S_IFREG | 0600) && log.st_nlink == 1 && log.st_size > 0);
    }));
}

int main(void) {
    fclose(fopen("precious", "w"));
    check_log_replaces(symlink, "precious");
    check_log_replaces(link, "precious");
    check_log_replaces(symlink, "absent");
    struct stat precious;
    CHECK(stat("precious", &precious) == 0 && precious.st_size == 0 && access("absent", F_OK) != 0);

    CHECK(prints("cannot create", ^{
        CHECK_EQUAL(mkdir(log_name(), 0700), 0);
        log_a_message();
    }));
}
