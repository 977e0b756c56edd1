// Encrypting one key with another, by the AES Key Wrap of RFC 3394.
#pragma once
#include <CommonCrypto/CommonCryptoError.h>
#include <os/base.h>
#include <stddef.h>

typedef uint32_t CCWrappingAlgorithm;
enum { kCCWRAPAES = 1 };

// The standard initial value, and its length.
OS_EXPORT const uint8_t *const CCrfc3394_iv;
OS_EXPORT const size_t CCrfc3394_ivLen;

// The raw key has at least 16 bytes, and a multiple of 8. The last argument gives the room for the result,
// and receives its length. Unwrapping returns kCCDecodeError if the wrapping key is wrong or the data has
// changed.
OS_EXPORT int CCSymmetricKeyWrap(CCWrappingAlgorithm algorithm, const uint8_t *iv, size_t iv_length,
                                 const uint8_t *wrapping_key, size_t wrapping_key_length, const uint8_t *raw,
                                 size_t raw_length, uint8_t *wrapped, size_t *wrapped_length);
OS_EXPORT int CCSymmetricKeyUnwrap(CCWrappingAlgorithm algorithm, const uint8_t *iv, size_t iv_length,
                                   const uint8_t *wrapping_key, size_t wrapping_key_length,
                                   const uint8_t *wrapped, size_t wrapped_length, uint8_t *raw,
                                   size_t *raw_length);

OS_EXPORT size_t CCSymmetricWrappedSize(CCWrappingAlgorithm algorithm, size_t raw_length);
OS_EXPORT size_t CCSymmetricUnwrappedSize(CCWrappingAlgorithm algorithm, size_t wrapped_length);
