#include "cipher.h"
#include <nettle/nettle-meta.h>

static const struct {
    uint16_t block_size, shortest_key, longest_key;
} sizes[] = {
    [kCCAlgorithmAES] = {kCCBlockSizeAES128, kCCKeySizeAES128, kCCKeySizeAES256},
    [kCCAlgorithmDES] = {kCCBlockSizeDES, kCCKeySizeDES, kCCKeySizeDES},
    [kCCAlgorithm3DES] = {kCCBlockSize3DES, kCCKeySize3DES, kCCKeySize3DES},
    [kCCAlgorithmCAST] = {kCCBlockSizeCAST, kCCKeySizeMinCAST, kCCKeySizeMaxCAST},
    [kCCAlgorithmRC4] = {1, kCCKeySizeMinRC4, kCCKeySizeMaxRC4},
    [kCCAlgorithmRC2] = {kCCBlockSizeRC2, kCCKeySizeMinRC2, kCCKeySizeMaxRC2},
    [kCCAlgorithmBlowfish] = {kCCBlockSizeBlowfish, kCCKeySizeMinBlowfish, kCCKeySizeMaxBlowfish},
};

static CCStatus start_aes(struct cc_cipher *cipher, bool decrypts, const uint8_t *key, size_t length) {
    const struct nettle_cipher *aes = length == kCCKeySizeAES128   ? &nettle_aes128
                                      : length == kCCKeySizeAES192 ? &nettle_aes192
                                                                   : &nettle_aes256;
    if (length != aes->key_size) return kCCKeySizeError;
    (decrypts ? aes->set_decrypt_key : aes->set_encrypt_key)(&cipher->key, key);
    cipher->apply = decrypts ? aes->decrypt : aes->encrypt;
    return kCCSuccess;
}

#define DIRECTION(name) ((nettle_cipher_func *)(decrypts ? name##_decrypt : name##_encrypt))

// For DES and Blowfish, Nettle reports a weak key but sets it all the same. A Mac accepts such keys too.
CCStatus cc_cipher_start(struct cc_cipher *cipher, CCAlgorithm algorithm, bool decrypts, const uint8_t *key,
                         size_t length) {
    if (algorithm >= sizeof sizes / sizeof *sizes || !key) return kCCParamError;
    if (length < sizes[algorithm].shortest_key || length > sizes[algorithm].longest_key)
        return kCCKeySizeError;
    cipher->block_size = sizes[algorithm].block_size;
    switch (algorithm) {
    case kCCAlgorithmDES:
        des_set_key(&cipher->key.des, key);
        cipher->apply = DIRECTION(des);
        return kCCSuccess;
    case kCCAlgorithm3DES:
        des3_set_key(&cipher->key.des3, key);
        cipher->apply = DIRECTION(des3);
        return kCCSuccess;
    case kCCAlgorithmCAST:
        cast5_set_key(&cipher->key.cast, length, key);
        cipher->apply = DIRECTION(cast128);
        return kCCSuccess;
    case kCCAlgorithmRC2:
        arctwo_set_key(&cipher->key.rc2, length, key);
        cipher->apply = DIRECTION(arctwo);
        return kCCSuccess;
    case kCCAlgorithmBlowfish:
        blowfish_set_key(&cipher->key.blowfish, length, key);
        cipher->apply = DIRECTION(blowfish);
        return kCCSuccess;
    case kCCAlgorithmRC4:
        // RC4 never reads more of a key than this.
        arcfour_set_key(&cipher->key.rc4, length < ARCFOUR_MAX_KEY_SIZE ? length : ARCFOUR_MAX_KEY_SIZE, key);
        cipher->apply = NULL;
        return kCCSuccess;
    default: return start_aes(cipher, decrypts, key, length);
    }
}
