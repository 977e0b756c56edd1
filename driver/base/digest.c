#include "base/digest.h"

#include <inttypes.h>

#include "base/text.h"

// 128-bit FNV-1a, with its published offset basis and prime. Each word's NUL is hashed too.
const char *digest_of(struct words words) {
    const __uint128_t prime = (__uint128_t)1 << 88 | 0x13b;
    __uint128_t hash = (__uint128_t)0x6c62272e07bb0142 << 64 | 0x62b821756295c58d;
    for (size_t i = 0; i < words.count; i++) {
        const unsigned char *byte = (const unsigned char *)words.items[i];
        do hash = (hash ^ *byte) * prime;
        while (*byte++);
    }
    return text_format("%016" PRIx64 "%016" PRIx64, (uint64_t)hash, (uint64_t)(hash >> 64));
}
