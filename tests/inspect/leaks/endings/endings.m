// flags: -fobjc-arc
#include "../support/cases.h"

#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

@interface Knot : NSObject
@property id itself;
@end
@implementation Knot
@end

CASE(leak) {
    @autoreleasepool {
        Knot *knot = [Knot new];
        knot.itself = knot;
    }
}

// One object is leaked, and one is in use when the program ends.
#define ENDING(name, statement)                                                                              \
    CASE(name) {                                                                                             \
        leak();                                                                                              \
        __attribute__((objc_precise_lifetime)) id held = [NSObject new];                                     \
        statement;                                                                                           \
    }

static void *volatile nowhere;

static void free_twice(void) {
    nowhere = malloc(2000);
    void *volatile after = malloc(2000);
    free(nowhere);
    free(nowhere);  // NOLINT(clang-analyzer-unix.Malloc)
    free(after);
}

static int descend(int depth) { return nowhere ? 0 : descend(depth + 1) + descend(depth + 2); }

static void *wait_a_little(void *unused) {
    usleep(10000);
    return NULL;
}

static void *wait_for_ever(void *unused) {
    for (;;) pause();
}

static void leave_to_another_thread(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, wait_a_little, NULL);
    pthread_exit(NULL);
}

static void have_children(void) {
    if (!fork()) leak(), exit(0);
    wait(NULL);
    CHECK_EQUAL(system("test -z \"$LD_PRELOAD$ISA_INSPECT\""), 0);
}

ENDING(quick_end, _exit(0))
ENDING(bad_pointer, *(int *)nowhere = 1)
ENDING(bad_call, ((void (*)(void))nowhere)())
ENDING(bad_free, free_twice())
ENDING(overflow, exit(descend(0)))
ENDING(killed, raise(SIGKILL))
ENDING(children, have_children())

CASE(main_thread_leaves) {
    leak();
    leave_to_another_thread();
}

// It inherits the mask, so it never hears the request to stop.
CASE(deaf_thread) {
    leak();
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGPWR);
    pthread_sigmask(SIG_BLOCK, &set, NULL);
    pthread_t thread;
    pthread_create(&thread, NULL, wait_for_ever, NULL);
}

CASE(clean_failure) { exit(3); }

CASE(clean_abort) { abort(); }
