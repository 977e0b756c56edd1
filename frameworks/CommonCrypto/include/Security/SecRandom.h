// Random bytes from the kernel, which are fit for keys.
#pragma once
#include <Security/SecBase.h>
#include <os/base.h>
#include <stddef.h>

// There is one generator. kSecRandomDefault is NULL.
typedef const struct __SecRandom *SecRandomRef;
OS_EXPORT const SecRandomRef kSecRandomDefault;

// Returns errSecSuccess, or another code if it fails.
OS_EXPORT int SecRandomCopyBytes(SecRandomRef generator, size_t count, void *bytes) OS_WARN_RESULT;
