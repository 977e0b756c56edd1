// Message digests. A context is plain memory of a Mac's size: it may be copied, or abandoned at any point.
// The functions for a context return 1. The function for a whole message returns `digest`.
#pragma once
#include <os/base.h>
#include <stdint.h>

typedef uint32_t CC_LONG;
typedef uint64_t CC_LONG64;

typedef struct CC_MD2state_st {
    CC_LONG opaque[37];
} CC_MD2_CTX;
typedef struct CC_MD4state_st {
    CC_LONG opaque[23];
} CC_MD4_CTX;
typedef struct CC_MD5state_st {
    CC_LONG opaque[23];
} CC_MD5_CTX;
typedef struct CC_SHA1state_st {
    CC_LONG opaque[24];
} CC_SHA1_CTX;
typedef struct CC_SHA256state_st {
    CC_LONG opaque[26];
} CC_SHA256_CTX;
typedef struct CC_SHA512state_st {
    CC_LONG64 opaque[26];
} CC_SHA512_CTX;

#define CC_MD2_DIGEST_LENGTH 16
#define CC_MD2_BLOCK_BYTES 64
#define CC_MD2_BLOCK_LONG 16
OS_EXPORT int CC_MD2_Init(CC_MD2_CTX *context);
OS_EXPORT int CC_MD2_Update(CC_MD2_CTX *context, const void *data, CC_LONG length);
OS_EXPORT int CC_MD2_Final(unsigned char *digest, CC_MD2_CTX *context);
OS_EXPORT unsigned char *CC_MD2(const void *data, CC_LONG length, unsigned char *digest);

#define CC_MD4_DIGEST_LENGTH 16
#define CC_MD4_BLOCK_BYTES 64
#define CC_MD4_BLOCK_LONG 16
OS_EXPORT int CC_MD4_Init(CC_MD4_CTX *context);
OS_EXPORT int CC_MD4_Update(CC_MD4_CTX *context, const void *data, CC_LONG length);
OS_EXPORT int CC_MD4_Final(unsigned char *digest, CC_MD4_CTX *context);
OS_EXPORT unsigned char *CC_MD4(const void *data, CC_LONG length, unsigned char *digest);

#define CC_MD5_DIGEST_LENGTH 16
#define CC_MD5_BLOCK_BYTES 64
#define CC_MD5_BLOCK_LONG 16
OS_EXPORT int CC_MD5_Init(CC_MD5_CTX *context);
OS_EXPORT int CC_MD5_Update(CC_MD5_CTX *context, const void *data, CC_LONG length);
OS_EXPORT int CC_MD5_Final(unsigned char *digest, CC_MD5_CTX *context);
OS_EXPORT unsigned char *CC_MD5(const void *data, CC_LONG length, unsigned char *digest);

#define CC_SHA1_DIGEST_LENGTH 20
#define CC_SHA1_BLOCK_BYTES 64
#define CC_SHA1_BLOCK_LONG 16
OS_EXPORT int CC_SHA1_Init(CC_SHA1_CTX *context);
OS_EXPORT int CC_SHA1_Update(CC_SHA1_CTX *context, const void *data, CC_LONG length);
OS_EXPORT int CC_SHA1_Final(unsigned char *digest, CC_SHA1_CTX *context);
OS_EXPORT unsigned char *CC_SHA1(const void *data, CC_LONG length, unsigned char *digest);

#define CC_SHA224_DIGEST_LENGTH 28
#define CC_SHA224_BLOCK_BYTES 64
OS_EXPORT int CC_SHA224_Init(CC_SHA256_CTX *context);
OS_EXPORT int CC_SHA224_Update(CC_SHA256_CTX *context, const void *data, CC_LONG length);
OS_EXPORT int CC_SHA224_Final(unsigned char *digest, CC_SHA256_CTX *context);
OS_EXPORT unsigned char *CC_SHA224(const void *data, CC_LONG length, unsigned char *digest);

