#include <CommonCrypto/CommonRandom.h>
#include <Security/SecRandom.h>
#include <errno.h>
#include <sys/random.h>
#include <unistd.h>

const SecRandomRef kSecRandomDefault = NULL;

// A signal can cut a large request short.
CCRNGStatus CCRandomGenerateBytes(void *bytes, size_t count) {
    if (count && !bytes) return kCCParamError;
    for (size_t filled = 0; filled < count;) {
        ssize_t added = TEMP_FAILURE_RETRY(getrandom((char *)bytes + filled, count - filled, 0));
        if (added < 0) return kCCRNGFailure;
        filled += added;
    }
    return kCCSuccess;
}

int SecRandomCopyBytes(SecRandomRef generator, size_t count, void *bytes) {
    if (generator != kSecRandomDefault || (count && !bytes)) return errSecParam;
    return CCRandomGenerateBytes(bytes, count) == kCCSuccess ? errSecSuccess : errSecIO;
}
