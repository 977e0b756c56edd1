#include "System/dispatch/instance.h"
#include "System/dispatch/admission.h"
#include "System/dispatch/fatal.h"
#include "System/dispatch/source_type.h"

void *isa_dispatch_object_create(Class cls, size_t size, struct dispatch_queue_s *target) {
    struct isa_dispatch_object *object = (void *)class_createInstance(cls, size - sizeof(Class));
    if (!object) isa_dispatch_exhausted("memory");
    object->target = isa_dispatch_retain(target ?: isa_default_queue());
    return object;
}

void isa_dispatch_object_destroy(struct isa_dispatch_object *object) ISA_UNCHECKED_LOCKING {
    if (object->finalizer && object->context)
        dispatch_async_f(object->target, object->context, object->finalizer);
    isa_dispatch_release(object->target);
}

static struct isa_dispatch_object *unwrap(dispatch_object_t object, const char *function) {
    if (!object._do) isa_dispatch_fatal("%s called with a NULL object", function);
    return (struct isa_dispatch_object *)object._do;
}

void dispatch_retain(dispatch_object_t object) { isa_dispatch_retain(unwrap(object, __func__)); }

void dispatch_release(dispatch_object_t object) { isa_dispatch_release(unwrap(object, __func__)); }

void *dispatch_get_context(dispatch_object_t wrapped) {
    struct isa_dispatch_object *object = unwrap(wrapped, __func__);
    isa_dispatch_object_lock(object);
    void *context = object->context;
    isa_dispatch_object_unlock(object);
    return context;
}

void dispatch_set_context(dispatch_object_t wrapped, void *context) {
    struct isa_dispatch_object *object = unwrap(wrapped, __func__);
    isa_dispatch_object_lock(object);
    if (!object->is_permanent) object->context = context;
    isa_dispatch_object_unlock(object);
}

void dispatch_set_finalizer_f(dispatch_object_t wrapped, dispatch_function_t finalizer) {
    struct isa_dispatch_object *object = unwrap(wrapped, __func__);
    isa_dispatch_object_lock(object);
    object->finalizer = finalizer;
    isa_dispatch_object_unlock(object);
}

static bool is_suspendable(const struct isa_dispatch_object *object) {
    return object->is_queue && !object->is_permanent;
}

void dispatch_suspend(dispatch_object_t object) {
    if (is_suspendable(unwrap(object, __func__))) isa_queue_suspend(object._dq);
}

// A source is retained, because its cancel handler may run at once and release it.
static void open_queue(dispatch_queue_t queue, bool (*change)(dispatch_queue_t queue)) {
    if (queue->kind != ISA_QUEUE_SOURCE) return (void)change(queue);
    isa_dispatch_retain(queue);
    if (change(queue)) isa_source_start((dispatch_source_t)queue);
    isa_dispatch_release(queue);
}

void dispatch_resume(dispatch_object_t object) {
    if (is_suspendable(unwrap(object, __func__))) open_queue(object._dq, isa_queue_resume);
}

void dispatch_activate(dispatch_object_t object) {
    if (is_suspendable(unwrap(object, __func__))) open_queue(object._dq, isa_queue_activate);
}

void dispatch_set_target_queue(dispatch_object_t wrapped, dispatch_queue_t queue) {
    struct isa_dispatch_object *object = unwrap(wrapped, __func__);
    if (object->is_permanent) return;
    if (!queue) queue = isa_default_queue();
    if (object->is_queue) return isa_queue_retarget(wrapped._dq, queue);

    isa_dispatch_retain(queue);
    isa_dispatch_object_lock(object);
    dispatch_queue_t old = object->target;
    object->target = queue;
    isa_dispatch_object_unlock(object);
    isa_dispatch_release(old);
}
