// Conversions between byte orders. Both of Isa's architectures are little-endian.
#pragma once
#include <CoreFoundation/CFBase.h>

typedef CFIndex CFByteOrder;
enum { CFByteOrderUnknown, CFByteOrderLittleEndian, CFByteOrderBigEndian };

CF_INLINE CFByteOrder CFByteOrderGetCurrent(void) { return CFByteOrderLittleEndian; }

// clang-format off
#define __CF_SWAPS(bits)                                                                                     \
    CF_INLINE uint##bits##_t CFSwapInt##bits(uint##bits##_t value) { return __builtin_bswap##bits(value); }  \
    CF_INLINE uint##bits##_t CFSwapInt##bits##BigToHost(uint##bits##_t value) { return CFSwapInt##bits(value); } \
    CF_INLINE uint##bits##_t CFSwapInt##bits##HostToBig(uint##bits##_t value) { return CFSwapInt##bits(value); } \
    CF_INLINE uint##bits##_t CFSwapInt##bits##LittleToHost(uint##bits##_t value) { return value; }           \
    CF_INLINE uint##bits##_t CFSwapInt##bits##HostToLittle(uint##bits##_t value) { return value; }
// clang-format on

// CFSwapInt16, CFSwapInt32BigToHost, CFSwapInt64HostToLittle and so on.
__CF_SWAPS(16)
__CF_SWAPS(32)
__CF_SWAPS(64)
#undef __CF_SWAPS

// A swapped number has its bytes in big-endian order.
typedef struct {
    uint32_t v;
} CFSwappedFloat32;
typedef struct {
    uint64_t v;
} CFSwappedFloat64;

// clang-format off
#define __CF_REAL_SWAPS(Name, type, bits)                                                                    \
    CF_INLINE CFSwappedFloat##bits CFConvert##Name##HostToSwapped(type value) {                              \
        CFSwappedFloat##bits swapped;                                                                        \
        __builtin_memcpy(&swapped.v, &value, sizeof value);                                                  \
        swapped.v = CFSwapInt##bits(swapped.v);                                                              \
        return swapped;                                                                                      \
    }                                                                                                        \
    CF_INLINE type CFConvert##Name##SwappedToHost(CFSwappedFloat##bits swapped) {                            \
        type value;                                                                                          \
        swapped.v = CFSwapInt##bits(swapped.v);                                                              \
        __builtin_memcpy(&value, &swapped.v, sizeof value);                                                  \
        return value;                                                                                        \
    }
// clang-format on

// CFConvertFloatHostToSwapped, CFConvertFloat64SwappedToHost and so on.
__CF_REAL_SWAPS(Float, float, 32)
__CF_REAL_SWAPS(Float32, float, 32)
__CF_REAL_SWAPS(Double, double, 64)
__CF_REAL_SWAPS(Float64, double, 64)
#undef __CF_REAL_SWAPS
