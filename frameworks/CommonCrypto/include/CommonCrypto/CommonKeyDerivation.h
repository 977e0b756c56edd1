// Making a key from a password.
#pragma once
#include <CommonCrypto/CommonCryptoError.h>
#include <CommonCrypto/CommonHMAC.h>

typedef uint32_t CCPBKDFAlgorithm;
enum { kCCPBKDF2 = 2 };

typedef uint32_t CCPseudoRandomAlgorithm;
enum {
    kCCPRFHmacAlgSHA1 = 1,
    kCCPRFHmacAlgSHA224 = 2,
    kCCPRFHmacAlgSHA256 = 3,
    kCCPRFHmacAlgSHA384 = 4,
    kCCPRFHmacAlgSHA512 = 5
};

// Returns kCCSuccess or kCCParamError.
OS_EXPORT int CCKeyDerivationPBKDF(CCPBKDFAlgorithm algorithm, const char *password, size_t password_length,
                                   const uint8_t *salt, size_t salt_length, CCPseudoRandomAlgorithm function,
                                   unsigned rounds, uint8_t *key, size_t key_length);

// Returns the number of rounds that take about this long on this machine, and at least 10,000. For a bad
// argument it returns (unsigned)-1.
OS_EXPORT unsigned CCCalibratePBKDF(CCPBKDFAlgorithm algorithm, size_t password_length, size_t salt_length,
                                    CCPseudoRandomAlgorithm function, size_t key_length,
                                    uint32_t milliseconds);
