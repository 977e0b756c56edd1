// Keyed digests. A context is plain memory: it may be copied, or abandoned at any point.
#pragma once
#include <CommonCrypto/CommonDigest.h>
#include <stddef.h>
#include <sys/types.h>

typedef uint32_t CCHmacAlgorithm;
enum {
    kCCHmacAlgSHA1,
    kCCHmacAlgMD5,
    kCCHmacAlgSHA256,
    kCCHmacAlgSHA384,
    kCCHmacAlgSHA512,
    kCCHmacAlgSHA224
};

#define CC_HMAC_CONTEXT_SIZE 96
typedef struct {
    uint32_t ctx[CC_HMAC_CONTEXT_SIZE];
} CCHmacContext;

// The key may have any length, and the result has the length of the algorithm's digest. These functions
// cannot report an error, so an unknown algorithm stops the program with a message.
OS_EXPORT void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm, const void *key,
                          size_t key_length);
OS_EXPORT void CCHmacUpdate(CCHmacContext *context, const void *data, size_t length);
OS_EXPORT void CCHmacFinal(CCHmacContext *context, void *result);
OS_EXPORT void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t key_length, const void *data,
                      size_t length, void *result);
