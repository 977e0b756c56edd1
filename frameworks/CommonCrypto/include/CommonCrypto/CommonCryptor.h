// Symmetric ciphers. Only one thread at a time may use a cryptor. Input and output may be the same memory.
#pragma once
#include <CommonCrypto/CommonCryptoError.h>
#include <os/base.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct _CCCryptor *CCCryptorRef;

typedef uint32_t CCOperation;
enum { kCCEncrypt, kCCDecrypt };

typedef uint32_t CCAlgorithm;
enum {
    kCCAlgorithmAES = 0,
    kCCAlgorithmAES128 = 0,  // The number is the size of a block. The key may have any of the three sizes.
    kCCAlgorithmDES,
    kCCAlgorithm3DES,
    kCCAlgorithmCAST,
    kCCAlgorithmRC4,
    kCCAlgorithmRC2,
    kCCAlgorithmBlowfish
};

// Without options, a block cipher uses CBC and no padding.
typedef uint32_t CCOptions;
enum { kCCOptionPKCS7Padding = 1, kCCOptionECBMode = 2 };

enum {
    kCCKeySizeAES128 = 16,
    kCCKeySizeAES192 = 24,
    kCCKeySizeAES256 = 32,
    kCCKeySizeDES = 8,
    kCCKeySize3DES = 24,
    kCCKeySizeMinCAST = 5,
    kCCKeySizeMaxCAST = 16,
    kCCKeySizeMinRC4 = 1,
    kCCKeySizeMaxRC4 = 512,
    kCCKeySizeMinRC2 = 1,
    kCCKeySizeMaxRC2 = 128,
    kCCKeySizeMinBlowfish = 8,
    kCCKeySizeMaxBlowfish = 56
};

enum {
    kCCBlockSizeAES128 = 16,
    kCCBlockSizeDES = 8,
    kCCBlockSize3DES = 8,
    kCCBlockSizeCAST = 8,
    kCCBlockSizeRC2 = 8,
    kCCBlockSizeBlowfish = 8
};

enum {
    kCCContextSizeAES128 = 404,
    kCCContextSizeDES = 240,
    kCCContextSize3DES = 496,
    kCCContextSizeCAST = 240,
    kCCContextSizeRC4 = 1072
};

typedef uint32_t CCMode;
enum {
    kCCModeECB = 1,
    kCCModeCBC = 2,
    kCCModeCFB = 3,
    kCCModeCTR = 4,
    kCCModeOFB = 7,
    kCCModeRC4 = 9,
    kCCModeCFB8 = 10
};

// Only ECB and CBC pad. The other modes give a byte for each byte.
typedef uint32_t CCPadding;
enum { ccNoPadding = 0, ccPKCS7Padding = 1 };

// The counter is always big-endian.
typedef uint32_t CCModeOptions;
enum { kCCModeOptionCTR_BE = 2 };

// `iv` has the size of a block. NULL means zeros.
OS_EXPORT CCCryptorStatus CCCryptorCreate(CCOperation operation, CCAlgorithm algorithm, CCOptions options,
                                          const void *key, size_t key_length, const void *iv,
                                          CCCryptorRef *cryptor);
// None of these modes uses the tweak or the number of rounds.
OS_EXPORT CCCryptorStatus CCCryptorCreateWithMode(CCOperation operation, CCMode mode, CCAlgorithm algorithm,
                                                  CCPadding padding, const void *iv, const void *key,
                                                  size_t key_length, const void *tweak, size_t tweak_length,
                                                  int rounds, CCModeOptions options, CCCryptorRef *cryptor);
// The cryptor is on the heap, so it uses none of `memory`. It needs CCCryptorRelease, like any other.
OS_EXPORT CCCryptorStatus CCCryptorCreateFromData(CCOperation operation, CCAlgorithm algorithm,
                                                  CCOptions options, const void *key, size_t key_length,
                                                  const void *iv, const void *memory, size_t memory_size,
                                                  CCCryptorRef *cryptor, size_t *memory_used);
// Erases the key, and frees the cryptor.
OS_EXPORT CCCryptorStatus CCCryptorRelease(CCCryptorRef cryptor);

// Returns the room that CCCryptorUpdate needs for this much input, with that of CCCryptorFinal if `is_final`.
OS_EXPORT size_t CCCryptorGetOutputLength(CCCryptorRef cryptor, size_t input_length, bool is_final);

// With too little room, the next three functions change nothing. They return kCCBufferTooSmall, and set
// `*moved` to the room that they need. `moved` may be NULL.
OS_EXPORT CCCryptorStatus CCCryptorUpdate(CCCryptorRef cryptor, const void *input, size_t input_length,
                                          void *output, size_t room, size_t *moved);
// Returns kCCAlignmentError if part of a block is left and cannot be padded. Bad padding is not an error, so
// decrypting with a wrong key succeeds, and gives other bytes.
OS_EXPORT CCCryptorStatus CCCryptorFinal(CCCryptorRef cryptor, void *output, size_t room, size_t *moved);
OS_EXPORT CCCryptorStatus CCCrypt(CCOperation operation, CCAlgorithm algorithm, CCOptions options,
                                  const void *key, size_t key_length, const void *iv, const void *input,
                                  size_t input_length, void *output, size_t room, size_t *moved);

// Starts a new message with the same key. For RC4 it returns kCCUnimplemented.
OS_EXPORT CCCryptorStatus CCCryptorReset(CCCryptorRef cryptor, const void *iv);
