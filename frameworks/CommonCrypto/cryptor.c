// Cryptors. Nettle's modes take whole blocks, and a caller may split a message anywhere. So a cryptor keeps
// the input of the unfinished block. ECB and CBC give no output for it until it is whole. The other modes
// give output at once, by running the part that they have on a copy of the IV.
#include "cipher.h"
#include <nettle/cbc.h>
#include <nettle/cfb.h>
#include <nettle/ctr.h>
#include <nettle/memxor.h>
#include <stdlib.h>
#include <string.h>

struct _CCCryptor {
    CCMode mode;
    bool decrypts, pads;
    uint8_t iv[CC_LARGEST_BLOCK];
    // Decryption with padding also keeps a whole block here, because it may be the last.
    uint8_t pending[CC_LARGEST_BLOCK];
    size_t pending_length;
    struct cc_cipher cipher;
};

static bool needs_whole_blocks(CCMode mode) { return mode == kCCModeECB || mode == kCCModeCBC; }

// Transforms the bytes in place, and advances `iv`.
static void run_mode(CCCryptorRef cryptor, uint8_t *iv, uint8_t *bytes, size_t length) {
    nettle_cipher_func *apply = cryptor->cipher.apply;
    const void *key = &cryptor->cipher.key;
    size_t block = cryptor->cipher.block_size;
    bool decrypts = cryptor->decrypts;
    switch (cryptor->mode) {
    case kCCModeECB: apply(key, length, bytes, bytes); break;
    case kCCModeCBC:
        (decrypts ? cbc_decrypt : cbc_encrypt)(key, apply, block, iv, length, bytes, bytes);
        break;
    case kCCModeCFB:
        (decrypts ? cfb_decrypt : cfb_encrypt)(key, apply, block, iv, length, bytes, bytes);
        break;
    case kCCModeCFB8:
        (decrypts ? cfb8_decrypt : cfb8_encrypt)(key, apply, block, iv, length, bytes, bytes);
        break;
    case kCCModeCTR: ctr_crypt(key, apply, block, iv, length, bytes, bytes); break;
    case kCCModeRC4: arcfour_crypt(&cryptor->cipher.key.rc4, length, bytes, bytes); break;
    case kCCModeOFB:  // Nettle has no function for this mode.
        for (size_t done = 0; done < length; done += block) {
            apply(key, block, iv, iv);
            memxor(bytes + done, iv, block);
        }
    }
}

static bool is_known(CCMode mode) {
    return needs_whole_blocks(mode) || mode == kCCModeCFB || mode == kCCModeCFB8 || mode == kCCModeCTR ||
           mode == kCCModeOFB || mode == kCCModeRC4;
}

CCCryptorStatus CCCryptorCreateWithMode(CCOperation operation, CCMode mode, CCAlgorithm algorithm,
                                        CCPadding padding, const void *iv, const void *key, size_t key_length,
                                        const void *tweak, size_t tweak_length, int rounds,
                                        CCModeOptions options, CCCryptorRef *result) {
    if (!result) return kCCParamError;
    *result = NULL;
    if (algorithm == kCCAlgorithmRC4) mode = kCCModeRC4;
    if (operation > kCCDecrypt || padding > ccPKCS7Padding) return kCCParamError;
    if (mode == kCCModeRC4 && algorithm != kCCAlgorithmRC4) return kCCParamError;
    if (!is_known(mode) || (mode == kCCModeCTR && options & ~kCCModeOptionCTR_BE)) return kCCUnimplemented;

    CCCryptorRef cryptor = calloc(1, sizeof *cryptor);
    if (!cryptor) return kCCMemoryFailure;
    cryptor->mode = mode;
    cryptor->decrypts = operation == kCCDecrypt;
    cryptor->pads = padding && needs_whole_blocks(mode);
    // The other modes run the cipher forwards in both directions.
    CCStatus status = cc_cipher_start(&cryptor->cipher, algorithm,
                                      cryptor->decrypts && needs_whole_blocks(mode), key, key_length);
    if (status) {
        free(cryptor);
        return status;
    }
    CCCryptorReset(cryptor, iv);
    *result = cryptor;
    return kCCSuccess;
}

