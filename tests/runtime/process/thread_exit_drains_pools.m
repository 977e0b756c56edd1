// Thread exit pops open pools and releases what was autoreleased with none. Process exit does neither.
#include "child.h"
#include "concurrent.h"
#include "mortal.h"

#include <objc/objc-internal.h>

static Mortal *pending(const char *name) { return [[Mortal newNamed:name] autorelease]; }

static void leave_pending(void *name) { pending(name); }

static void process_exit(void) {
    CHECK(is_silent(^{
        pending("poolless").lastWords = ^(id dying) {
            puts("released");
        };
        objc_autoreleasePoolPush();
        pending("pooled").lastWords = ^(id dying) {
            puts("released");
        };
        exit(0);
    }));
}

int main(void) {
    process_exit();

    on_another_thread(^{
        pending("poolless").lastWords = ^(id dying) {
            pending("latecomer");
        };
        objc_autoreleasePoolPush();
        pending("outer");
        objc_autoreleasePoolPush();
        pending("inner");
        CHECK_EVENTS("");
    });
    CHECK_EVENTS("inner died, outer died, poolless died, latecomer died");

    on_another_thread(^{
        @try {
            @autoreleasepool {
                pending("abandoned");
                pthread_exit(NULL);
            }
        } @finally {
            note("finally");
        }
    });
    CHECK_EVENTS("finally, abandoned died");

    // This key is newer than the runtime's, so its destructor runs after the pools have been drained once.
    pthread_key_t key;
    pthread_key_create(&key, leave_pending);
    on_another_thread(^{
        pending("first");
        pthread_setspecific(key, "from a destructor");
    });
    CHECK_EVENTS("first died, from a destructor died");
}
