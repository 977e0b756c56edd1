// Going round the weak functions gets a warning, and the runtime leaves the variable alone.
#include "child.h"

#include <objc/objc-internal.h>

static id weak, forged;

int main(void) {
    id object = [NSObject new], usurper = [NSObject new];
    objc_initWeak(&weak, object);

    CHECK(prints(formatted("__weak variable at %p holds", (void *)&weak), ^{
        weak = usurper;
        objc_release(object);
        CHECK_EQUAL(weak, usurper);
    }));
    CHECK(strncmp(child_output, "objc[", 5) == 0);
    CHECK(strstr(child_output, "objc_weak_error"));

    CHECK(prints("Attempted to unregister unknown __weak variable", ^{
        forged = object;
        objc_destroyWeak(&forged);
        objc_release(object);
        CHECK_EQUAL(weak, nil);
    }));

    objc_destroyWeak(&weak);
    [object release];
    [usurper release];
}
