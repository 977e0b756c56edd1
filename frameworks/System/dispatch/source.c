// What all sources do, and the data sources.
#include "System/dispatch/fatal.h"
#include "System/dispatch/fork.h"
#include "System/dispatch/source_type.h"
#include <Block.h>

FND_DECLARE_CLASS(OS_dispatch_source);

static uintptr_t replace(uintptr_t pending, uintptr_t value) { return value; }

#define DATA_TYPE(name, merger)                                                                              \
    { name, sizeof(struct dispatch_source_s), .greatest_handle = UINTPTR_MAX, .merge = (merger) }

const struct dispatch_source_type_s _dispatch_source_type_data_add =
                                        DATA_TYPE("data-add", isa_merge_by_adding),
                                    _dispatch_source_type_data_or = DATA_TYPE("data-or", isa_merge_bits),
                                    _dispatch_source_type_data_replace = DATA_TYPE("data-replace", replace);

// Calls the handler, and releases its block.
static void call(dispatch_source_t source, struct isa_handler handler) {
    if (handler.function) handler.function(dispatch_get_context(source));
    if (handler.block) handler.block();
    Block_release(handler.block);
}

static void stop(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    source->is_cancelled = true;
    if (source->type->stop) source->type->stop(source);
}

static void wait_again(dispatch_source_t source) {
    ISA_HOLD(&isa_poller_lock);
    if (!source->is_cancelled) source->type->wait_again(source);
}

// A source with no handler does not wait again until it gets one, since its descriptor would stay ready.
static void deliver(void *context) {
    dispatch_source_t source = context;
    struct isa_handler handler = {0};
    isa_poller_take_lock();
    source->has_delivery_waiting = false;
    if (_objc_rootRetainCount((id)source) == 1) stop(source);
    bool is_wanted = !source->is_cancelled && (source->on_event.function || source->on_event.block);
    uintptr_t data = source->pending;
    if (is_wanted && data && (!source->type->measure || source->type->measure(source, &data))) {
        source->delivered = data;
        handler = (struct isa_handler){source->on_event.function, Block_copy(source->on_event.block)};
    }
    if (is_wanted || !source->type->measure) source->pending = 0;
    isa_unlock(&isa_poller_lock);
    call(source, handler);
    if (is_wanted && source->type->wait_again) wait_again(source);
}

static void submit_pending(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    if (!source->pending || !source->has_started || source->has_delivery_waiting || source->is_cancelled)
        return;
    // An event can come while -dealloc waits for the lock.
    if (!_objc_rootTryRetain((id)source)) return;
    source->has_delivery_waiting = true;
    struct isa_item *item = isa_item_create(&source->queue, source, deliver);
    isa_dispatch_release(source);  // This is not the last reference, since the item holds one.
    isa_queue_submit(item);
}

void isa_source_note_event(dispatch_source_t source, uintptr_t value) {
    source->pending = source->type->merge(source->pending, value);
    submit_pending(source);
}

dispatch_source_t dispatch_source_create(dispatch_source_type_t type, uintptr_t handle, uintptr_t mask,
                                         dispatch_queue_t queue) {
    ISA_DISPATCH_REQUIRE(type);
    if (handle < type->least_handle || handle > type->greatest_handle) return NULL;
    if (mask & ~type->known_mask || (type->needs_mask && !mask)) return NULL;
    dispatch_source_t source = isa_dispatch_object_create(FND_CLASS(OS_dispatch_source), type->size, queue);
    isa_queue_initialize(&source->queue, ISA_QUEUE_SOURCE, type->name, true);
    source->type = type;
    source->handle = handle;
    source->mask = mask;
    return source;
}

void isa_source_destroy(void *object) ISA_UNCHECKED_LOCKING {
    dispatch_source_t source = object;
    isa_poller_take_lock();
    stop(source);
    isa_unlock(&isa_poller_lock);
    isa_queue_destroy(&source->queue);
    Block_release(source->on_registration.block);
    Block_release(source->on_event.block);
    Block_release(source->on_cancel.block);
}

void dispatch_source_merge_data(dispatch_source_t source, uintptr_t value) {
    ISA_DISPATCH_REQUIRE(source);
    if (source->type->stop) isa_dispatch_fatal("Attempt to merge data into a %s source", source->type->name);
    isa_poller_take_lock();
    isa_source_note_event(source, value);
    isa_unlock(&isa_poller_lock);
}

