// Published vectors, a Mac's sizes and errors, and the property that any split of the input gives one result.
// modes: -O0
#include "child.h"
#include <CommonCrypto/CommonCrypto.h>
#include <Security/Security.h>
#include <limits.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

struct bytes {
    uint8_t data[600];
    size_t length;
};

static struct bytes from_hex(const char *hex) {
    struct bytes bytes = {.length = strlen(hex) / 2};
    for (size_t i = 0; i < bytes.length; i++)
        bytes.data[i] = strtoul((char[]){hex[2 * i], hex[2 * i + 1], 0}, NULL, 16);
    return bytes;
}

static const char *hex(const void *data, size_t length) {
    static char text[1201];
    *text = '\0';
    for (size_t i = 0; i < length; i++) sprintf(text + 2 * i, "%02x", ((const uint8_t *)data)[i]);
    return text;
}

static size_t random_below(size_t limit) {
    static unsigned short seed[3] = {1, 5, 4};
    return nrand48(seed) % limit;
}

static struct bytes random_bytes(size_t length) {
    struct bytes bytes = {.length = length};
    for (size_t i = 0; i < length; i++) bytes.data[i] = random_below(256);
    return bytes;
}

// Short pieces are as common as long ones.
static size_t random_piece(size_t left) {
    return random_below(1 + (random_below(2) && left > 20 ? 20 : left));
}

