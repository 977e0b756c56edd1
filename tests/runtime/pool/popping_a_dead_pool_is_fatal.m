// Popping a pool that is already gone stops the program, and releases nothing that belongs to another pool.
#include "child.h"
#include "concurrent.h"

#include <objc/objc-internal.h>

static void fill(int count) {
    while (count-- > 0) [[NSObject new] autorelease];
}

static void check_fatal(void (^misuse)(void)) {
    CHECK(dies_saying("Invalid or prematurely-freed autorelease pool", ^{
        objc_autoreleasePoolPush();
        fill(1);
        misuse();
    }));
}

int main(void) {
    check_fatal(^{
        void *pool = objc_autoreleasePoolPush();
        fill(1);
        objc_autoreleasePoolPop(pool);
        objc_autoreleasePoolPop(pool);
    });

    // Its outer pool was popped first, and the page that held it may have been freed.
    check_fatal(^{
        void *outer = objc_autoreleasePoolPush();
        fill(5000);
        void *inner = objc_autoreleasePoolPush();
        objc_autoreleasePoolPop(outer);
        objc_autoreleasePoolPop(inner);
    });

    // An object has since taken its place.
    check_fatal(^{
        void *pool = objc_autoreleasePoolPush();
        objc_autoreleasePoolPop(pool);
        fill(3);
        objc_autoreleasePoolPop(pool);
    });

    check_fatal(^{
        void *never_a_pool = NULL;
        objc_autoreleasePoolPop(&never_a_pool);
    });

    check_fatal(^{
        void *pool = objc_autoreleasePoolPush();
        on_another_thread(^{
            objc_autoreleasePoolPop(pool);
        });
    });
}
