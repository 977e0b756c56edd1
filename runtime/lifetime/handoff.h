// The return-value hand-off: how an object gets from callee to caller under ARC without entering a pool.
//
// The callee parks the object with its own return address. ARC code claims a result with a call that
// follows one marker instruction, so the claim's return address is exactly RT_CLAIM_DISTANCE further on.
// If both the object and the address match, the claim takes over the callee's reference. If not, the
// parked object is autoreleased in due course. Matching the object alone would be wrong: a later claim
// could take a reference that a caller without ARC still relies on.
#pragma once

#include "lifetime/pool.h"
#include "lifetime/retain.h"

// x86-64: mov %rax,%rdi (3 bytes) and a call (5). aarch64: mov x29,x29 and a bl.
enum { RT_CLAIM_DISTANCE = 8 };

RT_RUNS_USER_CODE id rt_handoff_slowly(id object, const char *return_address);

// Gives up the reference that the caller owns. `return_address` is that of the exported function, which
// the method has tail-called.
RT_RUNS_USER_CODE RT_INLINE id rt_handoff(id object, const char *return_address) {
    if (RT_UNLIKELY(!rt_object_is_in_memory(object))) return object;
    uintptr_t isa = rt_isa_load(object);
    if (RT_UNLIKELY(!rt_retain_is_default(isa) || !rt_isa_count(isa) || rt_pool.parked || !rt_pool.base))
        return rt_handoff_slowly(object, return_address);
    rt_pool.parked = object;
    rt_pool.parked_return = return_address;
    return object;
}
