// Every @synchronized lock is free in a fork child, whoever held it or waited for it. The parent's stay held.
#include "child.h"
#include "concurrent.h"

#include <objc/objc-internal.h>
#include <objc/objc-sync.h>

static struct gate held = CLOSED_GATE, may_leave = CLOSED_GATE;

int main(void) {
    id mine = [NSObject new], theirs = [NSObject new];
    pthread_t holder = start_thread(^{
        @synchronized(theirs) {
            open_gate(&held);
            pass_gate(&may_leave);
        }
    });
    pass_gate(&held);
    pthread_t waiter = start_thread(^{
        @synchronized(theirs) {
        }
    });
    linger();

    objc_sync_enter(mine);
    CHECK(is_silent(^{
        CHECK_EQUAL(objc_sync_exit(mine), -1);
        for (int time = 0; time < 2; time++) {
            CHECK_EQUAL(objc_sync_enter(theirs), 0);
            CHECK_EQUAL(objc_sync_exit(theirs), 0);
        }
    }));
    CHECK(!objc_sync_try_enter(theirs));
    CHECK_EQUAL(objc_sync_exit(mine), 0);

    open_gate(&may_leave);
    join_thread(holder);
    join_thread(waiter);
    [mine release];
    [theirs release];
}
