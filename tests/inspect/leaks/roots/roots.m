// flags: -fobjc-arc
#include "../support/cases.h"

#include <Block_private.h>
#include <objc/objc-internal.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <unistd.h>

// One that holds itself is a leak unless something else holds it too.
@interface Knot : NSObject
@property id itself;
@end
@implementation Knot
@end

__attribute__((noinline)) static Knot *knot(void) {
    Knot *knot = [Knot new];
    return knot.itself = knot;
}

#define HELD(name) __attribute__((objc_precise_lifetime)) id name

id global_variable;
__weak id weak_global_variable;
void **volatile global_memory;
_Thread_local void *volatile thread_variable;
static sem_t ready;

// Called through variables, so that the optimiser neither turns the autorelease into a release nor drops the
// variables of a function that cannot return.
static void (*volatile leave)(int) = exit;
static void *(*volatile add_to_pool)(id) = (void *(*)(id))objc_retainAutorelease;

CASE(global) { global_variable = knot(); }

CASE(function_static) {
    static id shared;
    if (!shared) shared = knot();
}

CASE(weak_global) {
    HELD(object) = [NSObject new];
    (void)(__bridge_retained void *)object;
    weak_global_variable = object;
}

CASE(inside_memory) {
    void **memory = calloc(10, sizeof *memory);
    memory[1] = (__bridge_retained void *)knot();
    global_memory = memory + 5;
}

// Each starts as a block does, with every flag set. One has no descriptor, and the other has a wrong one.
CASE(memory_like_a_block) {
    static const uintptr_t not_a_descriptor[] = {0, 4096, 0, 0, 0, UINTPTR_MAX};
    const void *descriptors[] = {NULL, not_a_descriptor};
    global_memory = calloc(2, sizeof *global_memory);
    for (int i = 0; i < 2; i++) {
        const void *words[] = {_NSConcreteMallocBlock, (void *)UINTPTR_MAX, NULL, descriptors[i],
                               (__bridge_retained void *)knot()};
        global_memory[i] = memcpy(malloc(sizeof words), words, sizeof words);
    }
}

// The new block has the address of the old one, and would have had its contents.
CASE(reused_memory) {
    global_memory = malloc(200);
    global_memory[10] = (__bridge_retained void *)[NSObject new];
    free(global_memory);
    global_memory = malloc(200);
}

CASE(class_association) { objc_setAssociatedObject([Knot class], "key", knot(), OBJC_ASSOCIATION_RETAIN); }

CASE(method_block) {
    id captured = knot();
    class_addMethod([Knot class], sel_registerName("captured"), imp_implementationWithBlock(^{
                        return captured;
                    }), "@@:");
}

CASE(thread_storage) {
    pthread_key_t key;
    pthread_key_create(&key, NULL);
    pthread_setspecific(key, (__bridge_retained void *)knot());
    thread_variable = (__bridge_retained void *)knot();
}

// Makes the next object go into a later page of the pool than the first.
static void fill_pages(void) {
    for (int i = 0; i < 1200; i++) add_to_pool([NSObject new]);
}

CASE(closed_pool) {
    @autoreleasepool {
        fill_pages();
        HELD(object) = [NSObject new];
        add_to_pool(object);
        (void)(__bridge_retained void *)object;
    }
}

CASE(open_pool) {
    fill_pages();
    add_to_pool(knot());
    leave(0);
}

CASE(caller_of_exit) {
    HELD(held) = knot();
    @autoreleasepool {
        knot();
    }
    leave(0);
}

static void *hold_and_wait(void *argument) {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    thread_storage();
    HELD(held) = knot();
    @autoreleasepool {
        add_to_pool(knot());
        @autoreleasepool {
            knot();
        }
        sem_post(&ready);
        while (leave) pause();
    }
    return argument;
}

static void start(void *(*work)(void *), int count) {
    sem_init(&ready, 0, 0);
    for (int i = 0; i < count; i++) {
        pthread_t thread;
        pthread_create(&thread, NULL, work, (__bridge_retained void *)knot());
        pthread_detach(thread);
        sem_wait(&ready);
    }
}

CASE(waiting_threads) { start(hold_and_wait, 3); }

static void *churn(void *argument) {
    sem_post(&ready);
    while (leave) {
        @autoreleasepool {
            Knot *object = [Knot new];
            __weak id weak = object;
            object.itself = ^{
                return weak;
            };
            objc_setAssociatedObject(object, "key", [NSObject new], OBJC_ASSOCIATION_RETAIN);
        }
    }
    return argument;
}

CASE(busy_threads) {
    start(churn, 2);
    usleep(10000);
}

static void *make_knot(void *unused) {
    knot();
    return NULL;
}

CASE(finished_thread) {
    pthread_t thread;
    pthread_create(&thread, NULL, make_knot, NULL);
    pthread_join(thread, NULL);
}
