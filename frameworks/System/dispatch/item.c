#include "System/dispatch/item.h"
#include "System/dispatch/admission.h"
#include "System/dispatch/callout.h"
#include "System/dispatch/cancellable.h"
#include "System/dispatch/current.h"
#include "System/dispatch/deadlock.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/fork.h"
#include "System/lock/spin.h"
#include <Block.h>
#include <Block_private.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static struct isa_item *create(size_t size, dispatch_queue_t queue, void *context,
                               dispatch_function_t function) {
    struct isa_item *item = isa_dispatch_resize(NULL, size);
    *item = (struct isa_item){.function = function, .context = context, .queue = isa_dispatch_retain(queue)};
    return item;
}

struct isa_item *isa_item_create(dispatch_queue_t queue, void *context, dispatch_function_t function) {
    return create(sizeof(struct isa_item), queue, context, function);
}

// Nothing else can refer to the copy of a block that was on the stack. So it needs no retain count, and can
// share the item's allocation. That matters, because memory that another thread frees is slow to allocate
// again.
struct item_with_block {
    struct isa_item item;
    _Alignas(max_align_t) char block[];
};

static const struct Block_descriptor_2 *helpers_of(const struct Block_layout *block) {
    return block->flags & BLOCK_HAS_COPY_DISPOSE ? (const void *)(block->descriptor + 1) : NULL;
}

static void call_and_dispose_block(void *block) {
    isa_call_block(block);
    if (helpers_of(block)) helpers_of(block)->dispose(block);
}

static struct isa_item *create_with_stack_block(dispatch_queue_t queue, const struct Block_layout *block) {
    size_t size = block->descriptor->size;
    struct item_with_block *both = (void *)create(sizeof *both + size, queue, NULL, call_and_dispose_block);
    both->item.context = memcpy(both->block, block, size);
    if (helpers_of(block)) helpers_of(block)->copy(both->block, block);
    return &both->item;
}

struct isa_item *isa_item_create_with_block(dispatch_queue_t queue, dispatch_block_t block) {
    const struct Block_layout *layout = (const void *)block;
    if (layout->isa == _NSConcreteStackBlock) return create_with_stack_block(queue, layout);
    struct isa_item *item = isa_item_create(queue, _Block_copy(block), isa_call_and_release_block);
    item->is_barrier = isa_block_is_barrier(block);
    return item;
}

// The autorelease pool drains inside the item's frame, since the item still holds its places while the
// -dealloc methods run.
static void call_in_pool(void *context) {
    const struct isa_item *item = context;
    void *pool = objc_autoreleasePoolPush();
    item->function(item->context);
    objc_autoreleasePoolPop(pool);
}

bool isa_item_run(struct isa_item *item) {
    if (isa_queue_take_back_if_suspended(item)) return false;
    isa_frames_call(item, call_in_pool, item);
    return true;
}

void isa_item_finish(struct isa_item *item) {
    dispatch_queue_t queue = item->queue;
    if (item->waiter) {
        item->waiter->has_run = true;
        isa_event_signal(&item->waiter->event);
        return;
    }
    // The last release of a queue or a source also releases the user's handlers, which may autorelease
    // objects.
    void *pool = objc_autoreleasePoolPush();
    isa_dispatch_release(queue);
    objc_autoreleasePoolPop(pool);
    if (item->group) dispatch_group_leave(item->group);
    free(item);
}

static void submit(struct isa_item *item, bool is_barrier) {
    item->is_barrier |= is_barrier;
    isa_queue_submit(item);
}

// Waits until the item holds its places. Returns true if the caller must now run the item, or false if the
// main thread has run it.
static bool wait_for_places(struct isa_item *item) {
    isa_fork_refuse_in_child();
    struct isa_waiter waiter = {.frames = isa_frames_current(), .is_on_main_thread = isa_is_main_thread()};
    item->waiter = &waiter;
    isa_queue_submit(item);
    for (struct isa_spin spin = {0}; !waiter.event.is_signalled && isa_spin(&spin);) continue;
    struct isa_wait wait = {.item = item};
    while (!isa_event_wait(&waiter.event, isa_deadlock_next_check(&wait))) isa_deadlock_check(&wait);
    isa_deadlock_end_wait(&wait);
    item->waiter = NULL;
    return !waiter.has_run;
}

static inline void submit_and_wait(dispatch_queue_t queue, void *context, dispatch_function_t work,
                                   bool is_barrier) {
    struct isa_item item = {.function = work, .context = context, .queue = queue, .is_barrier = is_barrier};
    // The work may release the caller's reference to the queue.
    isa_dispatch_retain(queue);
    if (isa_quick_places_take(&queue->quick_places, isa_queue_needs_exclusive_place(queue, &item)) ||
        isa_queue_take_place_at_once(&item) || wait_for_places(&item)) {
        isa_frames_call(&item, work, context);
        if (!isa_quick_places_give_up(&queue->quick_places)) isa_queue_give_up_places(queue);
    }
    isa_dispatch_release(queue);
}

// A block's own function takes the block as its argument. dispatch_sync calls it directly, where
// isa_call_block would add a second indirect call to its fast path.
static dispatch_function_t function_of(dispatch_block_t block) {
    return (dispatch_function_t)((struct Block_layout *)(void *)block)->invoke;
}

void dispatch_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
    ISA_DISPATCH_REQUIRE(queue);
    ISA_DISPATCH_REQUIRE(work);
    submit(isa_item_create(queue, context, work), false);
}

void dispatch_async(dispatch_queue_t queue, dispatch_block_t block) {
    ISA_DISPATCH_REQUIRE(queue);
    ISA_DISPATCH_REQUIRE(block);
    submit(isa_item_create_with_block(queue, block), false);
}

void dispatch_barrier_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
    ISA_DISPATCH_REQUIRE(queue);
    ISA_DISPATCH_REQUIRE(work);
    submit(isa_item_create(queue, context, work), true);
}

void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block) {
    ISA_DISPATCH_REQUIRE(queue);
    ISA_DISPATCH_REQUIRE(block);
    submit(isa_item_create_with_block(queue, block), true);
}

void dispatch_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
    ISA_DISPATCH_REQUIRE(queue);
    ISA_DISPATCH_REQUIRE(work);
    submit_and_wait(queue, context, work, false);
}

void dispatch_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) {
    ISA_DISPATCH_REQUIRE(queue);
    ISA_DISPATCH_REQUIRE(block);
    submit_and_wait(queue, (void *)block, function_of(block),
                    queue->kind == ISA_QUEUE_CONCURRENT && isa_block_is_barrier(block));
}

void dispatch_barrier_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
    ISA_DISPATCH_REQUIRE(queue);
    ISA_DISPATCH_REQUIRE(work);
    submit_and_wait(queue, context, work, true);
}

void dispatch_barrier_sync(dispatch_queue_t queue, DISPATCH_NOESCAPE dispatch_block_t block) {
    ISA_DISPATCH_REQUIRE(queue);
    ISA_DISPATCH_REQUIRE(block);
    submit_and_wait(queue, (void *)block, function_of(block), true);
}
