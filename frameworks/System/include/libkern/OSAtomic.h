// Darwin's old atomic operations and spin lock. Every operation here is a full barrier, so a name with
// Barrier and one without do the same. An arithmetic function returns the new value, or the old value if its
// name has Orig.
#pragma once
#include <os/lock.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef int64_t OSAtomic_int64_aligned64_t;

// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
#define __OS_ATOMIC(result, name, parameters, expression)                                                    \
    OS_INLINE result OSAtomic##name parameters { return expression; }                                        \
    OS_INLINE result OSAtomic##name##Barrier parameters { return expression; }
#define __OS_ATOMIC_SUMS(bits, type)                                                                         \
    __OS_ATOMIC(type, Add##bits, (type amount, volatile type *value), __sync_add_and_fetch(value, amount))   \
    __OS_ATOMIC(type, Increment##bits, (volatile type *value), __sync_add_and_fetch(value, 1))               \
    __OS_ATOMIC(type, Decrement##bits, (volatile type *value), __sync_sub_and_fetch(value, 1))
#define __OS_ATOMIC_MASK(Name, operation)                                                                    \
    __OS_ATOMIC(int32_t, Name##32, (uint32_t mask, volatile uint32_t *value),                                \
                (int32_t)__sync_##operation##_and_fetch(value, mask))                                        \
    __OS_ATOMIC(int32_t, Name##32Orig, (uint32_t mask, volatile uint32_t *value),                            \
                (int32_t)__sync_fetch_and_##operation(value, mask))
#define __OS_ATOMIC_SWAP(Name, type)                                                                         \
    __OS_ATOMIC(bool, CompareAndSwap##Name, (type expected, type desired, type volatile *value),             \
                __sync_bool_compare_and_swap(value, expected, desired))

// OSAtomicAdd32, OSAtomicIncrement64Barrier, OSAtomicOr32Orig, OSAtomicCompareAndSwapPtr and so on.
__OS_ATOMIC_SUMS(32, int32_t)
__OS_ATOMIC_SUMS(64, int64_t)
__OS_ATOMIC_MASK(Or, or)
__OS_ATOMIC_MASK(And, and)
__OS_ATOMIC_MASK(Xor, xor)
__OS_ATOMIC_SWAP(32, int32_t)
__OS_ATOMIC_SWAP(64, int64_t)
__OS_ATOMIC_SWAP(Int, int)
__OS_ATOMIC_SWAP(Long, long)
__OS_ATOMIC_SWAP(Ptr, void *)

// Bit 0 is the highest bit of the first byte. OSAtomicTestAndSet and OSAtomicTestAndClear return the bit's
// old value.
#define __OS_BYTE ((volatile uint8_t *)bytes + bit / 8)
#define __OS_BIT ((uint8_t)(0x80 >> bit % 8))
__OS_ATOMIC(bool, TestAndSet, (uint32_t bit, volatile void *bytes),
            __sync_fetch_and_or(__OS_BYTE, __OS_BIT) & __OS_BIT)
__OS_ATOMIC(bool, TestAndClear, (uint32_t bit, volatile void *bytes),
            __sync_fetch_and_and(__OS_BYTE, (uint8_t)~__OS_BIT) & __OS_BIT)
// NOLINTEND(bugprone-macro-parentheses)

OS_INLINE void OSMemoryBarrier(void) { __sync_synchronize(); }
// clang-format on

// A stack that threads may share. `offset` is the place, in each element, of a pointer that the stack uses.
// OSAtomicDequeue returns the element that was added last, or NULL.
typedef volatile struct {
    void *opaque1;
    long opaque2;
} OSQueueHead;
// clang-format off
#define OS_ATOMIC_QUEUE_INIT {NULL, 0}
// clang-format on
OS_EXPORT void OSAtomicEnqueue(OSQueueHead *stack, void *element, size_t offset);
OS_EXPORT void *OSAtomicDequeue(OSQueueHead *stack, size_t offset);

// A thread that waits for this lock sleeps, and does not spin. Any thread may unlock it.
typedef int32_t OSSpinLock;
#define OS_SPINLOCK_INIT 0
OS_EXPORT void OSSpinLockLock(volatile OSSpinLock *lock);
OS_EXPORT bool OSSpinLockTry(volatile OSSpinLock *lock);
OS_EXPORT void OSSpinLockUnlock(volatile OSSpinLock *lock);