CCCryptorStatus CCCryptorCreate(CCOperation operation, CCAlgorithm algorithm, CCOptions options,
                                const void *key, size_t key_length, const void *iv, CCCryptorRef *result) {
    return CCCryptorCreateWithMode(operation, options & kCCOptionECBMode ? kCCModeECB : kCCModeCBC, algorithm,
                                   options & kCCOptionPKCS7Padding ? ccPKCS7Padding : ccNoPadding, iv, key,
                                   key_length, NULL, 0, 0, 0, result);
}

CCCryptorStatus CCCryptorCreateFromData(CCOperation operation, CCAlgorithm algorithm, CCOptions options,
                                        const void *key, size_t key_length, const void *iv,
                                        const void *memory, size_t memory_size, CCCryptorRef *result,
                                        size_t *memory_used) {
    if (memory_used) *memory_used = 0;
    return CCCryptorCreate(operation, algorithm, options, key, key_length, iv, result);
}

CCCryptorStatus CCCryptorRelease(CCCryptorRef cryptor) {
    if (cryptor) explicit_bzero(cryptor, sizeof *cryptor);
    free(cryptor);
    return kCCSuccess;
}

// ECB does not read the IV, so its callers may pass anything.
CCCryptorStatus CCCryptorReset(CCCryptorRef cryptor, const void *iv) {
    if (!cryptor) return kCCParamError;
    if (cryptor->mode == kCCModeRC4) return kCCUnimplemented;
    memset(cryptor->iv, 0, sizeof cryptor->iv);
    if (iv && cryptor->mode != kCCModeECB) memcpy(cryptor->iv, iv, cryptor->cipher.block_size);
    cryptor->pending_length = 0;
    return kCCSuccess;
}

size_t CCCryptorGetOutputLength(CCCryptorRef cryptor, size_t input_length, bool is_final) {
    if (!cryptor) return 0;
    if (!needs_whole_blocks(cryptor->mode)) return input_length;
    size_t block = cryptor->cipher.block_size;
    if (input_length > SIZE_MAX - 2 * block) return SIZE_MAX;
    size_t total = cryptor->pending_length + input_length, whole = total & -block;
    if (is_final) return cryptor->pads && !cryptor->decrypts ? whole + block : total;
    return cryptor->pads && cryptor->decrypts && whole && whole == total ? whole - block : whole;
}

static void update_blocks(CCCryptorRef cryptor, const uint8_t *input, size_t input_length, uint8_t *output,
                          size_t output_length) {
    size_t earlier = cryptor->pending_length;
    if (!output_length) {
        memcpy(cryptor->pending + earlier, input, input_length);
        cryptor->pending_length += input_length;
        return;
    }
    // Some callers build a mode of their own on ECB, and so come here for every block.
    if (!earlier && input_length == output_length) {
        run_mode(cryptor, cryptor->iv, output == input ? output : memmove(output, input, input_length),
                 input_length);
        return;
    }
    // The rest of the input is saved before any output is written, because the two may overlap.
    uint8_t first[CC_LARGEST_BLOCK];
    size_t taken = output_length - earlier;
    memcpy(first, cryptor->pending, earlier);
    cryptor->pending_length = input_length - taken;
    memcpy(cryptor->pending, input + taken, cryptor->pending_length);
    memmove(output + earlier, input, taken);
    memcpy(output, first, earlier);
    explicit_bzero(first, sizeof first);
    run_mode(cryptor, cryptor->iv, output, output_length);
}

// Transforms bytes that fit in the unfinished block.
static void update_within_block(CCCryptorRef cryptor, uint8_t *bytes, size_t length) {
    uint8_t iv[CC_LARGEST_BLOCK], result[CC_LARGEST_BLOCK];
    size_t block = cryptor->cipher.block_size, earlier = cryptor->pending_length;
    memcpy(cryptor->pending + earlier, bytes, length);
    memcpy(result, cryptor->pending, block);
    cryptor->pending_length = (earlier + length) % block;
    run_mode(cryptor, cryptor->pending_length ? memcpy(iv, cryptor->iv, block) : cryptor->iv, result, block);
    memcpy(bytes, result + earlier, length);
    explicit_bzero(result, sizeof result);
}

