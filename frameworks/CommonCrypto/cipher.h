// One of Nettle's ciphers, with its key.
#pragma once
#include <CommonCrypto/CommonCryptor.h>
#include <nettle/aes.h>
#include <nettle/arcfour.h>
#include <nettle/arctwo.h>
#include <nettle/blowfish.h>
#include <nettle/cast128.h>
#include <nettle/des.h>

enum { CC_LARGEST_BLOCK = AES_BLOCK_SIZE };

struct cc_cipher {
    size_t block_size;  // A power of two.
    // Encrypts or decrypts whole blocks with `key`. It is NULL for RC4, whose key changes as it is used.
    nettle_cipher_func *apply;
    union {
        struct aes128_ctx aes128;
        struct aes192_ctx aes192;
        struct aes256_ctx aes256;
        struct des_ctx des;
        struct des3_ctx des3;
        struct cast128_ctx cast;
        struct arcfour_ctx rc4;
        struct arctwo_ctx rc2;
        struct blowfish_ctx blowfish;
    } key;
};

// Returns kCCSuccess, kCCParamError or kCCKeySizeError.
CCStatus cc_cipher_start(struct cc_cipher *cipher, CCAlgorithm algorithm, bool decrypts, const uint8_t *key,
                         size_t length);
