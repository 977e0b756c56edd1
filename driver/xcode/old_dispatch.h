// Before macOS 10.8 and iOS 6, ARC did not manage dispatch objects, so code for those systems calls
// dispatch_release even under ARC. Isa presents itself as a newer system, where that call is an error.
#pragma once
#include "xcode/configuration.h"

// Returns whether the target is for such a system and the source always makes such a call. It then needs
// -DOS_OBJECT_USE_OBJC=0. A source that makes the call only under #if has a branch for newer systems too.
bool old_dispatch_is_needed(const struct configuration *configuration, const char *source);
