// From the runtime's type encodings back to C. What an encoding does not say is lost: a typedef's name, the
// class of an argument, a function's parameters. What cannot be read comes out as "?".
#pragma once
#include "base/words.h"

// A declaration such as "int (*grid)[3]". With "" for the name it is the type alone.
const char *encoding_declare(const char *encoding, const char *name);

// The types in a method's encoding: the result, self, _cmd, then each argument.
struct words encoding_method_types(const char *encoding);
