// @synchronized excludes, nested and recursive, as threads come and go.
#include "support/census.h"

#include <objc/objc-sync.h>

enum { ACCOUNTS = 5 };

// The address of each is its lock.
static struct account {
    long balance;
    int owner;
} accounts[ACCOUNTS];

static void transfer(struct account *low, struct account *high, int thread) {
    @synchronized((id)low) {
        low->owner = thread;
        if (!objc_sync_try_enter((id)high)) objc_sync_enter((id)high);
        high->owner = thread;
        @synchronized((id)low) {
            low->balance--;
        }
        if (random_below(200, thread) == 0) sched_yield();
        high->balance++;
        CHECK(low->owner == thread && high->owner == thread);
        CHECK_EQUAL(objc_sync_exit((id)high), 0);
    }
    CHECK_EQUAL(objc_sync_exit((id)low), -1);
}

int main(void) {
    race_in_phases(0.5, ^(int thread) {
        int low = random_below(ACCOUNTS, thread);
        transfer(&accounts[low], &accounts[low + random_below(ACCOUNTS - low, thread)], thread);
    });
    long total = 0;
    for (int index = 0; index < ACCOUNTS; index++) total += accounts[index].balance;
    CHECK_EQUAL(total, 0);
    CHECK(accounts[0].balance < 0);
}