uintptr_t dispatch_source_get_data(dispatch_source_t source) {
    ISA_DISPATCH_REQUIRE(source);
    isa_poller_take_lock();
    uintptr_t data = source->delivered;
    isa_unlock(&isa_poller_lock);
    return data;
}

uintptr_t dispatch_source_get_handle(dispatch_source_t source) {
    ISA_DISPATCH_REQUIRE(source);
    return source->handle;
}

uintptr_t dispatch_source_get_mask(dispatch_source_t source) {
    ISA_DISPATCH_REQUIRE(source);
    return source->mask;
}

static struct isa_handler exchange(struct isa_handler *slot, struct isa_handler handler) {
    isa_poller_take_lock();
    struct isa_handler old = *slot;
    *slot = handler;
    isa_unlock(&isa_poller_lock);
    return old;
}

static void announce_registration(void *context) {
    dispatch_source_t source = context;
    if (!dispatch_source_testcancel(source))
        call(source, exchange(&source->on_registration, (struct isa_handler){0}));
}

static void submit_registration(dispatch_source_t source) ISA_REQUIRES(isa_poller_lock) {
    if (source->has_started && (source->on_registration.function || source->on_registration.block))
        dispatch_async_f(&source->queue, source, announce_registration);
}

void isa_source_start(dispatch_source_t source) {
    isa_poller_take_lock();
    source->has_started = true;
    submit_registration(source);
    if (source->type->start && !source->is_cancelled) {
        isa_fork_note_thread();
        source->type->start(source);
    }
    submit_pending(source);
    isa_unlock(&isa_poller_lock);
}

static void finish_cancelling(void *context) {
    dispatch_source_t source = context;
    struct isa_handler on_event = exchange(&source->on_event, (struct isa_handler){0});
    call(source, exchange(&source->on_cancel, (struct isa_handler){0}));
    Block_release(on_event.block);
    _Block_release(exchange(&source->on_registration, (struct isa_handler){0}).block);
}

void dispatch_source_cancel(dispatch_source_t source) {
    ISA_DISPATCH_REQUIRE(source);
    isa_poller_take_lock();
    if (!source->is_cancelled) dispatch_async_f(&source->queue, source, finish_cancelling);
    stop(source);
    isa_unlock(&isa_poller_lock);
}

intptr_t dispatch_source_testcancel(dispatch_source_t source) {
    ISA_DISPATCH_REQUIRE(source);
    isa_poller_take_lock();
    bool is_cancelled = source->is_cancelled;
    isa_unlock(&isa_poller_lock);
    return is_cancelled;
}

static void set_handler(struct isa_handler *slot, dispatch_function_t function, dispatch_block_t block) {
    _Block_release(exchange(slot, (struct isa_handler){function, Block_copy(block)}).block);
}

static void set_event_handler(dispatch_source_t source, dispatch_function_t function,
                              dispatch_block_t block) {
    set_handler(&source->on_event, function, block);
    ISA_HOLD(&isa_poller_lock);
    submit_pending(source);
}

static void set_registration_handler(dispatch_source_t source, dispatch_function_t function,
                                     dispatch_block_t block) {
    set_handler(&source->on_registration, function, block);
    ISA_HOLD(&isa_poller_lock);
    submit_registration(source);
}

void dispatch_source_set_registration_handler(dispatch_source_t source, dispatch_block_t handler) {
    ISA_DISPATCH_REQUIRE(source);
    set_registration_handler(source, NULL, handler);
}

void dispatch_source_set_registration_handler_f(dispatch_source_t source, dispatch_function_t handler) {
    ISA_DISPATCH_REQUIRE(source);
    set_registration_handler(source, handler, NULL);
}

void dispatch_source_set_event_handler(dispatch_source_t source, dispatch_block_t handler) {
    ISA_DISPATCH_REQUIRE(source);
    set_event_handler(source, NULL, handler);
}

void dispatch_source_set_event_handler_f(dispatch_source_t source, dispatch_function_t handler) {
    ISA_DISPATCH_REQUIRE(source);
    set_event_handler(source, handler, NULL);
}

void dispatch_source_set_cancel_handler(dispatch_source_t source, dispatch_block_t handler) {
    ISA_DISPATCH_REQUIRE(source);
    set_handler(&source->on_cancel, NULL, handler);
}

void dispatch_source_set_cancel_handler_f(dispatch_source_t source, dispatch_function_t handler) {
    ISA_DISPATCH_REQUIRE(source);
    set_handler(&source->on_cancel, handler, NULL);
}
