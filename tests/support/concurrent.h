// Threads for Objective-C tests: start and join, gates, and races that stop after a fixed time.
#pragma once
#include "test.h"

#include <Block.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>
#include <time.h>
#include <unistd.h>

enum { RACE_THREADS = 4 };

static inline void *run_thread_body(void *body) {
    ((__bridge void (^)(void))body)();
    _Block_release(body);
    return NULL;
}

static inline pthread_t start_thread(void (^body)(void)) {
    pthread_t thread;
    CHECK_EQUAL(pthread_create(&thread, NULL, run_thread_body, _Block_copy((__bridge void *)body)), 0);
    return thread;
}

static inline void join_thread(pthread_t thread) { CHECK_EQUAL(pthread_join(thread, NULL), 0); }

// Returns once the thread has exited.
static inline void on_another_thread(void (^body)(void)) { join_thread(start_thread(body)); }

// Gives other threads time to do something that they must not. A slow machine only weakens the test.
static inline void linger(void) { usleep(30 * 1000); }

// A gate starts closed and stays open once opened.
struct gate {
    pthread_mutex_t lock;
    pthread_cond_t opened;
    bool is_open;
};

#define CLOSED_GATE                                                                                          \
    { PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, false }

static inline void open_gate(struct gate *gate) {
    pthread_mutex_lock(&gate->lock);
    gate->is_open = true;
    pthread_cond_broadcast(&gate->opened);
    pthread_mutex_unlock(&gate->lock);
}

static inline void pass_gate(struct gate *gate) {
    pthread_mutex_lock(&gate->lock);
    while (!gate->is_open) pthread_cond_wait(&gate->opened, &gate->lock);
    pthread_mutex_unlock(&gate->lock);
}

// Starts `body` on RACE_THREADS threads at once and waits for them all. Number 0 is the calling thread.
static inline void in_parallel(void (^body)(int thread)) {
    pthread_barrier_t barrier, *start = &barrier;
    pthread_barrier_init(start, NULL, RACE_THREADS);
    pthread_t threads[RACE_THREADS];
    for (int thread = 1; thread < RACE_THREADS; thread++) {
        threads[thread] = start_thread(^{
            pthread_barrier_wait(start);
            body(thread);
        });
    }
    pthread_barrier_wait(start);
    body(0);
    for (int thread = 1; thread < RACE_THREADS; thread++) join_thread(threads[thread]);
    pthread_barrier_destroy(start);
}

static inline double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Runs `round` at least twice, and then again until the time is up.
static inline void repeat_for(double seconds, void (^round)(int number)) {
    double end = seconds_now() + seconds;
    for (int number = 0; number < 2 || seconds_now() < end; number++) round(number);
}

// Runs `step` in phases: on one thread for long enough that the runtime biases its locks to that thread, then
// on several, which revokes the bias. The lone thread is in turn one that joins the crowd and one that has
// exited.
static inline void race_in_phases(double seconds, void (^step)(int thread)) {
    void (^steps)(int) = ^(int thread) {
        for (int count = 0; count < 1500; count++) step(thread);
    };
    repeat_for(seconds, ^(int number) {
        if (number % 2 == 0) {
            steps(0);
        } else {
            on_another_thread(^{
                steps(1);
            });
        }
        in_parallel(steps);
    });
}
