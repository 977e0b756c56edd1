// `@import Foundation;` brings the classes, the macros and the C headers.
// flags: -framework Foundation -fmodules -fobjc-arc
// modes: -O0
#ifdef __clang_analyzer__  // clang-tidy reads this file without modules.
#import <Foundation/Foundation.h>
#else
@import Foundation;
#endif

#include "../support/annotated.h"

// Ignoring a signal must not silence its source, and that depends on how the modules declare `signal`.
static void hear_ignored_signal(void) {
    dispatch_semaphore_t heard = dispatch_semaphore_create(0);
    dispatch_source_t source = dispatch_source_create(DISPATCH_SOURCE_TYPE_SIGNAL, SIGUSR1, 0, NULL);
    dispatch_source_set_event_handler(source, ^{
        dispatch_semaphore_signal(heard);
    });
    dispatch_resume(source);
    signal(SIGUSR1, SIG_IGN);
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    raise(SIGUSR1);
    puts(dispatch_semaphore_wait(heard, dispatch_time(DISPATCH_TIME_NOW, 60 * NSEC_PER_SEC)) ? "lost"
                                                                                             : "heard");
    dispatch_source_cancel(source);
}

int main(void) {
    use_annotations();      // expect: 1 Q 3 3 -1 3 4
    hear_ignored_signal();  // expect: heard
}
