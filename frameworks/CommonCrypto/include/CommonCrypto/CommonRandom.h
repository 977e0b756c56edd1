// Random bytes from the kernel, which are fit for keys.
#pragma once
#include <CommonCrypto/CommonCryptoError.h>
#include <os/base.h>
#include <stddef.h>

typedef CCCryptorStatus CCRNGStatus;

OS_EXPORT CCRNGStatus CCRandomGenerateBytes(void *bytes, size_t count);
