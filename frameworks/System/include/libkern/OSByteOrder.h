// Conversions between byte orders. Both of Isa's architectures are little-endian.
#pragma once
#include <os/base.h>
#include <stdint.h>

#define OSSwapInt16(value) __builtin_bswap16(value)
#define OSSwapConstInt16(value) OSSwapInt16(value)
#define OSSwapHostToBigInt16(value) OSSwapInt16(value)
#define OSSwapBigToHostInt16(value) OSSwapInt16(value)
#define OSSwapHostToLittleInt16(value) ((uint16_t)(value))
#define OSSwapLittleToHostInt16(value) ((uint16_t)(value))

#define OSSwapInt32(value) __builtin_bswap32(value)
#define OSSwapConstInt32(value) OSSwapInt32(value)
#define OSSwapHostToBigInt32(value) OSSwapInt32(value)
#define OSSwapBigToHostInt32(value) OSSwapInt32(value)
#define OSSwapHostToLittleInt32(value) ((uint32_t)(value))
#define OSSwapLittleToHostInt32(value) ((uint32_t)(value))

#define OSSwapInt64(value) __builtin_bswap64(value)
#define OSSwapConstInt64(value) OSSwapInt64(value)
#define OSSwapHostToBigInt64(value) OSSwapInt64(value)
#define OSSwapBigToHostInt64(value) OSSwapInt64(value)
#define OSSwapHostToLittleInt64(value) ((uint64_t)(value))
#define OSSwapLittleToHostInt64(value) ((uint64_t)(value))

// These read or write an integer at `offset` bytes from `base`. It need not be aligned.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define __OS_ACCESSORS(Order, bits, convert)                                                                 \
    OS_INLINE uint##bits##_t OSRead##Order##Int##bits(const volatile void *base, uintptr_t offset) {         \
        uint##bits##_t value;                                                                                \
        __builtin_memcpy(&value, (const char *)base + offset, sizeof value);                                 \
        return convert##Int##bits(value);                                                                    \
    }                                                                                                        \
    OS_INLINE void OSWrite##Order##Int##bits(volatile void *base, uintptr_t offset, uint##bits##_t value) {  \
        value = convert##Int##bits(value);                                                                   \
        __builtin_memcpy((char *)base + offset, &value, sizeof value);                                       \
    }
#define __OS_ACCESSORS_OF(bits)                                                                              \
    __OS_ACCESSORS(Big, bits, OSSwap)                                                                        \
    __OS_ACCESSORS(Swap, bits, OSSwap) __OS_ACCESSORS(Little, bits, OSSwapHostToLittle)
// NOLINTEND(bugprone-macro-parentheses)

// OSReadBigInt16, OSWriteLittleInt32, OSReadSwapInt64 and so on.
__OS_ACCESSORS_OF(16)
__OS_ACCESSORS_OF(32)
__OS_ACCESSORS_OF(64)

enum { OSUnknownByteOrder, OSLittleEndian, OSBigEndian };
OS_INLINE int32_t OSHostByteOrder(void) { return OSLittleEndian; }