static void update_stream(CCCryptorRef cryptor, uint8_t *bytes, size_t length) {
    size_t block = cryptor->cipher.block_size;
    for (size_t step; length; bytes += step, length -= step) {
        if (cryptor->pending_length || length < block) {
            step = block - cryptor->pending_length < length ? block - cryptor->pending_length : length;
            update_within_block(cryptor, bytes, step);
        } else {
            step = length - length % block;
            run_mode(cryptor, cryptor->iv, bytes, step);
        }
    }
}

static CCStatus reserve(size_t needed, const void *output, size_t room, size_t *moved) {
    if (moved) *moved = needed;
    if (needed > room) return kCCBufferTooSmall;
    return needed && !output ? kCCParamError : kCCSuccess;
}

CCCryptorStatus CCCryptorUpdate(CCCryptorRef cryptor, const void *input, size_t input_length, void *output,
                                size_t room, size_t *moved) {
    if (moved) *moved = 0;
    if (!cryptor || (input_length && !input)) return kCCParamError;
    size_t output_length = CCCryptorGetOutputLength(cryptor, input_length, false);
    CCStatus status = reserve(output_length, output, room, moved);
    if (status || !input_length) return status;
    if (needs_whole_blocks(cryptor->mode))
        update_blocks(cryptor, input, input_length, output, output_length);
    else
        update_stream(cryptor, memmove(output, input, input_length), input_length);
    return kCCSuccess;
}

// As on a Mac, bad padding is not reported. An error would let an attacker decrypt the messages of a program
// that checks its HMAC afterwards. A last byte that cannot be a length removes nothing.
static size_t unpadded_length(const uint8_t *block, size_t size) {
    size_t padding = block[size - 1];
    return size - padding * (padding <= size);
}

CCCryptorStatus CCCryptorFinal(CCCryptorRef cryptor, void *output, size_t room, size_t *moved) {
    if (moved) *moved = 0;
    if (!cryptor) return kCCParamError;
    if (!needs_whole_blocks(cryptor->mode)) return kCCSuccess;
    size_t block = cryptor->cipher.block_size, length = cryptor->pending_length;
    bool adds_padding = cryptor->pads && !cryptor->decrypts;
    if (!adds_padding && length < block) return length ? kCCAlignmentError : kCCSuccess;

    uint8_t iv[CC_LARGEST_BLOCK], last[CC_LARGEST_BLOCK];
    memset(mempcpy(last, cryptor->pending, length), (int)(block - length), block - length);
    run_mode(cryptor, memcpy(iv, cryptor->iv, block), last, block);
    length = adds_padding ? block : unpadded_length(last, block);
    CCStatus status = reserve(length, output, room, moved);
    if (!status) {
        if (length) memcpy(output, last, length);
        CCCryptorReset(cryptor, iv);
    }
    explicit_bzero(last, sizeof last);
    return status;
}

CCCryptorStatus CCCrypt(CCOperation operation, CCAlgorithm algorithm, CCOptions options, const void *key,
                        size_t key_length, const void *iv, const void *input, size_t input_length,
                        void *output, size_t room, size_t *moved) {
    CCCryptorRef cryptor;
    size_t needed = 0, first = 0, rest = 0;
    CCStatus status = CCCryptorCreate(operation, algorithm, options, key, key_length, iv, &cryptor);
    if (!status)
        status = reserve(CCCryptorGetOutputLength(cryptor, input_length, true), output, room, &needed);
    if (!status) status = CCCryptorUpdate(cryptor, input, input_length, output, room, &first);
    if (!status)
        status = CCCryptorFinal(cryptor, first ? (char *)output + first : output, room - first, &rest);
    if (moved) *moved = status == kCCBufferTooSmall ? needed : first + rest;
    CCCryptorRelease(cryptor);
    return status;
}
