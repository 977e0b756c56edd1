// The header that every dispatch object starts with. A dispatch object is a C structure that is also an
// instance of one of the classes in classes.m. So the runtime counts its references, and -dealloc calls its
// module's destructor.
#pragma once
#include "System/lock/lock.h"
#include "support/classes.h"
#include <dispatch/dispatch.h>

ISA_LOCK_FAMILY(isa_dispatch_object_locks);

struct isa_dispatch_object {
    Class isa;
    struct isa_lock lock;  // Guards the fields below, and those that each kind of object adds.
    bool is_queue;         // Also true for a source, which is built on a queue. Constant.
    bool is_permanent;     // True for the main queue and the global queues. Constant.
    void *context ISA_GUARDED_BY(isa_dispatch_object_locks);
    dispatch_function_t finalizer ISA_GUARDED_BY(isa_dispatch_object_locks);
    struct dispatch_queue_s *target;  // Retained. NULL only in a permanent queue.
};

static inline void isa_dispatch_object_lock(struct isa_dispatch_object *object)
    ISA_ACQUIRES(isa_dispatch_object_locks) ISA_UNCHECKED_LOCKING {
    isa_lock(&object->lock);
}

static inline void isa_dispatch_object_unlock(struct isa_dispatch_object *object)
    ISA_RELEASES(isa_dispatch_object_locks) ISA_UNCHECKED_LOCKING {
    isa_unlock(&object->lock);
}

// Returns a zeroed object of `size` bytes with a retain count of 1. A NULL target means the default global
// queue.
void *isa_dispatch_object_create(Class cls, size_t size, struct dispatch_queue_s *target);

// Submits the object's finalizer to its target, and releases the target.
void isa_dispatch_object_destroy(struct isa_dispatch_object *object);

static inline void *isa_dispatch_retain(void *object) { return objc_retain((id)object); }
static inline void isa_dispatch_release(void *object) { objc_release((id)object); }

// The destructors of the kinds whose structures are private.
void isa_channel_destroy(void *channel);
void isa_semaphore_destroy(void *semaphore);
void isa_source_destroy(void *source);
