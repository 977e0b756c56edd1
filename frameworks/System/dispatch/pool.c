// The pool keeps one worker running for each processor. A worker can block anywhere, in a system call as well
// as on a semaphore, and only the kernel knows. So while items wait, a monitor thread asks the kernel every
// tick, and allows one more worker for each that is blocked. If nothing at all starts for a while it allows
// another anyway, since a worker may be spinning until a waiting item has run.
//
//   started -> seeking <-> busy           A seeking worker is about to look at the list.
//                ^  v
//                idle -> ended            The last to go idle is the first woken, so spare ones time out.
//
// All of it is under pool_lock, except the inbox. A thread adds an item to that without the lock, so that it
// does not fight with the workers for every item. These stay true, so no item waits for ever, up to the limit
// on workers:
//   1. The thread that adds the inbox's first item then calls `balance`.
//   2. A worker calls `balance` when it takes an item, and so wakes the next worker if more items wait.
//   3. After `balance`, the monitor is watching if items outnumber the seeking workers. The inbox counts as
//   one.
#include "System/dispatch/pool.h"
#include "System/dispatch/admission.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/fork.h"
#include "System/dispatch/threads.h"
#include "System/lock/condition.h"
#include "System/lock/spin.h"
#include <stdatomic.h>
#include <sys/param.h>
#include <sys/queue.h>
#include <unistd.h>

enum {
    TICK = NSEC_PER_MSEC,
    STALL = 20 * NSEC_PER_MSEC,
    QUICK_GROWTH = 64,  // A Mac's limit for the global queues. Past it, only a stall adds a worker.
    MAX_WORKERS = 512,  // A Mac's limit for all queues.
    SPINNERS = 16,      // How many more workers than processors a stall may set running.
};

static _Alignas(64) struct isa_lock pool_lock;

// The newest item is first. They are all newer than those in `items`. It has a cache line to itself.
static struct { _Alignas(64) _Atomic(struct isa_item *) newest; } inbox;

struct worker {
    LIST_ENTRY(worker) link;  // In `busy` or `idle`.
    pid_t thread;
    struct isa_condition woken;
    bool is_idle ISA_GUARDED_BY(pool_lock);
};

static struct isa_item_list items ISA_GUARDED_BY(pool_lock);
static atomic_bool has_items;  // Whether `items` has any, for a thread that does not hold the lock.
static bool is_a_worker_spinning ISA_GUARDED_BY(pool_lock);
static LIST_HEAD(, worker) busy ISA_GUARDED_BY(pool_lock);
static LIST_HEAD(, worker) idle ISA_GUARDED_BY(pool_lock);
static size_t busy_count ISA_GUARDED_BY(pool_lock);
static size_t seeking_count ISA_GUARDED_BY(pool_lock);
static size_t processors ISA_GUARDED_BY(pool_lock);
static size_t allowance ISA_GUARDED_BY(pool_lock);
static uint64_t started_count ISA_GUARDED_BY(pool_lock);
static enum { ABSENT, RESTING, WATCHING } monitor ISA_GUARDED_BY(pool_lock);
static struct isa_condition monitor_woken;

static void *work(void *unused);
static void *watch(void *unused);

static bool inbox_has_items(void) { return atomic_load_explicit(&inbox.newest, memory_order_relaxed); }

// This reads the inbox only if it must.
static bool are_more_waiting_than(size_t count) ISA_REQUIRES(pool_lock) {
    return items.count > count || (items.count == count && inbox_has_items());
}

static bool add_seeker(void) ISA_REQUIRES(pool_lock) {
    struct worker *worker = LIST_FIRST(&idle);
    if (worker) {
        LIST_REMOVE(worker, link);
        worker->is_idle = false;
        isa_condition_signal(&worker->woken);
    } else if (!isa_threads_start(work)) {
        return false;  // The monitor will try again.
    }
    seeking_count++;
    return true;
}

