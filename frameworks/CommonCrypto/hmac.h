// Nettle's HMAC, for any of the hash functions.
#pragma once
#include "hash.h"

struct cc_hmac {
    const struct nettle_hash *hash;
    union cc_hash_context outer, inner, running;
};

void cc_hmac_start(struct cc_hmac *hmac, const struct cc_hash *hash, const void *key, size_t key_length);

// These two have the types that Nettle's pbkdf2 calls. After the digest, `hmac` is ready for another message.
void cc_hmac_update(void *hmac, size_t length, const uint8_t *data);
void cc_hmac_digest(void *hmac, size_t length, uint8_t *digest);
