// Who sent a message, from where, and inside which other send.
#pragma once

#include "trace/stack.h"

// Leaves the enclosing call at the top of the thread's stack, and describes the new one, which is not pushed.
// `selector` is NULL for an event that is no message.
struct trace_call trace_sender_find(const void *return_address, SEL selector, enum trace_kind kind);