// Wakes or starts workers for the waiting items, and starts the monitor if that is not enough. It wakes no
// worker for the first `reserved` items, which the caller is about to take, but the monitor still watches
// them.
static void balance(size_t reserved) ISA_REQUIRES(pool_lock) {
    if (!processors) allowance = processors = MIN(isa_threads_processor_count(), MAX_WORKERS);
    while (are_more_waiting_than(seeking_count + reserved) && busy_count + seeking_count < allowance &&
           add_seeker())
        continue;
    if (!are_more_waiting_than(seeking_count) || monitor == WATCHING) return;
    if (monitor == ABSENT && !isa_threads_start(watch)) isa_dispatch_exhausted("threads");
    monitor = WATCHING;
    isa_condition_signal(&monitor_woken);
}

// A worker that finishes an item is about to look for work, so the next item of that queue does not need to
// wake another. If nothing else is waiting for a worker, that item does not enter the inbox at all, and is
// left in `next`.
static FND_QUICK_THREAD_LOCAL struct {
    bool is_finishing;
    const struct dispatch_queue_s *queue;  // The queue whose item may be kept, or NULL.
    struct isa_item *next;
} this_worker;

static bool peek_at_items(void) {
    return atomic_load_explicit(&has_items, memory_order_relaxed) || inbox_has_items();
}

static bool keep_for_this_worker(struct isa_item *item) {
    if (item->queue != this_worker.queue || this_worker.next || peek_at_items()) return false;
    this_worker.next = item;
    return true;
}

// Moves the inbox to `items`, which is empty. Putting each item first reverses them, so the oldest ends up
// first.
static void empty_inbox(void) ISA_REQUIRES(pool_lock) {
    struct isa_item *item = atomic_exchange(&inbox.newest, NULL);
    while (item) {
        struct isa_item *older = item->next;
        isa_item_list_insert_after(&items, NULL, item);
        item = older;
    }
}

static struct isa_item *take_item(void) ISA_REQUIRES(pool_lock) {
    if (!items.count) empty_inbox();
    atomic_store_explicit(&has_items, items.count > 1, memory_order_relaxed);
    return isa_item_list_take(&items);
}

void isa_pool_submit(struct isa_item *item) {
    isa_fork_refuse_in_child();
    if (keep_for_this_worker(item)) return;
    isa_fork_note_thread();  // The child of a fork could inherit the item before a worker has started.
    struct isa_item *older = atomic_load_explicit(&inbox.newest, memory_order_relaxed);
    do item->next = older;
    while (!atomic_compare_exchange_weak(&inbox.newest, &older, item));
    if (older) return;
    isa_lock(&pool_lock);
    balance(this_worker.is_finishing && !this_worker.next);
    isa_unlock(&pool_lock);
}

// Returns the item that this worker has kept, or NULL. The monitor cannot see a kept item, so none of the
// user's code may run before it. It retains the queue, and so only the release of a group could run a
// -dealloc method.
static struct isa_item *finish(struct isa_item *item) {
    this_worker.is_finishing = true;
    this_worker.queue = item->group ? NULL : item->queue;
    isa_queue_give_up_places(item->queue);
    this_worker.queue = NULL;
    isa_item_finish(item);
    struct isa_item *next = this_worker.next;
    this_worker.is_finishing = false;
    this_worker.next = NULL;
    return next;
}

static void run(struct worker *worker, struct isa_item *item) ISA_REQUIRES(pool_lock) {
    seeking_count--;
    busy_count++;
    started_count++;
    LIST_INSERT_HEAD(&busy, worker, link);
    balance(0);
    isa_unlock(&pool_lock);

    while (item && isa_item_run(item)) item = finish(item);

    isa_lock(&pool_lock);
    LIST_REMOVE(worker, link);
    seeking_count++;
    busy_count--;
}

