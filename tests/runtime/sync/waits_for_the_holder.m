// A thread waits for the holder of a @synchronized lock, which gives it up however it leaves the block.
// skip: leaks (pthread_exit passes over the release of the thread's block)
#include "concurrent.h"
#include "events.h"

static id lock;

static void check_handover(void (^hold)(void (^meanwhile)(void))) {
    __block pthread_t waiter;
    hold(^{
        waiter = start_thread(^{
            @synchronized(lock) {
                note("waiter");
            }
        });
        linger();
        note("holder");
    });
    join_thread(waiter);
    CHECK_EVENTS("holder, waiter");
}

int main(void) {
    lock = [NSObject new];
    check_handover(^(void (^meanwhile)(void)) {
        @synchronized(lock) {
            @synchronized(lock) {
            }
            meanwhile();
            return;
        }
    });
    check_handover(^(void (^meanwhile)(void)) {
        @try {
            @synchronized(lock) {
                meanwhile();
                @throw lock;
            }
        } @catch (id exception) {
        }
    });
    check_handover(^(void (^meanwhile)(void)) {
        on_another_thread(^{
            @synchronized(lock) {
                meanwhile();
                pthread_exit(NULL);
            }
        });
    });
    [lock release];
}
