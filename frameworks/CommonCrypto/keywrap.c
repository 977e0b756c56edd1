#include "cipher.h"
#include <CommonCrypto/CommonSymmetricKeywrap.h>
#include <nettle/nist-keywrap.h>
#include <string.h>

// The algorithm works in units of 8 bytes, and adds one.
enum { UNIT = 8, SHORTEST_RAW = 2 * UNIT };

const uint8_t *const CCrfc3394_iv = (const uint8_t *)"\xA6\xA6\xA6\xA6\xA6\xA6\xA6\xA6";
const size_t CCrfc3394_ivLen = UNIT;

size_t CCSymmetricWrappedSize(CCWrappingAlgorithm algorithm, size_t raw_length) { return raw_length + UNIT; }

size_t CCSymmetricUnwrappedSize(CCWrappingAlgorithm algorithm, size_t wrapped_length) {
    return wrapped_length < UNIT ? 0 : wrapped_length - UNIT;
}

static bool are_valid(CCWrappingAlgorithm algorithm, const uint8_t *iv, size_t iv_length, size_t raw_length) {
    return algorithm == kCCWRAPAES && (!iv || iv_length == UNIT) && raw_length >= SHORTEST_RAW &&
           raw_length % UNIT == 0;
}

static bool reserve(size_t *room, size_t needed) {
    bool fits = *room >= needed;
    *room = needed;
    return fits;
}

int CCSymmetricKeyWrap(CCWrappingAlgorithm algorithm, const uint8_t *iv, size_t iv_length,
                       const uint8_t *wrapping_key, size_t wrapping_key_length, const uint8_t *raw,
                       size_t raw_length, uint8_t *wrapped, size_t *wrapped_length) {
    if (!are_valid(algorithm, iv, iv_length, raw_length) || !raw || !wrapped || !wrapped_length)
        return kCCParamError;
    if (!reserve(wrapped_length, raw_length + UNIT)) return kCCBufferTooSmall;
    struct cc_cipher aes;
    if (cc_cipher_start(&aes, kCCAlgorithmAES, false, wrapping_key, wrapping_key_length))
        return kCCParamError;
    nist_keywrap16(&aes.key, aes.apply, iv ?: CCrfc3394_iv, *wrapped_length, wrapped, raw);
    explicit_bzero(&aes, sizeof aes);
    return kCCSuccess;
}

int CCSymmetricKeyUnwrap(CCWrappingAlgorithm algorithm, const uint8_t *iv, size_t iv_length,
                         const uint8_t *wrapping_key, size_t wrapping_key_length, const uint8_t *wrapped,
                         size_t wrapped_length, uint8_t *raw, size_t *raw_length) {
    size_t length = CCSymmetricUnwrappedSize(algorithm, wrapped_length);
    if (!are_valid(algorithm, iv, iv_length, length) || !wrapped || !raw || !raw_length) return kCCParamError;
    if (!reserve(raw_length, length)) return kCCBufferTooSmall;
    struct cc_cipher aes;
    if (cc_cipher_start(&aes, kCCAlgorithmAES, true, wrapping_key, wrapping_key_length)) return kCCParamError;
    bool is_intact = nist_keyunwrap16(&aes.key, aes.apply, iv ?: CCrfc3394_iv, length, raw, wrapped);
    explicit_bzero(&aes, sizeof aes);
    if (is_intact) return kCCSuccess;
    explicit_bzero(raw, length);
    *raw_length = 0;
    return kCCDecodeError;
}
