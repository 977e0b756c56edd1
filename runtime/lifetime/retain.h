// Retain and release as ARC means them: the count itself where NSObject's methods would answer, and
// otherwise a real message. Both take nil and tagged pointers.
#pragma once

#include "lifetime/count.h"

RT_INLINE bool rt_retain_is_default(uintptr_t isa) {
    return RT_LIKELY(rt_class_is_fast(rt_isa_class(isa), RT_FAST_RETAIN));
}

RT_RUNS_USER_CODE RT_INLINE id rt_retain(id object) {
    if (RT_UNLIKELY(!rt_object_is_in_memory(object))) return object;
    uintptr_t isa = rt_isa_load(object);
    return rt_retain_is_default(isa) ? rt_count_retain(object, isa) : rt_send(object, RT_SELECTOR(retain));
}

RT_RUNS_USER_CODE RT_INLINE void rt_release(id object) {
    if (RT_UNLIKELY(!rt_object_is_in_memory(object))) return;
    uintptr_t isa = rt_isa_load(object);
    if (rt_retain_is_default(isa))
        rt_count_release(object, isa);
    else
        rt_send_void(object, RT_SELECTOR(release));
}

// Retains if that takes no call, and says whether it did. For a fast path that has a slow twin.
RT_INLINE bool rt_retain_quickly(id object) {
    if (!rt_object_is_in_memory(object)) return true;
    uintptr_t isa = rt_isa_load(object);
    return rt_retain_is_default(isa) && rt_count_retain_quickly(object, isa);
}
