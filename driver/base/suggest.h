// "Did you mean": the names nearest to a mistyped one.
#pragma once
#include "base/words.h"

// A line to append to a message, "\n  hint: did you mean 'run'?", or "" if no candidate is close.
const char *suggest_hint(const char *typed, struct words candidates);