// One worker at a time looks out for an item before it goes idle. It is still seeking, so a thread that
// submits an item meanwhile has no worker to wake. It looks seldom, because items that are passed one at a
// time cost far more than a batch. Returns whether there is an item.
static bool spin_for_item(void) ISA_REQUIRES(pool_lock) {
    if (is_a_worker_spinning) return false;
    is_a_worker_spinning = true;
    isa_unlock(&pool_lock);
    for (struct isa_spin spin = ISA_SPIN_PATIENTLY; isa_spin(&spin) && !peek_at_items();) continue;
    isa_lock(&pool_lock);
    is_a_worker_spinning = false;
    return are_more_waiting_than(0);
}

// Returns false if the worker should end.
static bool wait_while_idle(struct worker *worker) ISA_REQUIRES(pool_lock) {
    seeking_count--;
    worker->is_idle = true;
    LIST_INSERT_HEAD(&idle, worker, link);
    // Only busy workers can be blocked, so the allowance shrinks with their number. Within that limit the
    // monitor's last count is kept, so that new items do not have to wait for the next tick.
    allowance = MIN(allowance, processors + busy_count);
    balance(0);
    isa_deadline deadline = isa_now() + ISA_IDLE_LIFETIME;
    while (worker->is_idle && isa_condition_wait(&worker->woken, &pool_lock, deadline)) continue;
    if (worker->is_idle) LIST_REMOVE(worker, link);
    return !worker->is_idle;
}

static void *work(void *unused) {
    pthread_setname_np(pthread_self(), "dispatch worker");
    isa_qos_follow_queues();
    struct worker worker = {.thread = gettid()};
    isa_lock(&pool_lock);
    do {
        while ((are_more_waiting_than(0) || spin_for_item()) && busy_count < allowance)
            run(&worker, take_item());
    } while (wait_while_idle(&worker));
    isa_unlock(&pool_lock);
    return NULL;
}

// Counts the busy workers that are blocked. It unlocks the pool while it asks the kernel, or else workers
// that wait for the pool's lock would count as blocked.
static size_t count_blocked(void) ISA_REQUIRES(pool_lock) {
    pid_t threads[MAX_WORKERS];
    size_t count = 0, blocked = 0;
    for (struct worker *worker = LIST_FIRST(&busy); worker; worker = LIST_NEXT(worker, link))
        threads[count++] = worker->thread;
    isa_unlock(&pool_lock);
    for (size_t i = 0; i < count; i++) blocked += isa_threads_is_blocked(threads[i]);
    isa_lock(&pool_lock);
    return blocked;
}

static void watch_while_items_wait(void) ISA_REQUIRES(pool_lock) {
    uint64_t seen_count = started_count;
    for (isa_deadline last_start = isa_now(); are_more_waiting_than(0);) {
        // Asking about many workers takes time, so the tick lengthens with their number.
        isa_condition_wait(&monitor_woken, &pool_lock, isa_now() + TICK * (1 + busy_count / 16));
        size_t blocked = count_blocked();
        if (seen_count != started_count) {
            seen_count = started_count;
            last_start = isa_now();
        }
        allowance = processors + MIN(blocked, QUICK_GROWTH);
        if (isa_now() - last_start >= STALL && busy_count < processors + blocked + SPINNERS)
            allowance = MAX(allowance, busy_count + 1);
        allowance = MIN(allowance, MAX_WORKERS);
        balance(0);
    }
}

static void *watch(void *unused) {
    pthread_setname_np(pthread_self(), "dispatch pool");
    isa_lock(&pool_lock);
    while (monitor == WATCHING) {
        watch_while_items_wait();
        monitor = RESTING;
        isa_deadline deadline = isa_now() + ISA_IDLE_LIFETIME;
        while (monitor == RESTING && isa_condition_wait(&monitor_woken, &pool_lock, deadline)) continue;
    }
    monitor = ABSENT;
    isa_unlock(&pool_lock);
    return NULL;
}
