// Sending messages from C. Each of these can run any of the program's code.
#pragma once

#include "cache/cache.h"
#include "selector/selector.h"

#include <objc/message.h>

// The messenger, cast to a method that returns `result` and takes the types given after self and _cmd.
#define RT_SEND(result, ...) ((result(*)(id, SEL, ##__VA_ARGS__))objc_msgSend)

RT_INLINE id rt_send(id receiver, SEL selector) { return RT_SEND(id)(receiver, selector); }
RT_INLINE void rt_send_void(id receiver, SEL selector) { RT_SEND(void)(receiver, selector); }
RT_INLINE BOOL rt_send_bool(id receiver, SEL selector) { return RT_SEND(BOOL)(receiver, selector); }

RT_INLINE id rt_send_with(id receiver, SEL selector, const void *argument) {
    return RT_SEND(id, const void *)(receiver, selector, argument);
}

RT_INLINE BOOL rt_send_bool_with(id receiver, SEL selector, const void *argument) {
    return RT_SEND(BOOL, const void *)(receiver, selector, argument);
}

// A send with a jump of its own, for the messages that every object gets. The messenger's one jump goes
// everywhere, and a processor is quicker to follow one that has few targets. `cls` is the receiver's class.
RT_INLINE id rt_send_from_here(id receiver, Class cls, SEL selector) {
    const struct rt_bucket *bucket = rt_cache_first_choice(&cls->cache, selector);
    if (RT_LIKELY(rt_load(&bucket->selector) == selector)) {
        IMP imp = rt_load_acquire(&bucket->imp);
        if (RT_LIKELY(imp != rt_stub_look_again && imp != rt_stub_not_found))
            return ((id(*)(id, SEL))imp)(receiver, selector);
    }
    return rt_send(receiver, selector);
}
