#include "hash.h"
#include <CommonCrypto/CommonDigest.h>
#include <string.h>

static int start(const struct cc_hash *hash, void *packed) {
    union cc_hash_context context;
    hash->nettle->init(&context);
    cc_hash_pack(hash, &context, packed);
    return 1;
}

static int update(const struct cc_hash *hash, void *packed, const void *data, size_t length) {
    cc_hash_update_packed(hash, packed, data, length);
    return 1;
}

static int finish(const struct cc_hash *hash, void *packed, size_t packed_size, unsigned char *digest) {
    union cc_hash_context context;
    cc_hash_unpack(hash, &context, packed);
    explicit_bzero(packed, packed_size);
    if (digest) hash->nettle->digest(&context, hash->nettle->digest_size, digest);
    explicit_bzero(&context, sizeof context);
    return 1;
}

static unsigned char *digest_whole(const struct nettle_hash *hash, const void *data, size_t length,
                                   unsigned char *digest) {
    if (!digest || (length && !data)) return NULL;
    union cc_hash_context context;
    hash->init(&context);
    if (length) hash->update(&context, length, data);
    hash->digest(&context, hash->digest_size, digest);
    explicit_bzero(&context, sizeof context);
    return digest;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
// clang-format off
#define DEFINE_DIGEST(NAME, Context, hash)                                                                   \
    int CC_##NAME##_Init(Context *context) { return start(&hash, context); }                                 \
    int CC_##NAME##_Update(Context *context, const void *data, CC_LONG length) {                             \
        return update(&hash, context, data, length);                                                         \
    }                                                                                                        \
    int CC_##NAME##_Final(unsigned char *digest, Context *context) {                                         \
        return finish(&hash, context, sizeof *context, digest);                                              \
    }                                                                                                        \
    unsigned char *CC_##NAME(const void *data, CC_LONG length, unsigned char *digest) {                      \
        return digest_whole(hash.nettle, data, length, digest);                                              \
    }
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

DEFINE_DIGEST(MD2, CC_MD2_CTX, cc_md2)
DEFINE_DIGEST(MD4, CC_MD4_CTX, cc_md4)
DEFINE_DIGEST(MD5, CC_MD5_CTX, cc_md5)
DEFINE_DIGEST(SHA1, CC_SHA1_CTX, cc_sha1)
DEFINE_DIGEST(SHA224, CC_SHA256_CTX, cc_sha224)
DEFINE_DIGEST(SHA256, CC_SHA256_CTX, cc_sha256)
DEFINE_DIGEST(SHA384, CC_SHA512_CTX, cc_sha384)
DEFINE_DIGEST(SHA512, CC_SHA512_CTX, cc_sha512)