// The context moves to new memory of exactly its size before each piece.
#define CHECK_DIGEST(NAME, Context, size, of_abc)                                                            \
    do {                                                                                                     \
        uint8_t whole[CC_##NAME##_DIGEST_LENGTH], pieces[sizeof whole];                                      \
        CHECK_EQUAL(sizeof(Context), size);                                                                  \
        CHECK_STRING(hex(CC_##NAME("abc", 3, whole), sizeof whole), of_abc);                                 \
        for (size_t length = 0; length < 300; length++) {                                                    \
            struct bytes input = random_bytes(length);                                                       \
            void *context = malloc(size);                                                                    \
            CHECK_EQUAL(CC_##NAME##_Init(context), 1);                                                       \
            for (size_t done = 0, step; done < length; done += step) {                                       \
                void *copy = memcpy(malloc(size), context, size);                                            \
                free(context);                                                                               \
                CC_##NAME##_Update(context = copy, input.data + done, step = random_piece(length - done));   \
            }                                                                                                \
            CHECK_EQUAL(CC_##NAME##_Final(pieces, context), 1);                                              \
            free(context);                                                                                   \
            CHECK(!memcmp(CC_##NAME(length ? input.data : NULL, length, whole), pieces, sizeof whole));      \
        }                                                                                                    \
    } while (0)

// RFC 1319, RFC 1320 and RFC 1321, appendix A.5; and the examples for FIPS 180.
static void check_digests(void) {
    CHECK_DIGEST(MD2, CC_MD2_CTX, 148, "da853b0d3f88d99b30283a69e6ded6bb");
    CHECK_DIGEST(MD4, CC_MD4_CTX, 92, "a448017aaf21d8525fc10ae87aa6729d");
    CHECK_DIGEST(MD5, CC_MD5_CTX, 92, "900150983cd24fb0d6963f7d28e17f72");
    CHECK_DIGEST(SHA1, CC_SHA1_CTX, 96, "a9993e364706816aba3e25717850c26c9cd0d89d");
    CHECK_DIGEST(SHA224, CC_SHA256_CTX, 104, "23097d223405d8228642a477bda255b32aadbce4bda0b3f7e36c9da7");
    CHECK_DIGEST(SHA256, CC_SHA256_CTX, 104,
                 "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    CHECK_DIGEST(SHA384, CC_SHA512_CTX, 208,
                 "cb00753f45a35e8bb5a03d699ac65007272c32ab0eded1631a8b605a43ff5bed"
                 "8086072ba1e7cc2358baeca134c825a7");
    CHECK_DIGEST(SHA512, CC_SHA512_CTX, 208,
                 "ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a"
                 "2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f");
    CHECK(!CC_MD5("abc", 3, NULL));
}

// Test case 2 of RFC 2202 and of RFC 4231.
static void check_hmac(void) {
    static const char *const expected[] = {
        [kCCHmacAlgMD5] = "750c783e6ab0b503eaa86e310a5db738",
        [kCCHmacAlgSHA1] = "effcdf6ae5eb2fa2d27416d5f184df9c259a7c79",
        [kCCHmacAlgSHA224] = "a30e01098bc6dbbf45690f3a7e9e6d0f8bbea2a39e6148008fd05e44",
        [kCCHmacAlgSHA256] = "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843",
        [kCCHmacAlgSHA384] = ("af45d2e376484031617f78d2b58a6b1b9c7ef464f5a01b47e42ec3736322445e"
                              "8e2240ca5e69e2c78b3239ecfab21649"),
        [kCCHmacAlgSHA512] = ("164b7a7bfcf819e2e395fbe73b56e0a387bd64222e831fd610270cd7ea250554"
                              "9758bf75c05a994a6d034f65f8f0e6fdcaeab1a34d4a6b4b636e070a38bce737"),
    };
    for (CCHmacAlgorithm algorithm = 0; algorithm < COUNT(expected); algorithm++) {
        uint8_t whole[64], pieces[64];
        size_t size = strlen(expected[algorithm]) / 2;
        CCHmac(algorithm, "Jefe", 4, "what do ya want for nothing?", 28, whole);
        CHECK_STRING(hex(whole, size), expected[algorithm]);
        for (size_t length = 0; length < 300; length++) {
            struct bytes key = random_bytes(length), input = random_bytes(random_below(300));
            CCHmacContext started;
            CCHmacInit(&started, algorithm, length ? key.data : NULL, length);
            CCHmacContext context = started;
            for (size_t done = 0, step; done < input.length; done += step)
                CCHmacUpdate(&context, input.data + done, step = random_piece(input.length - done));
            CCHmacFinal(&context, pieces);
            CCHmac(algorithm, key.data, length, input.data, input.length, whole);
            CHECK(!memcmp(whole, pieces, size));
        }
    }
    int status = run_in_child(^{
        CCHmac(6, "", 0, "", 0, (char[64]){0});
    });
    CHECK(WIFSIGNALED(status) && strstr(child_output, "6 is not one of the kCCHmacAlg constants"));
}

static const char *derive(CCPseudoRandomAlgorithm function, const char *password, unsigned rounds,
                          size_t size) {
    uint8_t key[64];
    int status = CCKeyDerivationPBKDF(kCCPBKDF2, password, strlen(password), (const uint8_t *)"salt", 4,
                                      function, rounds, key, size);
    return status == kCCParamError ? "refused" : hex(key, size);
}

// RFC 6070, and section 11 of RFC 7914.
static void check_derivation(void) {
    CHECK_STRING(derive(kCCPRFHmacAlgSHA1, "password", 4096, 20), "4b007901b765489abead49d926f721d065a429c1");
    CHECK_STRING(derive(kCCPRFHmacAlgSHA256, "passwd", 1, 64),
                 "55ac046e56e3089fec1691c22544b605f94185216dde0465e68b9d57c20dacbc"
                 "49ca9cccf179b645991664b39d77ef317c71b845b1e30bd509112041d3a19783");
    // One round of PBKDF2 is the HMAC of the salt and the number 1.
    const uint32_t pairs[][2] = {{kCCPRFHmacAlgSHA224, kCCHmacAlgSHA224},
                                 {kCCPRFHmacAlgSHA384, kCCHmacAlgSHA384},
                                 {kCCPRFHmacAlgSHA512, kCCHmacAlgSHA512}};
    for (size_t i = 0; i < COUNT(pairs); i++) {
        uint8_t expected[64];
        CCHmac(pairs[i][1], "word", 4, "salt\0\0\0\1", 8, expected);
        CHECK(!memcmp(from_hex(derive(pairs[i][0], "word", 1, 28)).data, expected, 28));
    }
    CHECK_STRING(derive(kCCPRFHmacAlgSHA1, "password", 0, 20), "refused");
    CHECK_STRING(derive(kCCPRFHmacAlgSHA1, "password", 1, 0), "refused");
    CHECK_STRING(derive(0, "password", 1, 20), "refused");

    CHECK_EQUAL(CCCalibratePBKDF(kCCPBKDF2, 8, 8, kCCPRFHmacAlgSHA512, 1 << 20, 1), 10000);
    unsigned for_an_hour = CCCalibratePBKDF(kCCPBKDF2, 8, 8, kCCPRFHmacAlgSHA1, 20, 3600000);
    CHECK(for_an_hour > 10000 && for_an_hour != UINT_MAX);
    CHECK_EQUAL(CCCalibratePBKDF(0, 8, 8, kCCPRFHmacAlgSHA1, 20, 100), UINT_MAX);
}

struct setup {
    CCAlgorithm algorithm;
    CCMode mode;
    CCPadding padding;
    struct bytes key, iv;
};

static CCCryptorRef create(CCOperation operation, const struct setup *setup) {
    CCCryptorRef cryptor;
    CHECK_EQUAL(CCCryptorCreateWithMode(operation, setup->mode, setup->algorithm, setup->padding,
                                        setup->iv.data, setup->key.data, setup->key.length, NULL, 0, 0, 0,
                                        &cryptor),
                kCCSuccess);
    return cryptor;
}

// Each piece is transformed in place, with exactly the room that the cryptor asks for.
static struct bytes transform(CCOperation operation, const struct setup *setup, struct bytes input,
                              bool splits) {
    CCCryptorRef cryptor = create(operation, setup);
    struct bytes output = {0};
    size_t bound = CCCryptorGetOutputLength(cryptor, input.length, true), moved;
    for (size_t done = 0, step; done < input.length; done += step) {
        step = splits ? random_piece(input.length - done) : input.length;
        size_t room = CCCryptorGetOutputLength(cryptor, step, false);
        uint8_t *piece = memcpy(output.data + output.length, input.data + done, step);
        if (room)
            CHECK_EQUAL(CCCryptorUpdate(cryptor, piece, step, piece, room - 1, &moved), kCCBufferTooSmall);
        CHECK_EQUAL(CCCryptorUpdate(cryptor, piece, step, piece, room, &moved), kCCSuccess);
        CHECK_EQUAL(moved, room);
        output.length += moved;
    }
    size_t room = CCCryptorGetOutputLength(cryptor, 0, true);
    CHECK_EQUAL(CCCryptorFinal(cryptor, output.data + output.length, room, &moved), kCCSuccess);
    output.length += moved;
    CHECK(output.length <= bound);
    CCCryptorRelease(cryptor);
    return output;
}

static bool are_equal(struct bytes first, struct bytes second) {
    return first.length == second.length && !memcmp(first.data, second.data, first.length);
}

static void check_cipher_vectors(void) {
    const char *key = "2b7e151628aed2a6abf7158809cf4f3c", *iv = "000102030405060708090a0b0c0d0e0f";
    const char *text = "6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e51";
    const struct {
        CCAlgorithm algorithm;
        CCMode mode;
        const char *key, *iv, *plain, *encrypted;
    } vectors[] = {
        // NIST SP 800-38A, appendix F.
        {kCCAlgorithmAES, kCCModeECB, key, "", text,
         "3ad77bb40d7a3660a89ecaf32466ef97f5d3d58503b9699de785895a96fdbaaf"},
        {kCCAlgorithmAES, kCCModeCBC, key, iv, text,
         "7649abac8119b246cee98e9b12e9197d5086cb9b507219ee95db113a917678b2"},
        {kCCAlgorithmAES, kCCModeCFB, key, iv, text,
         "3b3fd92eb72dad20333449f8e83cfb4ac8a64537a0b3a93fcde3cdad9f1ce58b"},
        {kCCAlgorithmAES, kCCModeCFB8, key, iv, "6bc1bee22e409f96e93d7e117393172aae2d",
         "3b79424c9c0dd436bace9e0ed4586a4f32b9"},
        {kCCAlgorithmAES, kCCModeOFB, key, iv, text,
         "3b3fd92eb72dad20333449f8e83cfb4a7789508d16918f03f53c52dac54ed825"},
        {kCCAlgorithmAES, kCCModeCTR, key, "f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff", text,
         "874d6191b620e3261bef6864990db6ce9806f66b7970fdff8617187bb9fffdff"},
        // FIPS 197, appendix C.
        {kCCAlgorithmAES, kCCModeECB, "000102030405060708090a0b0c0d0e0f1011121314151617", "",
         "00112233445566778899aabbccddeeff", "dda97ca4864cdfe06eaf70a0ec0d7191"},
        {kCCAlgorithmAES, kCCModeECB, "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f", "",
         "00112233445566778899aabbccddeeff", "8ea2b7ca516745bfeafc49904b496089"},
        // FIPS 81, table C1; a weak key from NIST SP 800-17; and the example of NIST SP 800-67.
        {kCCAlgorithmDES, kCCModeCBC, "0123456789abcdef", "1234567890abcdef",
         "4e6f77206973207468652074696d6520", "e5c7cdde872bf27c43e934008c389c0f"},
        {kCCAlgorithmDES, kCCModeECB, "0101010101010101", "", "8000000000000000", "95f8a5e5dd31d900"},
        {kCCAlgorithm3DES, kCCModeECB, "0123456789abcdef23456789abcdef01456789abcdef0123", "",
         "5468652071756663", "a826fd8ce53b855f"},
        // RFC 2144, appendix B.1.
        {kCCAlgorithmCAST, kCCModeECB, "0123456712345678234567893456789a", "", "0123456789abcdef",
         "238b4fe5847e44b2"},
        {kCCAlgorithmCAST, kCCModeECB, "0123456712", "", "0123456789abcdef", "7ac816d16e9b302e"},
        // RFC 2268, section 5; RFC 6229; and Eric Young's first vector for Blowfish.
        {kCCAlgorithmRC2, kCCModeECB, "88bca90e90875a7f0f79c384627bafb2", "", "0000000000000000",
         "2269552ab0f85ca6"},
        {kCCAlgorithmRC4, kCCModeRC4, "0102030405", "", "0000000000000000", "b2396305f03dc027"},
        {kCCAlgorithmBlowfish, kCCModeECB, "0000000000000000", "", "0000000000000000", "4ef997456198dd78"},
    };
    for (size_t i = 0; i < COUNT(vectors); i++) {
        struct setup setup = {vectors[i].algorithm, vectors[i].mode, ccNoPadding, from_hex(vectors[i].key),
                              from_hex(vectors[i].iv)};
        struct bytes encrypted = transform(kCCEncrypt, &setup, from_hex(vectors[i].plain), true);
        CHECK_STRING(hex(encrypted.data, encrypted.length), vectors[i].encrypted);
        CHECK(are_equal(transform(kCCDecrypt, &setup, encrypted, true), from_hex(vectors[i].plain)));
    }
}

static void check_any_split(void) {
    const CCMode modes[] = {kCCModeECB, kCCModeCBC, kCCModeCFB, kCCModeCFB8, kCCModeCTR, kCCModeOFB};
    const size_t key_lengths[] = {32, 8, 24, 16, 512, 128, 56};
    for (int round = 0; round < 1000; round++) {
        CCAlgorithm algorithm = random_below(COUNT(key_lengths));
        struct setup setup = {algorithm, modes[random_below(COUNT(modes))], random_below(2),
                              random_bytes(key_lengths[algorithm]), random_bytes(16)};
        bool is_blocks = setup.mode <= kCCModeCBC && algorithm != kCCAlgorithmRC4;
        size_t block = algorithm == kCCAlgorithmAES ? 16 : 8, length = random_below(100);
        struct bytes plain = random_bytes(is_blocks && !setup.padding ? length / block * block : length);
        struct bytes encrypted = transform(kCCEncrypt, &setup, plain, false);
        CHECK_EQUAL(encrypted.length,
                    is_blocks && setup.padding ? (length / block + 1) * block : plain.length);
        CHECK(are_equal(transform(kCCEncrypt, &setup, plain, true), encrypted));
        CHECK(are_equal(transform(kCCDecrypt, &setup, encrypted, true), plain));
    }
}

static uint8_t output[48];
static size_t moved;

static CCStatus run_aes(CCOperation operation, CCOptions options, const void *input, size_t length,
                        size_t room) {
    return CCCrypt(operation, kCCAlgorithmAES128, options, "0123456789abcdef", 16, NULL, input, length,
                   output, room, &moved);
}

static void check_padding_and_room(void) {
    CHECK_EQUAL(run_aes(kCCEncrypt, kCCOptionPKCS7Padding, "thirteen long", 13, 15), kCCBufferTooSmall);
    CHECK_EQUAL(moved, 16);
    CHECK_EQUAL(run_aes(kCCEncrypt, kCCOptionPKCS7Padding, "thirteen long", 13, 16), kCCSuccess);
    CHECK_EQUAL(run_aes(kCCDecrypt, kCCOptionECBMode, output, 16, 16), kCCSuccess);
    CHECK(moved == 16 && !memcmp(output, "thirteen long\3\3\3", 16));

    CHECK_EQUAL(run_aes(kCCEncrypt, 0, "thirteen long", 13, 48), kCCAlignmentError);
    CHECK_EQUAL(run_aes(kCCDecrypt, kCCOptionPKCS7Padding, output, 17, 48), kCCAlignmentError);
    CHECK_EQUAL(run_aes(kCCEncrypt, 0, NULL, 16, 48), kCCParamError);
    CHECK(run_aes(kCCDecrypt, kCCOptionPKCS7Padding, NULL, 0, 0) == kCCSuccess && moved == 0);
    CHECK(run_aes(kCCEncrypt, kCCOptionPKCS7Padding, NULL, 0, 16) == kCCSuccess && moved == 16);
    CHECK(run_aes(kCCDecrypt, kCCOptionPKCS7Padding, output, 16, 16) == kCCSuccess && moved == 0);

    // Bad padding is not an error.
    CHECK_EQUAL(run_aes(kCCEncrypt, 0, "sixteen letters.", 16, 16), kCCSuccess);
    CHECK(run_aes(kCCDecrypt, kCCOptionPKCS7Padding, output, 16, 16) == kCCSuccess && moved == 16);
}

static void check_cryptors(void) {
    const char key[64] = "key";
    CCCryptorRef cryptor;
    CHECK_EQUAL(CCCryptorCreate(kCCEncrypt, kCCAlgorithmAES, 0, key, 17, NULL, &cryptor), kCCKeySizeError);
    CHECK_EQUAL(CCCryptorCreate(kCCEncrypt, kCCAlgorithmCAST, 0, key, 4, NULL, &cryptor), kCCKeySizeError);
    CHECK_EQUAL(CCCryptorCreate(kCCEncrypt, kCCAlgorithmAES, 0, NULL, 16, NULL, &cryptor), kCCParamError);
    CHECK_EQUAL(CCCryptorCreate(kCCEncrypt, 7, 0, key, 16, NULL, &cryptor), kCCParamError);
    CHECK_EQUAL(CCCryptorCreate(2, kCCAlgorithmAES, 0, key, 16, NULL, &cryptor), kCCParamError);
    CHECK_EQUAL(CCCryptorCreateWithMode(kCCEncrypt, 8, 0, 0, NULL, key, 16, NULL, 0, 0, 0, &cryptor),
                kCCUnimplemented);
    CHECK(!cryptor);

    char memory[kCCContextSizeAES128];
    CHECK(!CCCryptorCreateFromData(kCCEncrypt, kCCAlgorithmAES, kCCOptionPKCS7Padding, "0123456789abcdef", 16,
                                   key, memory, sizeof memory, &cryptor, &moved));
    uint8_t block[16];
    CHECK(!CCCryptorUpdate(cryptor, "dropped", 7, NULL, 0, NULL) && !CCCryptorReset(cryptor, NULL));
    CHECK(!CCCryptorUpdate(cryptor, "kept", 4, NULL, 0, NULL));
    CHECK(CCCryptorFinal(cryptor, block, 15, &moved) == kCCBufferTooSmall && moved == 16);
    CHECK(!CCCryptorFinal(cryptor, block, 16, NULL) && !CCCryptorRelease(cryptor));
    CHECK(!run_aes(kCCDecrypt, kCCOptionPKCS7Padding, block, 16, 16) && moved == 4 &&
          !memcmp(output, "kept", 4));
}

// Section 4.1 of RFC 3394.
static void check_key_wrap(void) {
    struct bytes key = from_hex("000102030405060708090a0b0c0d0e0f");
    struct bytes raw = from_hex("00112233445566778899aabbccddeeff");
    uint8_t wrapped[24], unwrapped[16];
    size_t size = 23;
#define WRAP(length)                                                                                         \
    CCSymmetricKeyWrap(kCCWRAPAES, CCrfc3394_iv, CCrfc3394_ivLen, key.data, 16, raw.data, length, wrapped,   \
                       &size)
#define UNWRAP()                                                                                             \
    CCSymmetricKeyUnwrap(kCCWRAPAES, CCrfc3394_iv, CCrfc3394_ivLen, key.data, 16, wrapped, 24, unwrapped,    \
                         &size)
    CHECK(WRAP(8) == kCCParamError && WRAP(17) == kCCParamError && WRAP(16) == kCCBufferTooSmall);
    CHECK(size == CCSymmetricWrappedSize(kCCWRAPAES, 16) && WRAP(16) == kCCSuccess);
    CHECK_STRING(hex(wrapped, size), "1fa68b0a8112b447aef34bd8fb5a7b829d3e862371d2cfe5");
    CHECK(UNWRAP() == kCCSuccess && size == 16 && !memcmp(unwrapped, raw.data, 16));
    wrapped[23] ^= 1;
    CHECK(UNWRAP() == kCCDecodeError && !memcmp(unwrapped, (char[16]){0}, 16));
}

// The chance that eight random bytes are all zero is too small to matter.
static void check_random(void) {
    uint64_t first[512] = {0}, second[512] = {0};
    CHECK_EQUAL(CCRandomGenerateBytes(first, sizeof first), kCCSuccess);
    CHECK_EQUAL(SecRandomCopyBytes(kSecRandomDefault, sizeof second, second), errSecSuccess);
    for (size_t i = 0; i < COUNT(first); i++) CHECK(first[i] && second[i] && first[i] != second[i]);
    CHECK_EQUAL(CCRandomGenerateBytes(NULL, 0), kCCSuccess);
    CHECK_EQUAL(CCRandomGenerateBytes(NULL, 1), kCCParamError);
    CHECK_EQUAL(SecRandomCopyBytes(kSecRandomDefault, 1, NULL), errSecParam);
}

int main(void) {
    check_digests();
    check_hmac();
    check_derivation();
    check_cipher_vectors();
    check_any_split();
    check_padding_and_room();
    check_cryptors();
    check_key_wrap();
    check_random();
}
