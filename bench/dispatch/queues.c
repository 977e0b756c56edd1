// queues CASE [ITEMS]: prints "time", a tab and the nanoseconds of wall time for each item.
//
// This is plain C with its own main, because the peer, Apple's libdispatch, has no Objective-C runtime.
#include <dispatch/dispatch.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "../support/check.h"
#include "../support/clock.h"
#include "../support/use_foundation.h"

// Each case runs about `n` items, waits for them all, and checks that they ran.

static dispatch_queue_t serial_queue(void) { return dispatch_queue_create("serial", DISPATCH_QUEUE_SERIAL); }

static dispatch_queue_t global_queue(void) {
    return dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0);
}

static void finish(dispatch_queue_t queue) {
    dispatch_barrier_sync(queue, ^{
                          });
    dispatch_release(queue);
}

static void async_serial(long n) {
    dispatch_queue_t queue = serial_queue();
    long count = 0, *next = &count;
    for (long i = 0; i < n; i++)
        dispatch_async(queue, ^{
            CHECK((*next)++ == i);
        });
    finish(queue);
    CHECK(count == n);
}

static void group_global(long n) {
    dispatch_group_t group = dispatch_group_create();
    atomic_long count = 0, *shared = &count;
    for (long i = 0; i < n; i++)
        dispatch_group_async(group, global_queue(), ^{
            ++*shared;
        });
    dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
    dispatch_release(group);
    CHECK(count == n);
}

static void sync_serial(long n) {
    dispatch_queue_t queue = serial_queue();
    long count = 0, *shared = &count;
    for (long i = 0; i < n; i++)
        dispatch_sync(queue, ^{
            ++*shared;
        });
    finish(queue);
    CHECK(count == n);
}

// The usual way to guard a value: synchronous readers, and an asynchronous barrier for each write.
static void readers_barriers(long n) {
    enum { ITEMS_FOR_EACH_WRITE = 16 };
    dispatch_queue_t queue = dispatch_queue_create("guard", DISPATCH_QUEUE_CONCURRENT);
    long value = 0, *shared = &value;
    for (long i = 0; i < n; i++) {
        if (i % ITEMS_FOR_EACH_WRITE == 0)
            dispatch_barrier_async(queue, ^{
                ++*shared;
            });
        else
            dispatch_sync(queue, ^{
                CHECK(*shared == i / ITEMS_FOR_EACH_WRITE + 1);
            });
    }
    finish(queue);
}

static void apply(long n) {
    enum { INDEXES = 1000 };
    static long results[INDEXES];
    for (long round = 0; round * INDEXES < n; round++) {
        dispatch_apply(INDEXES, global_queue(), ^(size_t index) {
            results[index] = round + (long)index;
        });
        for (long index = 0; index < INDEXES; index++) CHECK(results[index] == round + index);
    }
}

static void many_queues(long n) {
    enum { QUEUES = 64 };
    dispatch_queue_t queues[QUEUES];
    long counts[QUEUES] = {0}, total = 0;
    for (int i = 0; i < QUEUES; i++) queues[i] = serial_queue();
    for (long i = 0; i < n; i++) {
        long *count = &counts[i % QUEUES];
        dispatch_async(queues[i % QUEUES], ^{
            ++*count;
        });
    }
    for (int i = 0; i < QUEUES; i++) finish(queues[i]);
    for (int i = 0; i < QUEUES; i++) total += counts[i];
    CHECK(total == n);
}

struct rally {
    dispatch_queue_t queues[2];
    dispatch_semaphore_t ended;
    long left;
};

static void hit(struct rally *rally) {
    dispatch_async(rally->queues[rally->left % 2], ^{
        if (--rally->left)
            hit(rally);
        else
            dispatch_semaphore_signal(rally->ended);
    });
}

static void ping_pong(long n) {
    struct rally rally = {{serial_queue(), serial_queue()}, dispatch_semaphore_create(0), n};
    hit(&rally);
    dispatch_semaphore_wait(rally.ended, DISPATCH_TIME_FOREVER);
    for (int i = 0; i < 2; i++) finish(rally.queues[i]);
    dispatch_release(rally.ended);
    CHECK(rally.left == 0);
}

// An item is one round trip: a byte goes through a socket to a read source, whose handler sends it back.
static void read_source(long n) {
    static int ends[2];
    static dispatch_source_t source;
    if (!source) {
        CHECK(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
        source = dispatch_source_create(DISPATCH_SOURCE_TYPE_READ, ends[1], 0, global_queue());
        dispatch_source_set_event_handler(source, ^{
            char byte;
            CHECK(read(ends[1], &byte, 1) == 1 && write(ends[1], &byte, 1) == 1);
        });
        dispatch_resume(source);
    }
    for (long i = 0; i < n; i++) {
        char sent = (char)i, received;
        CHECK(write(ends[0], &sent, 1) == 1 && read(ends[0], &received, 1) == 1 && received == sent);
    }
}

static const struct {
    const char *name;
    void (*run)(long n);
} CASES[] = {
    {"dispatch_async_serial", async_serial},
    {"dispatch_group_global", group_global},
    {"dispatch_sync_serial", sync_serial},
    {"dispatch_readers_barriers", readers_barriers},
    {"dispatch_apply", apply},
    {"dispatch_many_queues", many_queues},
    {"dispatch_ping_pong", ping_pong},
    {"dispatch_read_source", read_source},
};

// Threads that hand work to each other have fast and slow spells, so this is a mean over a fixed time.
static double measure(void (*run)(long), long items) {
    const double duration = 6e7;
    run(items);
    double start = nanoseconds(CLOCK_MONOTONIC), elapsed;
    long total = 0;
    do {
        run(items);
        total += items;
    } while ((elapsed = nanoseconds(CLOCK_MONOTONIC) - start) < duration);
    return elapsed / (double)total;
}

int main(int argc, char **argv) {
    long items = argc == 3 ? strtol(argv[2], NULL, 10) : 20000;
    CHECK((argc == 2 || argc == 3) && items > 0);
    use_foundation();
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        if (!strcmp(CASES[i].name, argv[1])) return printf("time\t%.3f\n", measure(CASES[i].run, items)) < 0;
    fprintf(stderr, "no case %s\n", argv[1]);
    return EXIT_UNSUPPORTED;
}
