#include "hash.h"
#include <string.h>

#define LAYOUT(name, count)                                                                                  \
    sizeof((struct name *)0)->state, offsetof(struct name, count), offsetof(struct name, block),             \
        offsetof(struct name, index)

const struct cc_hash cc_md2 = {&nettle_md2, offsetof(struct md2_ctx, X) + sizeof((struct md2_ctx *)0)->X, 0,
                               offsetof(struct md2_ctx, block), offsetof(struct md2_ctx, index)};
const struct cc_hash cc_md4 = {&nettle_md4, LAYOUT(md4_ctx, count)};
const struct cc_hash cc_md5 = {&nettle_md5, LAYOUT(md5_ctx, count)};
const struct cc_hash cc_sha1 = {&nettle_sha1, LAYOUT(sha1_ctx, count)};
const struct cc_hash cc_sha224 = {&nettle_sha224, LAYOUT(sha256_ctx, count)};
const struct cc_hash cc_sha256 = {&nettle_sha256, LAYOUT(sha256_ctx, count)};
const struct cc_hash cc_sha384 = {&nettle_sha384, LAYOUT(sha512_ctx, count_low)};
const struct cc_hash cc_sha512 = {&nettle_sha512, LAYOUT(sha512_ctx, count_low)};

void cc_hash_pack(const struct cc_hash *hash, union cc_hash_context *context, void *packed) {
    const char *fields = (const char *)context;
    uint64_t blocks = 0;
    unsigned unfinished;
    if (hash->count) memcpy(&blocks, fields + hash->count, sizeof blocks);
    memcpy(&unfinished, fields + hash->index, sizeof unfinished);
    uint64_t length = blocks * hash->nettle->block_size + unfinished;

    packed = mempcpy(packed, fields, hash->state_size);
    packed = mempcpy(packed, &length, sizeof length);
    memcpy(packed, fields + hash->block, unfinished);
    explicit_bzero(context, sizeof *context);
}

void cc_hash_unpack(const struct cc_hash *hash, union cc_hash_context *context, const void *packed) {
    const char *after_state = (const char *)packed + hash->state_size;
    uint64_t length;
    memcpy(&length, after_state, sizeof length);
    uint64_t blocks = length / hash->nettle->block_size;
    unsigned unfinished = length % hash->nettle->block_size;

    char *fields = memset(context, 0, sizeof *context);
    memcpy(fields, packed, hash->state_size);
    if (hash->count) memcpy(fields + hash->count, &blocks, sizeof blocks);
    memcpy(fields + hash->index, &unfinished, sizeof unfinished);
    memcpy(fields + hash->block, after_state + sizeof length, unfinished);
}

void cc_hash_update_packed(const struct cc_hash *hash, void *packed, const void *data, size_t length) {
    if (!length) return;
    union cc_hash_context context;
    cc_hash_unpack(hash, &context, packed);
    hash->nettle->update(&context, length, data);
    cc_hash_pack(hash, &context, packed);
}
