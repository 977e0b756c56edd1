// The one mixing function behind every table but the method cache.
#pragma once

#include "support/compiler.h"

#include <stdint.h>

// 2^64 divided by the golden ratio, and the first 64 bits of the fraction of pi: odd constants with
// no pattern in their bits.
#define RT_HASH_GOLDEN 0x9e3779b97f4a7c15u
#define RT_HASH_PI 0x243f6a8885a308d3u

// Folds the two halves of a full product together, so that every bit depends on every input bit.
RT_INLINE uint64_t rt_hash_mix(uint64_t left, uint64_t right) {
    __uint128_t product = (__uint128_t)left * right;
    return (uint64_t)(product >> 64) ^ (uint64_t)product;
}

RT_INLINE uint64_t rt_hash_pointer(const void *pointer) {
    return rt_hash_mix((uintptr_t)pointer, RT_HASH_GOLDEN);
}
