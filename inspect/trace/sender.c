#include "trace/sender.h"

#include "trace/image.h"
#include "trace/selector.h"
#include "trace/tail.h"

static bool is_counting(enum trace_kind kind) {
    return kind == TRACE_RETAIN || kind == TRACE_RELEASE || kind == TRACE_AUTORELEASE;
}

// Tail calls share a slot. This is the call that began such a chain.
static struct trace_call *first_in_slot(struct trace_call *call) {
    for (struct trace_call *parent;
         (parent = trace_stack_parent(call)) && trace_slot_equal(parent->slot, call->slot);)
        call = parent;
    return call;
}

static bool is_redirect(const struct trace_call *top, const struct trace_call *call) {
    return top && top->stage == TRACE_ASKED_FOR_TARGET && trace_slot_equal(top->slot, call->slot) &&
           top->selector == call->selector;
}

// A send from the slot of the last one is a tail call, or else the same instruction run again.
static void settle_shared_slot(struct trace_call *top, const struct trace_call *call) {
    struct trace_call *repeated = first_in_slot(top);
    // A chain never holds a selector twice, so no loop can make it grow.
    if (top->stage == TRACE_RUNNING && trace_tail_site(trace_tail_body(top->imp), is_counting(call->kind)))
        while (repeated <= top && repeated->selector != call->selector) repeated++;
    trace_stack_drop(repeated);
}

// In a loop, objc_alloc_init sends +alloc from below the slot that the last round's -init had.
static void settle_reopened_slot(struct trace_call *top, const struct trace_call *call) {
    struct trace_call *first = first_in_slot(top);
    unsigned old = trace_selector_traits(first->selector), new = trace_selector_traits(call->selector);
    if (call->kind == TRACE_LOAD_WEAK) new = TRACE_OPENS_STORE;
    if (top->stage == TRACE_RUNNING && ((old & TRACE_CLOSES_INIT && new &TRACE_OPENS_INIT) ||
                                        (old & TRACE_CLOSES_STORE && new &TRACE_OPENS_STORE)))
        trace_stack_drop(first);
}

// No frame but the runtime's lies between the two, so `parent`'s method, or its search, is the sender.
static void credit_parent(struct trace_call *call, const struct trace_call *parent) {
    call->sender =
        parent->stage == TRACE_RUNNING ? trace_image_author((const void *)parent->imp) : TRACE_RUNTIME;
    call->site = parent->site;
    if (call->sender != TRACE_PROGRAM) return;
    const void *body = trace_tail_body(parent->imp), *jump = trace_tail_site(body, is_counting(call->kind));
    call->site = jump ? jump : body;
    call->is_tail_call = true;
}

static void credit_frames(struct trace_call *call, struct trace_view view, const struct trace_call *parent) {
    call->sender = view.author;
    // The C library sends nothing: either the runtime is cleaning up, or a callback ended in a tail call.
    if (view.author == TRACE_SYSTEM) {
        call->is_tail_call = trace_image_author(view.slot.return_address) == TRACE_SYSTEM;
        call->sender = call->is_tail_call ? TRACE_PROGRAM : TRACE_RUNTIME;
    }
    if (!view.program_return_address) {
        call->site = parent ? parent->site : NULL;
        return;
    }
    call->site = trace_tail_site_of_callee(view.program_return_address, is_counting(call->kind));
    call->is_tail_call |= call->site && view.author == TRACE_PROGRAM;
    if (!call->site) call->site = (const char *)view.program_return_address - 1;
}

// A program may itself send +initialize or methodSignatureForSelector:, and then they are plain messages.
static void settle_kind(struct trace_call *call, const struct trace_call *parent) {
    if (call->kind == TRACE_INITIALIZE || call->kind == TRACE_RESOLVE) {
        if (trace_image_author(call->slot.return_address) == TRACE_RUNTIME)
            call->sender = TRACE_RUNTIME, call->is_tail_call = false;
        else
            call->kind = TRACE_SEND;
    } else if (call->kind == TRACE_FORWARD) {
        bool is_step = parent && (parent->stage >= TRACE_FORWARDING || parent->kind == TRACE_FORWARD);
        if (!is_step || call->sender == TRACE_PROGRAM) call->kind = TRACE_SEND;
    }
}

struct trace_call trace_sender_find(const void *return_address, SEL selector, enum trace_kind kind) {
    struct trace_view view = trace_stack_unwind(return_address);
    struct trace_call call = {.slot = view.slot, .selector = selector, .kind = kind};
    struct trace_call *top = trace_stack_top();
    if (is_redirect(top, &call)) {
        call.kind = TRACE_REDIRECT;
    } else if (top && view.author == TRACE_RUNTIME) {
        if (selector && kind != TRACE_LOAD && trace_slot_equal(top->slot, call.slot))
            settle_shared_slot(top, &call);
        else if (kind == TRACE_LOAD && top->kind == TRACE_LOAD && trace_slot_equal(top->slot, view.outer))
            trace_stack_drop(top);
        else
            settle_reopened_slot(top, &call);
        if (trace_stack_top() != top) view = trace_stack_unwind(return_address);
    }
    // The runtime calls +load after it has told us, from another place in the same frame.
    if (kind == TRACE_LOAD) call.slot = view.outer;

    const struct trace_call *parent = trace_stack_top();
    if (parent && view.author == TRACE_RUNTIME)
        credit_parent(&call, parent);
    else
        credit_frames(&call, view, parent);
    settle_kind(&call, parent);
    call.depth = parent ? parent->depth + parent->is_shown : 0;
    return call;
}
