// Conversions from Foundation's conventions to CoreFoundation's. A caller in C may have no autorelease pool.
#pragma once
#include <CoreFoundation/CFBase.h>
#include <Foundation/NSRange.h>

// Evaluates the expression in an autorelease pool, and gives the resulting object, retained.
#define FND_CF_OWNED(expression)                                                                             \
    ({                                                                                                       \
        id owned;                                                                                            \
        @autoreleasepool {                                                                                   \
            owned = [(expression) retain];                                                                   \
        }                                                                                                    \
        (void *)owned;                                                                                       \
    })

// Like FND_CF_OWNED, for an expression that is nil after a failure, and that takes `&failure` as its NSError
// argument. The error is given to the caller retained, unless `error` is NULL.
#define FND_CF_OWNED_OR_ERROR(error, expression)                                                             \
    FND_CF_OWNED(({                                                                                          \
        NSError *failure = nil;                                                                              \
        id result = (expression);                                                                            \
        if (!result && (error)) *(error) = (void *)[failure retain];                                         \
        result;                                                                                              \
    }))

static inline NSRange fnd_range_from_cf(CFRange range) { return NSMakeRange(range.location, range.length); }

static inline CFRange fnd_range_to_cf(NSRange range) {
    return CFRangeMake(range.location == NSNotFound ? kCFNotFound : (CFIndex)range.location,
                       (CFIndex)range.length);
}
