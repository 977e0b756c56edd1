// A source is a serial queue whose only items are calls of its handlers, which gives it suspension, a target
// and handlers that never overlap. The poller's lock guards the fields that a source adds to a queue. These
// stay true:
//   1. At most one delivery is waiting. Events that come meanwhile are merged into `pending`.
//   2. A timer or a watch does not retain its source, so that the last release stops it. A waiting item does
//      retain the source, and stops it if it finds that it is the only owner. Otherwise a slow handler would
//      keep its source alive for ever.
//   3. A source starts when it is activated, and stops before dispatch_source_cancel returns. So it has let
//      go of its descriptor before the cancel handler runs.
#pragma once
#include "System/dispatch/admission.h"
#include "System/dispatch/poller.h"

// What differs between the types. The functions are called with the poller's lock held, and all but `merge`
// may be NULL.
struct dispatch_source_type_s {
    const char *name;
    size_t size;  // The size of the type's structure, which starts with a struct dispatch_source_s.
    uintptr_t least_handle, greatest_handle, known_mask;
    bool needs_mask;
    uintptr_t (*merge)(uintptr_t pending, uintptr_t value);
    void (*start)(dispatch_source_t source);
    void (*stop)(dispatch_source_t source);  // It may be called again, or with no start.

    // For a type that reports a state, and not a count of events. `measure` gives the data just before the
    // handler runs, or returns false if the state has passed. `wait_again` is called afterwards in both
    // cases.
    bool (*measure)(dispatch_source_t source, uintptr_t *data);
    void (*wait_again)(dispatch_source_t source);
};

// At most one of the two fields is set.
struct isa_handler {
    dispatch_function_t function;
    dispatch_block_t block;
};

struct dispatch_source_s {
    struct dispatch_queue_s queue;
    dispatch_source_type_t type;  // `type`, `handle` and `mask` never change.
    uintptr_t handle, mask;
    struct isa_handler on_registration ISA_GUARDED_BY(isa_poller_lock);
    struct isa_handler on_event ISA_GUARDED_BY(isa_poller_lock);
    struct isa_handler on_cancel ISA_GUARDED_BY(isa_poller_lock);
    uintptr_t pending ISA_GUARDED_BY(isa_poller_lock);
    uintptr_t delivered ISA_GUARDED_BY(isa_poller_lock);
    bool has_started ISA_GUARDED_BY(isa_poller_lock);
    bool has_delivery_waiting ISA_GUARDED_BY(isa_poller_lock);
    bool is_cancelled ISA_GUARDED_BY(isa_poller_lock);
};

static inline uintptr_t isa_merge_by_adding(uintptr_t pending, uintptr_t value) { return pending + value; }
static inline uintptr_t isa_merge_bits(uintptr_t pending, uintptr_t value) { return pending | value; }

// Merges the value into the source's data, and has the event handler called unless the result is 0.
void isa_source_note_event(dispatch_source_t source, uintptr_t value) ISA_REQUIRES(isa_poller_lock);

// Call this once, when the source has been activated.
void isa_source_start(dispatch_source_t source);