#define CC_SHA256_DIGEST_LENGTH 32
#define CC_SHA256_BLOCK_BYTES 64
OS_EXPORT int CC_SHA256_Init(CC_SHA256_CTX *context);
OS_EXPORT int CC_SHA256_Update(CC_SHA256_CTX *context, const void *data, CC_LONG length);
OS_EXPORT int CC_SHA256_Final(unsigned char *digest, CC_SHA256_CTX *context);
OS_EXPORT unsigned char *CC_SHA256(const void *data, CC_LONG length, unsigned char *digest);

#define CC_SHA384_DIGEST_LENGTH 48
#define CC_SHA384_BLOCK_BYTES 128
OS_EXPORT int CC_SHA384_Init(CC_SHA512_CTX *context);
OS_EXPORT int CC_SHA384_Update(CC_SHA512_CTX *context, const void *data, CC_LONG length);
OS_EXPORT int CC_SHA384_Final(unsigned char *digest, CC_SHA512_CTX *context);
OS_EXPORT unsigned char *CC_SHA384(const void *data, CC_LONG length, unsigned char *digest);

#define CC_SHA512_DIGEST_LENGTH 64
#define CC_SHA512_BLOCK_BYTES 128
OS_EXPORT int CC_SHA512_Init(CC_SHA512_CTX *context);
OS_EXPORT int CC_SHA512_Update(CC_SHA512_CTX *context, const void *data, CC_LONG length);
OS_EXPORT int CC_SHA512_Final(unsigned char *digest, CC_SHA512_CTX *context);
OS_EXPORT unsigned char *CC_SHA512(const void *data, CC_LONG length, unsigned char *digest);

// With this macro, code that was written for OpenSSL's digests uses these instead.
#ifdef COMMON_DIGEST_FOR_OPENSSL
#define MD2_DIGEST_LENGTH CC_MD2_DIGEST_LENGTH
#define MD2_CTX CC_MD2_CTX
#define MD2_Init CC_MD2_Init
#define MD2_Update CC_MD2_Update
#define MD2_Final CC_MD2_Final
#define MD4_DIGEST_LENGTH CC_MD4_DIGEST_LENGTH
#define MD4_CTX CC_MD4_CTX
#define MD4_Init CC_MD4_Init
#define MD4_Update CC_MD4_Update
#define MD4_Final CC_MD4_Final
#define MD5_DIGEST_LENGTH CC_MD5_DIGEST_LENGTH
#define MD5_CTX CC_MD5_CTX
#define MD5_Init CC_MD5_Init
#define MD5_Update CC_MD5_Update
#define MD5_Final CC_MD5_Final
#define SHA_DIGEST_LENGTH CC_SHA1_DIGEST_LENGTH
#define SHA_CTX CC_SHA1_CTX
#define SHA1_Init CC_SHA1_Init
#define SHA1_Update CC_SHA1_Update
#define SHA1_Final CC_SHA1_Final
#define SHA224_DIGEST_LENGTH CC_SHA224_DIGEST_LENGTH
#define SHA224_Init CC_SHA224_Init
#define SHA224_Update CC_SHA224_Update
#define SHA224_Final CC_SHA224_Final
#define SHA256_DIGEST_LENGTH CC_SHA256_DIGEST_LENGTH
#define SHA256_CTX CC_SHA256_CTX
#define SHA256_Init CC_SHA256_Init
#define SHA256_Update CC_SHA256_Update
#define SHA256_Final CC_SHA256_Final
#define SHA384_DIGEST_LENGTH CC_SHA384_DIGEST_LENGTH
#define SHA384_Init CC_SHA384_Init
#define SHA384_Update CC_SHA384_Update
#define SHA384_Final CC_SHA384_Final
#define SHA512_DIGEST_LENGTH CC_SHA512_DIGEST_LENGTH
#define SHA512_CTX CC_SHA512_CTX
#define SHA512_Init CC_SHA512_Init
#define SHA512_Update CC_SHA512_Update
#define SHA512_Final CC_SHA512_Final
#endif
