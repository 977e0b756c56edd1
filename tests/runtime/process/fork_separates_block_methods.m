// Block IMPs that a fork child makes or removes are its own.
#include "child.h"

static IMP constant(long number) {
    return imp_implementationWithBlock(^(id self) {
        return number;
    });
}

static long call(IMP imp) { return ((long (*)(id, SEL))imp)(nil, NULL); }

int main(void) {
    IMP inherited = constant(1);
    CHECK(is_silent(^{
        CHECK_EQUAL(call(inherited), 1);
        CHECK(imp_removeBlock(inherited));
        for (long number = 2; number < 3000; number++) CHECK_EQUAL(call(constant(number)), number);
    }));
    CHECK_EQUAL(call(inherited), 1);
    CHECK_EQUAL(call(constant(2)), 2);
}
