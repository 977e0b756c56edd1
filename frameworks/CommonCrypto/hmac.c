#include "hmac.h"
#include <CommonCrypto/CommonHMAC.h>
#include <nettle/hmac.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// What a CCHmacContext holds. The inner and outer contexts have each read exactly one block.
struct __attribute__((may_alias)) packed_hmac {
    CCHmacAlgorithm algorithm;
    char outer[CC_PACKED_HEAD_SIZE], inner[CC_PACKED_HEAD_SIZE], running[CC_PACKED_SIZE];
};
_Static_assert(sizeof(struct packed_hmac) <= sizeof(CCHmacContext), "It must fit in the caller's context.");

void cc_hmac_start(struct cc_hmac *hmac, const struct cc_hash *hash, const void *key, size_t key_length) {
    hmac->hash = hash->nettle;
    hmac_set_key(&hmac->outer, &hmac->inner, &hmac->running, hmac->hash, key_length, key_length ? key : "");
}

void cc_hmac_update(void *context, size_t length, const uint8_t *data) {
    struct cc_hmac *hmac = context;
    if (length) hmac_update(&hmac->running, hmac->hash, length, data);
}

void cc_hmac_digest(void *context, size_t length, uint8_t *digest) {
    struct cc_hmac *hmac = context;
    hmac_digest(&hmac->outer, &hmac->inner, &hmac->running, hmac->hash, length, digest);
}

static const struct cc_hash *hash_for(CCHmacAlgorithm algorithm) {
    switch (algorithm) {
    case kCCHmacAlgMD5: return &cc_md5;
    case kCCHmacAlgSHA1: return &cc_sha1;
    case kCCHmacAlgSHA224: return &cc_sha224;
    case kCCHmacAlgSHA256: return &cc_sha256;
    case kCCHmacAlgSHA384: return &cc_sha384;
    case kCCHmacAlgSHA512: return &cc_sha512;
    default: fprintf(stderr, "CCHmac: %u is not one of the kCCHmacAlg constants\n", algorithm); abort();
    }
}

static void finish(struct cc_hmac *hmac, void *result) {
    cc_hmac_digest(hmac, hmac->hash->digest_size, result);
    explicit_bzero(hmac, sizeof *hmac);
}

void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t key_length, const void *data, size_t length,
            void *result) {
    struct cc_hmac hmac;
    cc_hmac_start(&hmac, hash_for(algorithm), key, key_length);
    cc_hmac_update(&hmac, length, data);
    finish(&hmac, result);
}

void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm, const void *key, size_t key_length) {
    const struct cc_hash *hash = hash_for(algorithm);
    struct cc_hmac hmac;
    cc_hmac_start(&hmac, hash, key, key_length);
    struct packed_hmac *packed = (struct packed_hmac *)context;
    packed->algorithm = algorithm;
    cc_hash_pack(hash, &hmac.outer, packed->outer);
    cc_hash_pack(hash, &hmac.inner, packed->inner);
    cc_hash_pack(hash, &hmac.running, packed->running);
}

void CCHmacUpdate(CCHmacContext *context, const void *data, size_t length) {
    struct packed_hmac *packed = (struct packed_hmac *)context;
    cc_hash_update_packed(hash_for(packed->algorithm), packed->running, data, length);
}

void CCHmacFinal(CCHmacContext *context, void *result) {
    const struct packed_hmac *packed = (struct packed_hmac *)context;
    const struct cc_hash *hash = hash_for(packed->algorithm);
    struct cc_hmac hmac = {.hash = hash->nettle};
    cc_hash_unpack(hash, &hmac.outer, packed->outer);
    cc_hash_unpack(hash, &hmac.inner, packed->inner);
    cc_hash_unpack(hash, &hmac.running, packed->running);
    explicit_bzero(context, sizeof *context);
    finish(&hmac, result);
}
