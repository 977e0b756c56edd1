// A CoreFoundation function with Get in its name returns an object that the caller does not own, and the
// caller may have no autorelease pool. Where Foundation makes such an object anew each time, one copy of it
// is kept.
#pragma once
#include <objc/objc.h>

// Returns an object that is equal to this immutable one and is never freed, or NULL for nil. Use it only for
// values that come from a limited set, such as the names in ICU's data.
const void *fnd_cf_keep(id object);

// Evaluates the expression in an autorelease pool, and keeps the result.
#define FND_CF_KEPT(expression)                                                                              \
    ({                                                                                                       \
        const void *kept;                                                                                    \
        @autoreleasepool {                                                                                   \
            kept = fnd_cf_keep(expression);                                                                  \
        }                                                                                                    \
        kept;                                                                                                \
    })
