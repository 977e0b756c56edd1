// In the child of a threaded parent, a +initialize that could have been running elsewhere is fatal.
#include "../initialize/support/scripted.h"
#include "child.h"
#include "concurrent.h"

static const char *const phrase = "may have been in progress in another thread when fork() was called";
static struct gate begun = CLOSED_GATE, root_begun = CLOSED_GATE, may_end = CLOSED_GATE;

@interface Plain : NSObject
@end

@implementation Plain
@end

__attribute__((objc_root_class))
@interface Root
@end

@implementation Root
+ (void)initialize {
    if (self == objc_getClass("Stalled")) {
        open_gate(&root_begun);
        pass_gate(&may_end);
    }
}

+ (void)speak {
    printf("%s speaks", class_getName(self));
}
@end

@interface Stalled : Root
@end

@implementation Stalled
@end

static void check_speaks(const char *name) {
    CHECK(prints(formatted("%s speaks", name), ^{
        [objc_getClass(name) speak];
    }));
}

static void forking_thread_finishes_its_own(void) {
    __block pid_t child;
    Class forker = scripted_class([NSObject class], "Forker", ^(Class cls) {
        child = fork();
        [[cls new] release];
    });
    [forker self];
    [[forker new] release];
    if (child == 0) _exit(0);
    int status = -1;
    waitpid(child, &status, 0);
    CHECK_EQUAL(status, 0);
}

int main(void) {
    Class unstarted = scripted_class([NSObject class], "Unstarted", ^(Class cls) {
        printf("initialized");
    });
    CHECK(prints("initialized", ^{
        [unstarted self];
    }));

    __block Class running = scripted_class([NSObject class], "Running", ^(Class cls) {
        open_gate(&begun);
        pass_gate(&may_end);
    });
    pthread_t runner = start_thread(^{
        [running self];
    });
    pass_gate(&begun);

    CHECK(dies_saying(phrase, ^{
        [unstarted self];
    }));
    CHECK(strstr(child_output, "+[Unstarted initialize]") &&
          strstr(child_output, "objc_initializeAfterForkError"));
    CHECK(dies_saying(phrase, ^{
        [running self];
    }));
    CHECK(is_silent(^{
        [[Plain new] release];
    }));
    check_speaks("Root");
    forking_thread_finishes_its_own();

    pthread_t staller = start_thread(^{
        class_getMethodImplementation(objc_getClass("Stalled"), @selector(speak));
    });
    pass_gate(&root_begun);
    check_speaks("Stalled");

    open_gate(&may_end);
    join_thread(runner);
    join_thread(staller);
}
