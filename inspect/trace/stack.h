// Each thread's sends that may still be running, outermost first.
//
// Returns are never hooked, since the return-value hand-off must see true return addresses. A send is known
// instead by its slot: the sender's stack pointer and return address. The next event unwinds the real stack,
// and a send whose slot is no longer there is over, whether it returned, threw or was left by longjmp.
#pragma once

#include "trace/event.h"

#include <objc/runtime.h>
#include <stdbool.h>
#include <stdint.h>

struct trace_slot {
    uintptr_t stack;
    const void *return_address;
};

enum trace_stage {
    TRACE_SEARCHING,         // +initialize and the resolver run now.
    TRACE_RUNNING,           // In its method.
    TRACE_FORWARDING,        // It has none.
    TRACE_ASKED_FOR_TARGET,  // The same, and the last step was forwardingTargetForSelector:.
};

struct trace_call {
    struct trace_slot slot;
    SEL selector;
    const void *message;  // What the runtime knows it by, while it searches.
    IMP imp;
    const void *site;  // In the instruction of the program that led to it; or NULL.
    enum trace_kind kind;
    enum trace_author sender;
    enum trace_stage stage;
    unsigned depth;  // How many of the calls around it are shown.
    bool is_shown, is_tail_call;
};

// The stack between an event and the innermost call that is still running.
struct trace_view {
    struct trace_slot slot;    // The event's own.
    struct trace_slot outer;   // The one above it.
    enum trace_author author;  // Of the first frame that is not the runtime's. TRACE_RUNTIME if none is.
    const void *program_return_address;  // Into the program's nearest frame, if there is one.
};

void trace_stack_start(void);

// Forgets the calls that are over. `return_address` is the event's.
struct trace_view trace_stack_unwind(const void *return_address);

// The innermost call, and the one around a call. NULL if there is none. They last until the next push.
struct trace_call *trace_stack_top(void);
struct trace_call *trace_stack_parent(struct trace_call *call);

// Does nothing if memory has run out.
void trace_stack_push(const struct trace_call *call);

// Forgets `call` and those inside it.
void trace_stack_drop(const struct trace_call *call);

static inline bool trace_slot_equal(struct trace_slot a, struct trace_slot b) {
    return a.stack == b.stack && a.return_address == b.return_address;
}
