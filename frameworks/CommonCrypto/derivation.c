#include "hmac.h"
#include <CommonCrypto/CommonKeyDerivation.h>
#include <limits.h>
#include <nettle/pbkdf2.h>
#include <string.h>
#include <time.h>

static const struct cc_hash *hash_for(CCPBKDFAlgorithm algorithm, CCPseudoRandomAlgorithm function) {
    if (algorithm != kCCPBKDF2) return NULL;
    switch (function) {
    case kCCPRFHmacAlgSHA1: return &cc_sha1;
    case kCCPRFHmacAlgSHA224: return &cc_sha224;
    case kCCPRFHmacAlgSHA256: return &cc_sha256;
    case kCCPRFHmacAlgSHA384: return &cc_sha384;
    case kCCPRFHmacAlgSHA512: return &cc_sha512;
    default: return NULL;
    }
}

int CCKeyDerivationPBKDF(CCPBKDFAlgorithm algorithm, const char *password, size_t password_length,
                         const uint8_t *salt, size_t salt_length, CCPseudoRandomAlgorithm function,
                         unsigned rounds, uint8_t *key, size_t key_length) {
    const struct cc_hash *hash = hash_for(algorithm, function);
    if (!hash || !rounds || !key || !key_length || (password_length && !password) || (salt_length && !salt))
        return kCCParamError;
    struct cc_hmac hmac;
    cc_hmac_start(&hmac, hash, password, password_length);
    pbkdf2(&hmac, cc_hmac_update, cc_hmac_digest, hash->nettle->digest_size, rounds, salt_length, salt,
           key_length, key);
    explicit_bzero(&hmac, sizeof hmac);
    return kCCSuccess;
}

// The thread's own time is used, so that a busy machine does not lead to a weaker key.
static double milliseconds_used(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

// The lengths of the password and the salt matter only in the first round. Each digest's worth of the key
// takes all the rounds again.
unsigned CCCalibratePBKDF(CCPBKDFAlgorithm algorithm, size_t password_length, size_t salt_length,
                          CCPseudoRandomAlgorithm function, size_t key_length, uint32_t milliseconds) {
    enum { FEWEST = 10000, SAMPLE_ROUNDS = 1000, SAMPLE_MILLISECONDS = 5 };
    const struct cc_hash *hash = hash_for(algorithm, function);
    if (!hash || !key_length || !milliseconds) return UINT_MAX;
    double start = milliseconds_used(), elapsed, sampled = 0;
    do {
        CCKeyDerivationPBKDF(algorithm, NULL, 0, NULL, 0, function, SAMPLE_ROUNDS, &(uint8_t){0}, 1);
        sampled += SAMPLE_ROUNDS;
    } while ((elapsed = milliseconds_used() - start) < SAMPLE_MILLISECONDS);
    size_t digests = (key_length - 1) / hash->nettle->digest_size + 1;
    double rounds = sampled / elapsed * milliseconds / (double)digests;
    return rounds < FEWEST ? FEWEST : rounds < UINT_MAX ? (unsigned)rounds : UINT_MAX - 1;
}
