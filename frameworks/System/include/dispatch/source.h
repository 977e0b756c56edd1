// Sources: timers, descriptors, signals, processes, files, and values that the program merges in. Events that
// come before the handler has run are merged into one, and two calls of a handler never overlap.
#pragma once
#include <dispatch/time.h>
#include <signal.h>

typedef const struct dispatch_source_type_s *dispatch_source_type_t;
DISPATCH_EXPORT const struct dispatch_source_type_s _dispatch_source_type_timer;
DISPATCH_EXPORT const struct dispatch_source_type_s _dispatch_source_type_data_add;
DISPATCH_EXPORT const struct dispatch_source_type_s _dispatch_source_type_data_or;
DISPATCH_EXPORT const struct dispatch_source_type_s _dispatch_source_type_data_replace;
DISPATCH_EXPORT const struct dispatch_source_type_s _dispatch_source_type_read;
DISPATCH_EXPORT const struct dispatch_source_type_s _dispatch_source_type_write;
DISPATCH_EXPORT const struct dispatch_source_type_s _dispatch_source_type_signal;
DISPATCH_EXPORT const struct dispatch_source_type_s _dispatch_source_type_proc;
DISPATCH_EXPORT const struct dispatch_source_type_s _dispatch_source_type_vnode;

#define DISPATCH_SOURCE_TYPE_DATA_ADD (&_dispatch_source_type_data_add)
#define DISPATCH_SOURCE_TYPE_DATA_OR (&_dispatch_source_type_data_or)
#define DISPATCH_SOURCE_TYPE_DATA_REPLACE (&_dispatch_source_type_data_replace)

// The data is how often the timer has fired since the handler last ran.
#define DISPATCH_SOURCE_TYPE_TIMER (&_dispatch_source_type_timer)
#define DISPATCH_TIMER_STRICT 0x1
typedef unsigned long dispatch_source_timer_flags_t;

// The handle is a descriptor, which must stay open until the source is cancelled. The handler runs again for
// as long as it is ready. The data estimates the bytes that can be read (0 at the end), the connections that
// can be accepted, or the bytes that can be written.
#define DISPATCH_SOURCE_TYPE_READ (&_dispatch_source_type_read)
#define DISPATCH_SOURCE_TYPE_WRITE (&_dispatch_source_type_write)

// The handle is a signal, and the data is how often it came. The signal still has its usual effect, unless
// the program ignores it. The two functions are renamed so that they can do that without disturbing a source.
#define DISPATCH_SOURCE_TYPE_SIGNAL (&_dispatch_source_type_signal)
#pragma redefine_extname sigaction _dispatch_sigaction
#pragma redefine_extname signal _dispatch_signal

// The handle is a process's ID. The source does not reap the process.
#define DISPATCH_SOURCE_TYPE_PROC (&_dispatch_source_type_proc)
#define DISPATCH_PROC_EXIT 0x80000000
typedef unsigned long dispatch_source_proc_flags_t;

// The handle is a descriptor of a file or a folder. The data has the bits of the mask that happened.
#define DISPATCH_SOURCE_TYPE_VNODE (&_dispatch_source_type_vnode)
#define DISPATCH_VNODE_DELETE 0x1
#define DISPATCH_VNODE_WRITE 0x2
#define DISPATCH_VNODE_EXTEND 0x4
#define DISPATCH_VNODE_ATTRIB 0x8
#define DISPATCH_VNODE_LINK 0x10
#define DISPATCH_VNODE_RENAME 0x20
#define DISPATCH_VNODE_REVOKE 0x40
typedef unsigned long dispatch_source_vnode_flags_t;

// The source is inactive until it is resumed, and stops at its last release. A NULL queue means the default
// global queue. Returns NULL if the handle or the mask does not suit the type.
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_source_t
dispatch_source_create(dispatch_source_type_t type, uintptr_t handle, uintptr_t mask, dispatch_queue_t queue);

// Replaces the schedule and forgets undelivered firings. An interval of DISPATCH_TIME_FOREVER fires once.
DISPATCH_EXPORT void dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start,
                                               uint64_t interval, uint64_t leeway);
DISPATCH_EXPORT void dispatch_source_merge_data(dispatch_source_t source, uintptr_t value);

// Call this in the event handler. For a data source it returns the merged value.
DISPATCH_EXPORT uintptr_t dispatch_source_get_data(dispatch_source_t source);
DISPATCH_EXPORT uintptr_t dispatch_source_get_handle(dispatch_source_t source);
DISPATCH_EXPORT uintptr_t dispatch_source_get_mask(dispatch_source_t source);

// No event handler starts after this. The cancel handler runs next, and then all handlers are released.
DISPATCH_EXPORT void dispatch_source_cancel(dispatch_source_t source);
DISPATCH_EXPORT intptr_t dispatch_source_testcancel(dispatch_source_t source);

// A handler function is called with the source's context as its argument. The registration handler runs once,
// when the source has been activated and is watching, and before any event handler.
DISPATCH_EXPORT void dispatch_source_set_registration_handler_f(dispatch_source_t source,
                                                                dispatch_function_t handler);
DISPATCH_EXPORT void dispatch_source_set_event_handler_f(dispatch_source_t source,
                                                         dispatch_function_t handler);
DISPATCH_EXPORT void dispatch_source_set_cancel_handler_f(dispatch_source_t source,
                                                          dispatch_function_t handler);
#ifdef __BLOCKS__
DISPATCH_EXPORT void dispatch_source_set_registration_handler(dispatch_source_t source,
                                                              dispatch_block_t handler);
DISPATCH_EXPORT void dispatch_source_set_event_handler(dispatch_source_t source, dispatch_block_t handler);
DISPATCH_EXPORT void dispatch_source_set_cancel_handler(dispatch_source_t source, dispatch_block_t handler);
#endif
