// A short name for a list of strings. It tells apart what differs by accident, not by design.
#pragma once
#include "base/words.h"

enum { DIGEST_LENGTH = 32 };

// DIGEST_LENGTH hexadecimal digits.
const char *digest_of(struct words words);
