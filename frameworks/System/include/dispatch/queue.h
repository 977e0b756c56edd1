// Queues. Each starts its items in order: a serial queue one at a time, a concurrent queue many at once.
#pragma once
#include <dispatch/time.h>
#include <sys/qos.h>

typedef qos_class_t dispatch_qos_class_t;

typedef long dispatch_queue_priority_t;
#define DISPATCH_QUEUE_PRIORITY_HIGH 2
#define DISPATCH_QUEUE_PRIORITY_DEFAULT 0
#define DISPATCH_QUEUE_PRIORITY_LOW (-2)
#define DISPATCH_QUEUE_PRIORITY_BACKGROUND INT16_MIN

// The frequency has no effect: each asynchronous item always has its own autorelease pool.
typedef unsigned long dispatch_autorelease_frequency_t;
enum {
    DISPATCH_AUTORELEASE_FREQUENCY_INHERIT,
    DISPATCH_AUTORELEASE_FREQUENCY_WORK_ITEM,
    DISPATCH_AUTORELEASE_FREQUENCY_NEVER,
};

DISPATCH_EXPORT struct dispatch_queue_attr_s _dispatch_queue_attr_concurrent;
#define DISPATCH_QUEUE_SERIAL NULL
#define DISPATCH_QUEUE_CONCURRENT                                                                            \
    DISPATCH_GLOBAL_OBJECT(dispatch_queue_attr_t, _dispatch_queue_attr_concurrent)
#define DISPATCH_QUEUE_SERIAL_INACTIVE dispatch_queue_attr_make_initially_inactive(DISPATCH_QUEUE_SERIAL)
#define DISPATCH_QUEUE_CONCURRENT_INACTIVE                                                                   \
    dispatch_queue_attr_make_initially_inactive(DISPATCH_QUEUE_CONCURRENT)
#define DISPATCH_QUEUE_SERIAL_WITH_AUTORELEASE_POOL DISPATCH_QUEUE_SERIAL
#define DISPATCH_QUEUE_CONCURRENT_WITH_AUTORELEASE_POOL DISPATCH_QUEUE_CONCURRENT

DISPATCH_EXPORT dispatch_queue_attr_t dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_t base);
DISPATCH_EXPORT dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(dispatch_queue_attr_t base,
                                                                              dispatch_qos_class_t qos,
                                                                              int relative_priority);
DISPATCH_EXPORT dispatch_queue_attr_t dispatch_queue_attr_make_with_autorelease_frequency(
    dispatch_queue_attr_t base, dispatch_autorelease_frequency_t frequency);

// The label is copied, and may be NULL. A queue lives at least until its items have run.
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_queue_t
dispatch_queue_create(const char *label, dispatch_queue_attr_t attributes);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_queue_t dispatch_queue_create_with_target(
    const char *label, dispatch_queue_attr_t attributes, dispatch_queue_t target);

// Returns the class that the queue was created with, or QOS_CLASS_UNSPECIFIED. The pointer may be NULL.
DISPATCH_EXPORT dispatch_qos_class_t dispatch_queue_get_qos_class(dispatch_queue_t queue,
                                                                  int *relative_priority);

// The main queue's items run on the main thread, while it is in its run loop or in dispatch_main.
DISPATCH_EXPORT struct dispatch_queue_s _dispatch_main_q;
DISPATCH_INLINE dispatch_queue_main_t dispatch_get_main_queue(void) {
    return DISPATCH_GLOBAL_OBJECT(dispatch_queue_main_t, _dispatch_main_q);
}
DISPATCH_EXPORT DISPATCH_NORETURN void dispatch_main(void);

// `identifier` is a priority or a quality of service, and `flags` should be 0. Returns NULL for an unknown
// identifier or flag.
DISPATCH_EXPORT dispatch_queue_global_t dispatch_get_global_queue(intptr_t identifier, uintptr_t flags);

// Outside any item, this returns the main queue on the main thread, and the default global queue on any other
// thread.
DISPATCH_EXPORT dispatch_queue_t dispatch_get_current_queue(void);

#define DISPATCH_CURRENT_QUEUE_LABEL NULL
DISPATCH_EXPORT const char *dispatch_queue_get_label(dispatch_queue_t queue);

// A queue can hold a value for each key. Keys are compared as pointers. The destructor runs on a global queue
// once the value is replaced or the queue is gone. dispatch_get_specific asks the current queue and then its
// targets.
DISPATCH_EXPORT void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key, void *value,
                                                 dispatch_function_t destructor);
DISPATCH_EXPORT void *dispatch_queue_get_specific(dispatch_queue_t queue, const void *key);
DISPATCH_EXPORT void *dispatch_get_specific(const void *key);

// dispatch_assert_queue stops the program unless the caller is inside an item of the queue.
// dispatch_assert_queue_barrier also requires that no other item of the queue can be running.
// dispatch_assert_queue_not stops the program if the caller is inside an item of the queue.
DISPATCH_EXPORT void dispatch_assert_queue(dispatch_queue_t queue);
DISPATCH_EXPORT void dispatch_assert_queue_barrier(dispatch_queue_t queue);
DISPATCH_EXPORT void dispatch_assert_queue_not(dispatch_queue_t queue);

// An asynchronous item runs on a worker thread, inside an autorelease pool. A synchronous one runs on the
// caller's thread, unless it is for the main queue. A synchronous call that would wait for the caller's own
// item stops the program. A barrier runs alone on its queue, unless that is a global one.
DISPATCH_EXPORT void dispatch_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work);
DISPATCH_EXPORT void dispatch_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work);
DISPATCH_EXPORT void dispatch_barrier_async_f(dispatch_queue_t queue, void *context,
                                              dispatch_function_t work);
DISPATCH_EXPORT void dispatch_barrier_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work);
DISPATCH_EXPORT void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue, void *context,
                                      dispatch_function_t work);

// Runs the work for each index below `count`, in parallel if the queue allows, and returns when all is done.
#define DISPATCH_APPLY_AUTO ((dispatch_queue_t)0)
DISPATCH_EXPORT void dispatch_apply_f(size_t count, dispatch_queue_t queue, void *context,
                                      void (*work)(void *context, size_t index));

#ifdef __BLOCKS__
DISPATCH_EXPORT void dispatch_async(dispatch_queue_t queue, dispatch_block_t block);
DISPATCH_EXPORT void dispatch_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block);
DISPATCH_EXPORT void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block);
DISPATCH_EXPORT void dispatch_barrier_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block);
DISPATCH_EXPORT void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block);
DISPATCH_EXPORT void dispatch_apply(size_t count, dispatch_queue_t queue,
                                    DISPATCH_NOESCAPE void (^block)(size_t index));
#endif
