// The entry points that ARC calls, for the files that call them by hand.
#pragma once
#import "portable.h"

void *objc_autoreleasePoolPush(void);
void objc_autoreleasePoolPop(void *mark);

#if defined(ON_GCC)
#define objc_retain(object) [(id)(object) retain]
#define objc_release(object) [(id)(object) release]
#else
id objc_retain(id object);
void objc_release(id object);
id objc_autorelease(id object);
id objc_initWeak(id *location, id object);
id objc_storeWeak(id *location, id object);
id objc_loadWeakRetained(id *location);
void objc_destroyWeak(id *location);
#endif

// Runs rounds of POOL_SIZE operations, each round in an autorelease pool. The statements may use `i`.
#define POOLED(rounds, ...)                                                                                  \
    while ((rounds)--) {                                                                                     \
        void *mark = objc_autoreleasePoolPush();                                                             \
        for (int i = 0; i < POOL_SIZE; i++) {                                                                \
            __VA_ARGS__;                                                                                     \
        }                                                                                                    \
        objc_autoreleasePoolPop(mark);                                                                       \
    }
