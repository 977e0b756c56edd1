// The threads behind isa_overcommit_queue. There are never more waiting items than threads that are free.
#include "System/dispatch/admission.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/fork.h"
#include "System/dispatch/pool.h"
#include "System/dispatch/threads.h"
#include "System/lock/condition.h"

static struct isa_lock overcommit_lock;
static struct isa_item_list items ISA_GUARDED_BY(overcommit_lock);
static size_t free_count ISA_GUARDED_BY(overcommit_lock);
static size_t finishing_count ISA_GUARDED_BY(overcommit_lock);  // Free threads that are not yet asleep.
static struct isa_condition item_added;

// The thread counts as free before it gives up its places, so that it takes its queue's next item itself.
static void run(struct isa_item *item) ISA_REQUIRES(overcommit_lock) {
    free_count--;
    isa_unlock(&overcommit_lock);
    bool has_run = isa_item_run(item);
    isa_lock(&overcommit_lock);
    free_count++;
    if (!has_run) return;
    finishing_count++;
    isa_unlock(&overcommit_lock);
    isa_queue_give_up_places(item->queue);
    isa_item_finish(item);
    isa_lock(&overcommit_lock);
    finishing_count--;
}

static void *work(void *unused) {
    pthread_setname_np(pthread_self(), "dispatch extra");
    isa_qos_follow_queues();
    isa_lock(&overcommit_lock);
    do {
        while (items.count) run(isa_item_list_take(&items));
    } while (isa_condition_wait(&item_added, &overcommit_lock, isa_now() + ISA_IDLE_LIFETIME) || items.count);
    free_count--;
    isa_unlock(&overcommit_lock);
    return NULL;
}

void isa_overcommit_submit(struct isa_item *item) {
    isa_fork_refuse_in_child();
    isa_lock(&overcommit_lock);
    isa_item_list_append(&items, item);
    if (items.count > free_count) {
        if (!isa_threads_start(work)) isa_dispatch_exhausted("threads");
        free_count++;
    } else if (items.count > finishing_count) {
        isa_condition_signal(&item_added);
    }
    isa_unlock(&overcommit_lock);
}
