// A caller that does not claim a returned object at once gets a real autorelease, in the pool of that moment.
#include "concurrent.h"
#include "mortal.h"

#include <objc/objc-internal.h>

// What ARC compiles a factory to.
__attribute__((noinline)) static id returned(const char *name) {
    return objc_autoreleaseReturnValue([Mortal newNamed:name]);
}

static void late_claim_takes_its_own_reference(void) {
    @autoreleasepool {
        id object = returned("borrowed");
        CHECK_EVENTS("");
        objc_release(objc_retainAutoreleasedReturnValue(object));
        CHECK_EVENTS("");

        object = returned("unsafe");
        CHECK_EVENTS("");
        objc_unsafeClaimAutoreleasedReturnValue(object);
        CHECK_EVENTS("");
    }
    CHECK_EVENTS("unsafe died, borrowed died");
}

static void keeps_its_place_in_the_pool(void) {
    @autoreleasepool {
        returned("first");
        [[Mortal newNamed:"second"] autorelease];
        returned("third");
        returned("fourth");
        @autoreleasepool {
            returned("inner");
        }
        CHECK_EVENTS("inner died");
    }
    CHECK_EVENTS("fourth died, third died, second died, first died");
}

static void returned_during_a_pop(void) {
    @autoreleasepool {
        [returned("outer") setLastWords:^(id dying) {
            returned("latecomer");
        }];
    }
    CHECK_EVENTS("outer died, latecomer died");
}

int main(void) {
    late_claim_takes_its_own_reference();
    keeps_its_place_in_the_pool();
    returned_during_a_pop();

    on_another_thread(^{
        returned("at thread exit");
    });
    CHECK_EVENTS("at thread exit died");
}
